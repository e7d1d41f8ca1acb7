//! Works back through a game, so that each position is searched knowing what its played move is worth.

use std::cmp::Ordering;

use super::Review;
use super::findings::Findings;
use crate::analysis::advice::{Advice, DESPERATE_SCORE, Refutation};
use crate::analysis::allowance::Allowance;
use crate::analysis::explanation::with_opinion;
use crate::analysis::{Analyser, Explanation};
use crate::contest::Opening;
use crate::engine::{Limits, OnProgress, SearchResult, Value};
use crate::game::{Game, Move};

/// A short game's mistake needs as much checking as a long one's, so its positions count twice, up to this.
const SHORT_GAME_UNITS: usize = 32;
/// The most for a search of a position whose move is not known to win or to lose.
const FULL_UNITS: f64 = 1.0;
/// For finding a line, a quicker win, or that a defence was the only one.
const BRIEF_UNITS: f64 = 0.1;
/// For a second look at the last position of an unfinished game, if one side is far ahead.
const RESIGNATION_UNITS: f64 = 4.0;
/// For the position at Swap2's choice of colour, whose verdict is seldom more than an estimate.
const CHOICE_UNITS: f64 = 4.0;
/// What is set aside for each position that the review has yet to reach.
const RESERVED_UNITS: f64 = 0.1;
/// The most that the other searches leave in the pool, to check the advice at an earlier mistake.
const UNITS_KEPT_FOR_ADVICE: usize = 12;

pub(super) struct Reviewer<'a> {
    analyser: &'a mut Analyser,
    allowance: Allowance<'a>,
    game: &'a Game,
    opening: Opening,
    findings: Findings,
}

impl<'a> Reviewer<'a> {
    pub(super) fn new(
        analyser: &'a mut Analyser,
        game: &'a Game,
        opening: Opening,
        limits: Limits,
        on_progress: OnProgress<'a>,
    ) -> Self {
        let (positions, budget) = (game.ply() + 1, analyser.begin(game, limits, on_progress));
        let units = positions.max(SHORT_GAME_UNITS.min(2 * positions));
        let allowance = Allowance::new(budget, limits, units as f64);
        Self { analyser, allowance, game, opening, findings: Findings::new(positions, opening) }
    }

    pub(super) fn run(mut self, so_far: &mut dyn FnMut(&Review)) -> Review {
        if self.game.rules().require_known().is_err() {
            return self.findings.review;
        }
        let (moves, mut position) = (self.game.history(), self.game.clone());
        let mut explanation = self.examine_last();
        while !self.allowance.is_stopped() {
            let index = position.ply();
            self.findings.record(index, explanation);
            if index < moves.len() {
                // The move after the last revised one is judged too, since it may have punished a mistake.
                let end = moves.len().min(self.carry_forward(&position) + 2);
                self.findings.judge(self.game, index..end);
                so_far(&self.findings.review);
            }
            if position.unmake().is_err() {
                let review = &mut self.findings.review;
                review.turning_point = review.deciding.or(review.first_losing_move(self.opening.stones()));
                break;
            }
            explanation = self.examine(&position);
        }
        self.findings.review
    }

    fn examine_last(&mut self) -> Explanation {
        let game = self.game;
        if !game.is_searchable() {
            return Explanation::without_search(game);
        }
        if game.must_pass() {
            return self.search_past_pass(game);
        }
        let mut result =
            self.search(game, if self.is_choice(game.ply()) { CHOICE_UNITS } else { FULL_UNITS });
        // The game may have been resigned, and then all advice rests on proving that it was lost.
        if result.score.is_some_and(|score| -score.abs() < DESPERATE_SCORE) {
            result = self.search(game, RESIGNATION_UNITS);
        }
        self.explain(game, result)
    }

    /// Explains a position, once the next has been explained.
    fn examine(&mut self, position: &Game) -> Explanation {
        let index = position.ply();
        let is_choice_ahead = self.opening.choice().is_some_and(|choice| choice.stones() < index);
        let for_choice = if is_choice_ahead { CHOICE_UNITS } else { 0.0 };
        self.allowance.reserve(RESERVED_UNITS * index as f64 + for_choice);
        if position.must_pass() {
            return self.examine_forced_pass(position);
        }
        let Some(cell) = self.game.history()[index].cell().filter(|&cell| position.is_legal(cell)) else {
            return self.examine_pass_or_foul(position);
        };
        let played = self.line_after(index).preceded_by(position, cell);
        match played.value {
            Value::Win => self.examine_win(position, played),
            // No advice is given on an opening's stone.
            _ if index < self.opening.stones() => {
                let result = self.search(position, BRIEF_UNITS);
                self.explain(position, result)
            }
            Value::Lose => {
                let line = SearchResult::of_move(position, Value::Lose, cell);
                let line = SearchResult { distance: played.plies, variation: played.variation, ..line };
                let cost = self.findings.notes[index + 1].proof_cost;
                self.examine_loss(position, Some(Refutation { line, cost }))
            }
            Value::Draw | Value::Unknown => self.examine_open(position, cell, played.value),
        }
    }

    /// Explains the position after the move at `index`. If that is a forced pass, the line goes on past it.
    fn line_after(&self, index: usize) -> Explanation {
        let mut next = self.findings.explanation(index + 1).clone();
        if next.variation.is_empty() && self.game.history().get(index + 1) == Some(&Move::Pass) {
            next.variation.clone_from(&self.findings.explanation(index + 2).variation);
        }
        next
    }

    fn examine_forced_pass(&mut self, position: &Game) -> Explanation {
        let index = position.ply();
        if self.game.history()[index] != Move::Pass {
            return self.search_past_pass(position);
        }
        self.findings.notes[index].proof_cost = self.findings.notes[index + 1].proof_cost;
        self.findings.explanation(index + 1).preceded_by_pass(position)
    }

    /// The engine makes neither move by choice, so what one led to proves nothing about the position before it.
    fn examine_pass_or_foul(&mut self, position: &Game) -> Explanation {
        if self.findings.explanation(position.ply() + 1).value == Value::Win {
            return self.examine_loss(position, None);
        }
        let result = self.search(position, FULL_UNITS);
        self.analyser.explain_best(position, result, &mut self.allowance)
    }

    /// The move played wins, so all that is left to find is a quicker win.
    fn examine_win(&mut self, position: &Game, played: Explanation) -> Explanation {
        let (index, result) = (position.ply(), self.search(position, BRIEF_UNITS));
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
    fn examine_loss(&mut self, position: &Game, played: Option<Refutation>) -> Explanation {
        let notes = &mut self.findings.notes[position.ply()];
        let Advice { result, holds, proof_cost } =
            self.analyser.advise(position, played, &mut self.allowance);
        (notes.proof_cost, notes.has_checked_defence) = (proof_cost, holds);
        if result.value == Value::Lose {
            self.explain(position, result)
        } else {
            self.analyser.explain_best(position, result, &mut self.allowance)
        }
    }

    /// The move played draws, or nothing is proven of it.
    fn examine_open(&mut self, position: &Game, played: usize, after: Value) -> Explanation {
        let index = position.ply();
        // A short game keeps only its extra units, so that each position can still have its own.
        let kept = UNITS_KEPT_FOR_ADVICE.min(self.game.ply() + 1);
        let share = (self.allowance.spare() - kept as f64) / (index + 1) as f64;
        let units = (RESERVED_UNITS + share).clamp(RESERVED_UNITS, FULL_UNITS);
        let result = self.search(position, if self.is_choice(index) { CHOICE_UNITS } else { units });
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
        let others: Vec<usize> = position.legal_moves().filter(|&cell| cell != played).collect();
        if others.is_empty() || position.forced_move().is_some() {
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
        for (index, &played) in self.game.history().iter().enumerate().skip(from.ply()) {
            let (known, next) = (self.findings.explanation(index), self.findings.explanation(index + 1));
            if known.value == Value::Unknown || next.value != Value::Unknown {
                return index;
            }
            position = position.after(played);
            let follows_line = played.cell().is_some_and(|cell| known.variation.first() == Some(&cell));
            let revised = if position.must_pass() {
                self.search_past_pass(&position)
            } else if known.plies.is_some() && follows_line {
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
        self.game.ply()
    }

    fn is_choice(&self, index: usize) -> bool {
        self.opening.choice().is_some_and(|choice| choice.stones() == index)
    }

    fn search_past_pass(&mut self, position: &Game) -> Explanation {
        self.allowance
            .spend(FULL_UNITS, position, |budget| self.analyser.search_and_explain(position, budget))
    }

    fn search(&mut self, position: &Game, units: f64) -> SearchResult {
        let result = self.allowance.spend(units, position, |budget| {
            with_opinion(budget, |budget| self.analyser.engine.analyse(position, budget))
        });
        if result.value != Value::Unknown {
            self.findings.notes[position.ply()].proof_cost = self.allowance.last_cost();
        }
        result
    }

    fn explain(&mut self, position: &Game, result: SearchResult) -> Explanation {
        self.allowance
            .spend(BRIEF_UNITS, position, |budget| self.analyser.explain_briefly(position, result, budget))
    }
}
