//! Works back through a game, so that each position is searched knowing what its played move is worth.

use std::cmp::Ordering;

use super::Review;
use super::findings::Findings;
use crate::analysis::advice::{Advice, DESPERATE_SCORE, Refutation};
use crate::analysis::allowance::Allowance;
use crate::analysis::explanation::with_opinion;
use crate::analysis::{Analyser, Explanation};
use crate::engine::{Limits, OnProgress, SearchResult, Value};
use crate::game::{Game, GameState};

/// A short game's mistake needs as much checking as a long one's, so its positions count twice, up to this.
const SHORT_GAME_UNITS: usize = 32;
/// The most for a search of a position whose move is not known to win or to lose.
const FULL_UNITS: f64 = 1.0;
/// For finding a line, a quicker win, or that a defence was the only one.
const BRIEF_UNITS: f64 = 0.1;
/// For a second look at the last position of an unfinished game, if one side is far ahead.
const RESIGNATION_UNITS: f64 = 4.0;
/// What is set aside for each position that the review has yet to reach.
const RESERVED_UNITS: f64 = 0.1;
/// The most that the other searches leave in the pool, to check the advice at an earlier mistake.
const UNITS_KEPT_FOR_ADVICE: usize = 12;

pub(super) struct Reviewer<'a> {
    analyser: &'a mut Analyser,
    allowance: Allowance<'a>,
    game: &'a Game,
    findings: Findings,
}

impl<'a> Reviewer<'a> {
    pub(super) fn new(
        analyser: &'a mut Analyser,
        game: &'a Game,
        limits: Limits,
        on_progress: OnProgress<'a>,
    ) -> Self {
        let (positions, budget) = (game.moves().len() + 1, analyser.begin(game, limits, on_progress));
        let units = positions.max(SHORT_GAME_UNITS.min(2 * positions));
        let allowance = Allowance::new(budget, limits, units as f64);
        Self { analyser, allowance, game, findings: Findings::new(positions) }
    }

    pub(super) fn run(mut self, so_far: &mut dyn FnMut(&Review)) -> Review {
        let (moves, mut position) = (self.game.moves(), self.game.clone());
        let mut explanation = self.examine_last();
        while !self.allowance.is_stopped() {
            let index = position.moves().len();
            self.findings.record(index, explanation);
            if index < moves.len() {
                // The move after the last revised one is judged too, since it may have punished a mistake.
                let end = moves.len().min(self.carry_forward(&position) + 2);
                self.findings.judge(&position, &moves[index..end]);
                so_far(&self.findings.review);
            }
            if position.undo().is_err() {
                break;
            }
            explanation = self.examine(&position);
        }
        self.findings.review
    }

    fn examine_last(&mut self) -> Explanation {
        let game = self.game;
        if game.state() != GameState::InProgress {
            return Explanation::of_ending(game);
        }
        let mut result = self.search(game, FULL_UNITS);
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
        let played = self.findings.explanation(index + 1).preceded_by(self.game.moves()[index]);
        match played.value {
            Value::Win => self.examine_win(position, played),
            Value::Lose => self.examine_loss(position, played),
            Value::Draw | Value::Unknown => self.examine_open(position, played.variation[0], played.value),
        }
    }

    /// The move played wins, so all that is left to find is a quicker win.
    fn examine_win(&mut self, position: &Game, played: Explanation) -> Explanation {
        let (index, result) = (position.moves().len(), self.search(position, BRIEF_UNITS));
        self.findings.notes[index].proof_cost = self.findings.notes[index + 1].proof_cost;
        if result.value != Value::Win {
            return played;
        }
        let found = self.explain(position, result);
        match found.plies.cmp(&played.plies) {
            Ordering::Greater => played,
            // Of two whole lines that are as quick, the one that follows the game is easier to read.
            Ordering::Equal if Some(played.variation.len()) == played.plies => {
                Explanation { exact: found.exact, ..played }
            }
            _ => found,
        }
    }

    /// The move played loses. Either another holds, or the game was lost earlier.
    fn examine_loss(&mut self, position: &Game, played: Explanation) -> Explanation {
        let (index, notes) = (position.moves().len(), &mut self.findings.notes);
        let line = SearchResult::of_move(position, Value::Lose, played.variation[0]);
        let line = SearchResult { distance: played.plies, variation: played.variation, ..line };
        let refutation = Refutation { line, cost: notes[index + 1].proof_cost };
        let Advice { result, holds, proof_cost } =
            self.analyser.advise(position, Some(refutation), &mut self.allowance);
        (notes[index].proof_cost, notes[index].has_checked_defence) = (proof_cost, holds);
        if result.value == Value::Lose {
            self.explain(position, result)
        } else {
            self.analyser.explain_best(position, result, &mut self.allowance)
        }
    }

    /// The move played draws, or nothing is proven of it.
    fn examine_open(&mut self, position: &Game, played: usize, after: Value) -> Explanation {
        let index = position.moves().len();
        // A short game keeps only its extra units, so that each position can still have its own.
        let kept = UNITS_KEPT_FOR_ADVICE.min(self.game.moves().len() + 1);
        let share = (self.allowance.spare() - kept as f64) / (index + 1) as f64;
        let result = self.search(position, (RESERVED_UNITS + share).clamp(RESERVED_UNITS, FULL_UNITS));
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
                self.findings.notes[index].is_only_defence =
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
            let (known, next) = (self.findings.explanation(index), self.findings.explanation(index + 1));
            if known.value == Value::Unknown || next.value != Value::Unknown {
                return index;
            }
            position = position.after(played);
            let revised = if known.plies.is_some() && known.variation[0] == played {
                known.after_first_move()
            } else {
                // The table now holds much of the proof, if there is one.
                let result = self.search(&position, FULL_UNITS);
                if result.value == Value::Unknown {
                    return index;
                }
                self.explain(&position, result)
            };
            self.findings.record(index + 1, revised);
        }
        self.game.moves().len()
    }

    fn search(&mut self, position: &Game, units: f64) -> SearchResult {
        let result = self.allowance.spend(units, position, |budget| {
            with_opinion(budget, |budget| self.analyser.engine.analyse(position, budget))
        });
        if result.value != Value::Unknown {
            self.findings.notes[position.moves().len()].proof_cost = self.allowance.last_cost();
        }
        result
    }

    fn explain(&mut self, position: &Game, result: SearchResult) -> Explanation {
        self.allowance
            .spend(BRIEF_UNITS, position, |budget| self.analyser.explain_briefly(position, result, budget))
    }
}
