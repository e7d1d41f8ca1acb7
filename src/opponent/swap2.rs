//! Swap2: stones that leave neither colour the better, and the choice of a colour.
//!
//! Whoever places stones lets the opponent choose, and so wants an even position. Random sets of stones are
//! searched in rounds. Each round keeps the most even of them, and gives those a longer search.

use super::nearby::distance;
use crate::contest::Action;
use crate::engine::{Budget, Engine, Value};
use crate::game::Game;
use crate::random::Random;

/// A new stone lies within so many cells of an earlier one.
const MAX_DISTANCE: usize = 4;
/// Each round keeps one in so many of its candidates.
const KEPT_ONE_IN: usize = 4;
/// A score this close to zero gives no reason to prefer a colour.
const EVEN_SCORE: i32 = 40;
/// Stands for a proven win, and is above any estimate.
const WON_SCORE: i32 = 100_000;
/// The share of a turn for judging the stones on the board, and of the rest for finding two more.
const JUDGING_SHARE: f64 = 0.4;
const PLACING_SHARE: f64 = 0.7;

/// How carefully a level judges an opening.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// How many sets of stones it compares.
    pub(super) candidates: usize,
    /// The nodes for all of its searches on one turn.
    pub(super) nodes: u64,
    /// It misjudges a score by up to this much either way.
    pub(super) error: u32,
}

/// One turn of Swap2.
pub(super) struct Opener<'a> {
    pub(super) engine: &'a mut Engine,
    pub(super) effort: Effort,
    pub(super) random: Random,
}

struct Candidate {
    stones: Vec<usize>,
    /// How far from even it has seemed.
    imbalance: i32,
}

impl Opener<'_> {
    /// Places the next `count` stones.
    pub(super) fn place(&mut self, game: &Game, count: usize, budget: &mut Budget) -> Vec<Action> {
        self.most_even(game, count, budget).stones.into_iter().map(Action::Place).collect()
    }

    /// Takes the colour that seems better.
    pub(super) fn choose(&mut self, game: &Game, budget: &mut Budget) -> Vec<Action> {
        vec![better_colour(self.judge(game, budget))]
    }

    /// Two more stones hand the choice to the opponent. That costs nothing only if the position is even both
    /// before and after them, and then it does so half of the time, to leave what the opponent has prepared.
    pub(super) fn choose_or_place_two(&mut self, game: &Game, budget: &mut Budget) -> Vec<Action> {
        let score = self.judge(game, budget);
        if score.abs() <= EVEN_SCORE && self.random.below(2) == 0 {
            let two = budget.with_share(PLACING_SHARE, |budget| self.most_even(game, 2, budget));
            if two.imbalance <= EVEN_SCORE {
                return [Action::PlaceTwo]
                    .into_iter()
                    .chain(two.stones.into_iter().map(Action::Place))
                    .collect();
            }
        }
        vec![better_colour(score)]
    }

    /// The score for White, on which a choice of colour rests. It has one even with no budget.
    fn judge(&mut self, game: &Game, budget: &mut Budget) -> i32 {
        let score = budget.with_share(JUDGING_SHARE, |budget| {
            budget.with_grace(|budget| self.score(game, budget).ok_or(()))
        });
        score.unwrap_or_default()
    }

    fn most_even(&mut self, game: &Game, count: usize, budget: &mut Budget) -> Candidate {
        let mut candidates: Vec<Candidate> = (0..self.effort.candidates)
            .map(|_| Candidate { stones: self.random_stones(game, count), imbalance: 0 })
            .collect();
        let rounds = candidates.len().ilog(KEPT_ONE_IN).max(1);
        for rounds_left in (1..=rounds).rev() {
            budget
                .with_share(1.0 / f64::from(rounds_left), |budget| self.rank(game, &mut candidates, budget));
            candidates.truncate(candidates.len().div_ceil(KEPT_ONE_IN));
        }
        candidates.swap_remove(0)
    }

    /// Searches each candidate, and puts the most even first. The sort is stable, so with no budget left the last
    /// round's order stands.
    fn rank(&mut self, game: &Game, candidates: &mut [Candidate], budget: &mut Budget) {
        for (candidates_left, candidate) in (1..=candidates.len()).rev().zip(&mut *candidates) {
            let position = game.after_line(&candidate.stones);
            let score =
                budget.with_share(1.0 / candidates_left as f64, |budget| self.score(&position, budget));
            // A score swings from one depth to the next, so the shorter searches still count for something.
            candidate.imbalance = score.map_or(WON_SCORE, |score| score.abs().max(candidate.imbalance / 2));
        }
        candidates.sort_by_key(|candidate| candidate.imbalance);
    }

    /// For the side to move, if the budget is enough for an opinion.
    fn score(&mut self, game: &Game, budget: &mut Budget) -> Option<i32> {
        (!budget.is_exhausted()).then_some(())?;
        let result = budget.without_results(|budget| self.engine.analyse(game, budget));
        let score = match result.value {
            Value::Win => WON_SCORE,
            Value::Lose => -WON_SCORE,
            Value::Draw => 0,
            Value::Unknown => result.score?,
        };
        let error = self.effort.error;
        Some(score + self.random.below(2 * error + 1) as i32 - error as i32)
    }

    /// The first stone of a game may lie anywhere, since most even openings are near an edge.
    fn random_stones(&mut self, game: &Game, count: usize) -> Vec<usize> {
        let mut position = game.clone();
        for _ in 0..count {
            let is_near = |&cell: &usize| {
                position.moves().iter().any(|&stone| distance(game.rules(), cell, stone) <= MAX_DISTANCE)
            };
            let (near, far): (Vec<_>, Vec<_>) = position.legal_moves().partition(is_near);
            let cell = self.random.pick(&near).or_else(|| self.random.pick(&far));
            position = position.after(cell.expect("a board with Swap2 has room for its stones"));
        }
        position.moves()[game.moves().len()..].to_vec()
    }
}

fn better_colour(score_for_white: i32) -> Action {
    if score_for_white > 0 { Action::TakeWhite } else { Action::TakeBlack }
}
