//! Chooses a move to advise, for hints and reviews alike.
//!
//! A search that proves nothing gives only a guess, and the defence that looks best from the defender's side
//! often falls to a search from the attacker's. So each guess is checked by such a search. One that is
//! refuted is ruled out, and the best of the rest is tried, until one holds or all are lost.

use super::allowance::Allowance;
use super::explanation::with_opinion;
use super::{Analyser, Estimate, Explanation, Lean};
use crate::engine::{Budget, Engine, SearchResult, Value};
use crate::game::Game;
use crate::random::Random;

/// The units for a search that chooses a move, and the most that it may take of what is spare.
const SEARCH_UNITS: f64 = 1.0;
const SEARCH_SHARE: f64 = 0.5;
/// The shortest check after which a move is said to hold.
const LEAST_CHECK_UNITS: f64 = 1.0;
/// The most that a check may take of what is spare: by choice, and to reach the length that it needs.
/// The rest is for the next move, in case this one is refuted.
const CHECK_SHARE: f64 = 0.4;
const NEEDED_CHECK_SHARE: f64 = 0.8;
/// The check for a move that looks lost. No move needs a longer one to be said to hold.
const LONG_CHECK_UNITS: f64 = 8.0;

/// The moves of a position that are proven to lose.
#[derive(Clone, Default)]
pub(super) struct Refuted {
    /// Each starts with its move.
    pub(super) lines: Vec<SearchResult>,
    /// The units of the longest search behind any proof about the position.
    pub(super) cost: f64,
}

impl Refuted {
    pub(super) fn add(&mut self, line: SearchResult, cost: f64) {
        self.lines.push(line);
        self.cost = self.cost.max(cost);
    }

    /// The units of the check that another move must survive, to be said to hold where these do not.
    pub(super) fn needed_check(&self) -> f64 {
        self.cost.clamp(LEAST_CHECK_UNITS, LONG_CHECK_UNITS)
    }
}

/// The move to advise, and what is known of its position.
pub(super) struct Advice {
    /// Its line starts with the move.
    pub(super) result: SearchResult,
    /// The units of the longest check that the move has survived. They are infinite if it is proven not to lose.
    pub(super) survived: f64,
}

impl Analyser {
    /// Never advises a move that it knows to lose, unless all do. It adds those that it refutes.
    pub(super) fn advise(&mut self, game: &Game, refuted: &mut Refuted, allowance: &mut Allowance) -> Advice {
        let needed = refuted.needed_check();
        let mut guess_units = SEARCH_UNITS;
        loop {
            let guess = allowance.spend(guess_units.min(search_units(allowance)), game, |budget| {
                self.propose(game, &refuted.lines, budget)
            });
            let is_lost = guess.value == Value::Lose;
            let (result, survived) = self.check(game, guess, needed, allowance);
            if result.value != Value::Unknown {
                refuted.cost = refuted.cost.max(allowance.last_cost());
            }
            if result.value != Value::Lose || is_lost {
                let survived = if is_proven(&result) && !is_lost { f64::INFINITY } else { survived };
                return Advice { result, survived };
            }
            refuted.lines.push(result);
            // In a lost position a hundred moves may fall one after another, so a guess gets no longer
            // than the last one took to refute.
            guess_units = allowance.last_cost();
        }
    }

    /// The best move that is not refuted, or else the longest defence. A value is that of the position.
    fn propose(&mut self, game: &Game, refuted: &[SearchResult], budget: &mut Budget) -> SearchResult {
        let is_open = |&cell: &usize| refuted.iter().all(|loss| loss.best_move() != cell);
        let open: Vec<usize> = game.legal_moves().filter(is_open).collect();
        let search = |budget: &mut Budget| {
            // The solver and the book are far quicker on the whole position than on its moves one by one.
            if refuted.is_empty() || Engine::can_solve(game, budget) || self.engine.is_lost_by_book(game) {
                let result = self.engine.analyse(game, budget);
                if result.value != Value::Unknown || is_open(&result.best_move()) {
                    return result;
                }
            }
            draw_as_safe(self.engine.analyse_among(game, &open, Value::Win, budget))
        };
        match (!open.is_empty()).then(|| with_opinion(budget, search)) {
            Some(best) if best.value != Value::Lose => best,
            // A loss with no known distance may be the longest.
            lost => (refuted.iter().cloned().chain(lost))
                .max_by_key(|loss| loss.distance.unwrap_or(usize::MAX))
                .expect("a game in progress has a move"),
        }
    }

    /// Searches the position after a guess, and again for longer if that makes it look worse.
    /// Returns the move's line, whose loss is of that move only, and the units of the longest search.
    fn check(
        &mut self,
        game: &Game,
        mut line: SearchResult,
        needed: f64,
        allowance: &mut Allowance,
    ) -> (SearchResult, f64) {
        let (cell, mut longest) = (line.best_move(), 0.0);
        while !is_proven(&line) {
            let spare = allowance.spare();
            let lean = line.score.map_or(Lean::Worse, |score| Estimate::of_score(score, game).lean());
            let units =
                wanted_check(lean).min(spare * CHECK_SHARE).max(needed.min(spare * NEEDED_CHECK_SHARE));
            if units <= longest {
                break;
            }
            (line, longest) = (self.check_move(game, cell, units, allowance), units);
        }
        (line, longest)
    }

    /// One search of the position after a move. Returns the move's line.
    pub(super) fn check_move(
        &mut self,
        game: &Game,
        cell: usize,
        units: f64,
        allowance: &mut Allowance,
    ) -> SearchResult {
        draw_as_safe(allowance.spend(units, game, |budget| {
            with_opinion(budget, |budget| self.engine.analyse_move(game, cell, budget))
        }))
    }

    /// Explains a result. Of the moves that keep a proven value, the line starts with the one that `best`
    /// would play: the quickest win, the longest defence, or the draw that sets the most traps.
    pub(super) fn explain_best(
        &mut self,
        game: &Game,
        mut result: SearchResult,
        allowance: &mut Allowance,
    ) -> Explanation {
        if let Some(cell) = game.winning_cells(game.turn()).next() {
            result = SearchResult { distance: Some(1), ..SearchResult::of_move(game, Value::Win, cell) };
        } else if result.value != Value::Unknown {
            let chosen = allowance.spend(search_units(allowance), game, |budget| {
                // A fixed seed, so that ties go the same way each time.
                self.engine.choose_move(game, budget, &mut Random::new(Some(0)))
            });
            if chosen.value == result.value {
                result = chosen;
            }
        }
        allowance
            .spend(search_units(allowance) / 2.0, game, |budget| self.explain_briefly(game, result, budget))
    }

    /// As [`explain`](Self::explain), but a long line that is already whole stays as it is.
    pub(super) fn explain_briefly(
        &mut self,
        game: &Game,
        result: SearchResult,
        budget: &mut Budget,
    ) -> Explanation {
        match result.value {
            value @ (Value::Win | Value::Lose) => {
                let moves: Vec<usize> = game.legal_moves().collect();
                Explanation::of_decisive(game, value, self.engine.brief_line(game, &moves, result, budget))
            }
            _ => self.explain(game, result, budget),
        }
    }
}

fn search_units(allowance: &Allowance) -> f64 {
    SEARCH_UNITS.min(allowance.spare() * SEARCH_SHARE)
}

/// The units to check a move that looks so for its mover. The worse it looks, the likelier it is to be refuted.
pub(super) fn wanted_check(lean: Lean) -> f64 {
    match lean {
        Lean::MuchWorse => LONG_CHECK_UNITS,
        Lean::Worse => 5.0,
        Lean::Even | Lean::Better | Lean::MuchBetter => 2.0,
    }
}

fn is_proven(result: &SearchResult) -> bool {
    result.value != Value::Unknown || result.is_safe
}

/// A draw that is proven of one move only shows that the move is safe, since another might win.
fn draw_as_safe(result: SearchResult) -> SearchResult {
    match result.value {
        Value::Draw => SearchResult { value: Value::Unknown, is_safe: true, ..result },
        _ => result,
    }
}
