//! Works back through a game, so that each position is searched knowing what its played move is worth.

use std::cmp::Ordering;

use super::remark::Evidence;
use super::{Mistake, Remark, RemarkKind, Review};
use crate::analysis::advice::{Advice, DESPERATE_SCORE, Refutation};
use crate::analysis::allowance::Allowance;
use crate::analysis::explanation::with_opinion;
use crate::analysis::{Analyser, Explanation};
use crate::engine::{Limits, OnProgress, SearchResult, Value};
use crate::game::{Game, GameState};

/// A short game counts as so many positions, since its mistake needs as much checking as a long one's.
const FEWEST_UNITS: usize = 32;
/// For finding a line, a quicker win, or that a defence was the only one.
const BRIEF_UNITS: f64 = 0.1;
/// What is set aside for each position that the review has yet to reach.
const RESERVED_UNITS: f64 = 0.1;
/// What ordinary positions leave in the pool, to check the advice at an earlier mistake.
const UNITS_KEPT_FOR_ADVICE: f64 = 12.0;
/// For a second look at the last position of an unfinished game, if one side is far ahead.
const RESIGNATION_UNITS: f64 = 4.0;

pub(super) struct Reviewer<'a> {
    analyser: &'a mut Analyser,
    allowance: Allowance<'a>,
    game: &'a Game,
    review: Review,
    /// One for each position.
    proofs: Vec<Proofs>,
}

/// What the searches of a position showed, beyond its explanation.
#[derive(Clone, Copy, Default)]
struct Proofs {
    /// The units that the hardest search behind its value took.
    hardest: f64,
    /// Its line's first move survived a check as long as the refutation of the move played.
    has_checked_defence: bool,
    /// Every move but the one played is proven to lose.
    has_one_defence: bool,
}

impl<'a> Reviewer<'a> {
    pub(super) fn new(
        analyser: &'a mut Analyser,
        game: &'a Game,
        limits: Limits,
        on_progress: OnProgress<'a>,
    ) -> Self {
        let positions = game.moves().len() + 1;
        let budget = analyser.begin(game, limits, on_progress);
        Self {
            analyser,
            allowance: Allowance::new(budget, limits, positions.max(FEWEST_UNITS) as f64),
            game,
            review: Review {
                values: vec![Value::Unknown; positions],
                explanations: vec![None; positions],
                mistakes: Vec::new(),
                deciding: None,
                remarks: Vec::new(),
            },
            proofs: vec![Proofs::default(); positions],
        }
    }

    pub(super) fn run(mut self, so_far: &mut dyn FnMut(&Review)) -> Review {
        let mut position = self.game.clone();
        let mut explanation = self.examine_last();
        while !self.allowance.is_stopped() {
            let index = position.moves().len();
            self.record(index, explanation);
            if index < self.game.moves().len() {
                let last_revised = self.carry_forward(&position);
                self.judge(&position, last_revised + 1);
                so_far(&self.review);
            }
            if position.undo().is_err() {
                break;
            }
            explanation = self.examine(&position);
        }
        self.review
    }

    fn examine_last(&mut self) -> Explanation {
        let game = self.game;
        if game.state() != GameState::InProgress {
            return Explanation::of_ending(game);
        }
        let mut result = self.search(game, 1.0);
        // The game may have been resigned, and then all advice rests on proving that it was lost.
        if result.score.is_some_and(|score| -score.abs() < DESPERATE_SCORE) {
            result = self.search(game, RESIGNATION_UNITS);
        }
        self.explain(game, result)
    }

    /// Explains a position, once the next has been explained.
    fn examine(&mut self, position: &Game) -> Explanation {
        let index = position.moves().len();
        self.allowance.reserve(RESERVED_UNITS * index as f64);
        let (played, next) = (self.game.moves()[index], self.explanation(index + 1));
        let (after, plies) = (next.value.reversed(), next.plies.map(|plies| plies + 1));
        let variation = [&[played], &next.variation[..]].concat();
        match after {
            Value::Win => {
                let exact = plies == Some(1);
                self.examine_win(
                    position,
                    Explanation { value: after, plies, exact, variation, estimate: None },
                )
            }
            Value::Lose => {
                let line = SearchResult::of_move(position, after, played);
                self.examine_loss(position, SearchResult { distance: plies, variation, ..line })
            }
            Value::Draw | Value::Unknown => self.examine_open(position, played, after),
        }
    }

    /// The move played wins, so all that is left to find is a quicker win.
    fn examine_win(&mut self, position: &Game, played: Explanation) -> Explanation {
        let index = position.moves().len();
        let result = self.search(position, BRIEF_UNITS);
        self.proofs[index].hardest = self.proofs[index + 1].hardest;
        if result.value != Value::Win {
            return played;
        }
        let found = self.explain(position, result);
        match found.plies.cmp(&played.plies) {
            Ordering::Greater => played,
            Ordering::Equal if Some(played.variation.len()) == played.plies => {
                Explanation { exact: found.exact, ..played }
            }
            _ => found,
        }
    }

    /// The move played loses. Either another holds, or the game was lost earlier.
    fn examine_loss(&mut self, position: &Game, played: SearchResult) -> Explanation {
        let index = position.moves().len();
        let refutation = Refutation { line: played, cost: self.proofs[index + 1].hardest };
        let Advice { result, holds, proof_cost } =
            self.analyser.advise(position, Some(refutation), &mut self.allowance);
        (self.proofs[index].hardest, self.proofs[index].has_checked_defence) = (proof_cost, holds);
        if result.value == Value::Lose {
            self.explain(position, result)
        } else {
            self.analyser.explain_best(position, result, &mut self.allowance)
        }
    }

    /// The move played draws, or nothing is proven of it.
    fn examine_open(&mut self, position: &Game, played: usize, after: Value) -> Explanation {
        let index = position.moves().len();
        let share = (self.allowance.spare() - UNITS_KEPT_FOR_ADVICE) / (index + 1) as f64;
        let result = self.search(position, (RESERVED_UNITS + share).clamp(RESERVED_UNITS, 1.0));
        match (result.value, after) {
            // The move played may be a mistake, and then the line's first move is advice.
            (Value::Win, _) | (Value::Draw, Value::Unknown) => {
                self.analyser.explain_best(position, result, &mut self.allowance)
            }
            // A move that is proven not to lose beats a guess.
            (Value::Unknown, Value::Draw) => {
                let line = SearchResult::of_move(position, Value::Unknown, played);
                self.explain(position, SearchResult { is_safe: true, ..line })
            }
            (value, _) => {
                self.proofs[index].has_one_defence =
                    value == after && result.best_move() == played && self.is_only_defence(position, played);
                self.explain(position, result)
            }
        }
    }

    /// Whether every other move is proven to lose, for a reason that is less plain than a line to block.
    fn is_only_defence(&mut self, position: &Game, played: usize) -> bool {
        let others: Vec<usize> = position.empty_cells().filter(|&cell| cell != played).collect();
        if others.is_empty() || position.win_or_block().is_some() {
            return false;
        }
        let best_other = self.allowance.spend(BRIEF_UNITS, position, |budget| {
            self.analyser.engine.analyse_among(position, &others, Value::Draw, budget)
        });
        best_other.value == Value::Lose
    }

    /// A proof may settle later positions that their own searches left open, and so overturn the advice
    /// there. Returns the index of the last position that it revised, or else that of `from`.
    fn carry_forward(&mut self, from: &Game) -> usize {
        let mut position = from.clone();
        for (index, &played) in self.game.moves().iter().enumerate().skip(from.moves().len()) {
            let (known, next) = (self.explanation(index), self.explanation(index + 1));
            if known.value == Value::Unknown || next.value != Value::Unknown {
                return index;
            }
            position = position.after(played);
            let revised = match *known {
                Explanation { value, plies: Some(plies), exact, ref variation, estimate }
                    if variation[0] == played =>
                {
                    let variation = variation[1..].to_vec();
                    Explanation {
                        value: value.reversed(),
                        plies: Some(plies - 1),
                        exact,
                        variation,
                        estimate,
                    }
                }
                // The table now holds the proof, or much of it.
                _ => {
                    let result = self.search(&position, 1.0);
                    if result.value == Value::Unknown {
                        return index;
                    }
                    self.explain(&position, result)
                }
            };
            self.proofs[index + 1].hardest = self.proofs[index + 1].hardest.max(self.proofs[index].hardest);
            self.record(index + 1, revised);
        }
        self.game.moves().len()
    }

    /// Judges the moves from this position up to the one at `last`, in place of any earlier judgement.
    fn judge(&mut self, from: &Game, last: usize) {
        let (mut mistakes, mut remarks) = (Vec::<Mistake>::new(), Vec::new());
        let mut position = from.clone();
        for (index, &played) in self.game.moves().iter().enumerate().take(last + 1).skip(from.moves().len()) {
            let next = position.after(played);
            let (before, after) = (self.explanation(index), self.explanation(index + 1));
            let is_mistake = match (before.value, after.value.reversed()) {
                (Value::Win, Value::Draw | Value::Lose) | (Value::Draw, Value::Lose) => true,
                (Value::Unknown, Value::Lose) => self.proofs[index].has_checked_defence,
                _ => false,
            };
            if is_mistake {
                let (before, after) = (before.clone(), after.clone());
                let reason = self.analyser.reason(&position, before.variation[0], before.value);
                mistakes.push(Mistake::new(&position, played, [&before, &after], reason));
            } else {
                let follows_mistake = mistakes.last().is_some_and(|mistake| mistake.index + 1 == index);
                let is_only_defence = self.proofs[index].has_one_defence;
                let kind = RemarkKind::of(&Evidence {
                    next: &next,
                    before,
                    after,
                    follows_mistake,
                    is_only_defence,
                });
                remarks.extend(kind.map(|kind| Remark { index, kind }));
            }
            position = next;
        }
        mistakes.extend(self.review.mistakes.iter().filter(|mistake| mistake.index > last));
        remarks.extend(self.review.remarks.iter().filter(|remark| remark.index > last));
        // From the deciding move on, every position has the same proven result.
        let keeps_result =
            |values: &[Value]| values[0] == values[1].reversed() && values[0] != Value::Unknown;
        let last_mistake = mistakes.last().map(|mistake| mistake.index);
        self.review.deciding =
            last_mistake.filter(|index| self.review.values[index + 1..].windows(2).all(keeps_result));
        (self.review.mistakes, self.review.remarks) = (mistakes, remarks);
    }

    fn search(&mut self, position: &Game, units: f64) -> SearchResult {
        let result = self.allowance.spend(units, position, |budget| {
            with_opinion(budget, |budget| self.analyser.engine.analyse(position, budget))
        });
        if result.value != Value::Unknown {
            self.proofs[position.moves().len()].hardest = self.allowance.last_cost();
        }
        result
    }

    fn explain(&mut self, position: &Game, result: SearchResult) -> Explanation {
        self.allowance
            .spend(BRIEF_UNITS, position, |budget| self.analyser.explain_briefly(position, result, budget))
    }

    fn explanation(&self, index: usize) -> &Explanation {
        self.review.explanations[index].as_ref().expect("the review has reached this position")
    }

    fn record(&mut self, index: usize, explanation: Explanation) {
        self.review.values[index] = explanation.value;
        self.review.explanations[index] = Some(explanation);
    }
}
