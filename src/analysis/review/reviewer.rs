//! Works back through a game, so that each position is searched knowing what its played move is worth.

use std::cmp::Ordering;

use super::doubts::{Doubt, Subject};
use super::findings::Findings;
use super::{Review, ReviewOptions};
use crate::analysis::advice::Advice;
use crate::analysis::allowance::Allowance;
use crate::analysis::explanation::with_opinion;
use crate::analysis::{Analyser, Estimate, Explanation, Lean};
use crate::contest::Opening;
use crate::engine::{OnProgress, SearchResult, Value};
use crate::game::{Game, Move};

/// A short game's mistake needs as much checking as a long one's, so its positions count twice, up to this.
const SHORT_GAME_UNITS: usize = 32;
/// For a position that other findings rest on.
const FULL_UNITS: f64 = 1.0;
/// The most for one whose move is not known to win or to lose. What that saves goes to the checks.
const OPEN_UNITS: f64 = 0.5;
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
    patience: u32,
    /// As far as the end of its part.
    game: Game,
    /// It goes back to this position at least.
    first: usize,
    opening: Opening,
    findings: Findings,
    so_far: &'a mut dyn FnMut(&Review),
}

impl<'a> Reviewer<'a> {
    pub(super) fn new(
        analyser: &'a mut Analyser,
        game: &Game,
        opening: Opening,
        options: ReviewOptions,
        so_far: &'a mut dyn FnMut(&Review),
        on_progress: OnProgress<'a>,
    ) -> Self {
        let ((first, last), ReviewOptions { limits, patience, .. }) =
            (options.positions(game.ply()).into_inner(), options);
        let units = (last + 1).max(SHORT_GAME_UNITS.min(2 * (last + 1)));
        let allowance = Allowance::new(analyser.begin(game, limits, on_progress), limits, units as f64);
        let findings = Findings::new(game.ply() + 1, opening);
        Self { analyser, allowance, patience, game: game.rewound(last), first, opening, findings, so_far }
    }

    pub(super) fn run(mut self) -> Review {
        if self.game.rules().require_known().is_err() {
            return self.findings.review;
        }
        let explanation = self.examine_last();
        self.work_back(self.game.clone(), explanation);
        if self.allowance.is_stopped() {
            return self.findings.review;
        }

        // From here on it goes back only as far as a new proof leads.
        self.first = self.game.ply();
        self.allowance.add(self.patience.into());
        self.find_turning_point();
        while let Some(doubt) = self.next_doubt() {
            self.findings.review.is_checking = true;
            (self.so_far)(&self.findings.review);
            self.settle(doubt);
            self.find_turning_point();
        }
        Review { is_checking: false, ..self.findings.review }
    }

    /// Records what is known of a position, and examines those before it.
    fn work_back(&mut self, mut position: Game, mut explanation: Explanation) {
        while !self.allowance.is_stopped() {
            let index = position.ply();
            self.findings.record(index, explanation);
            if index < self.game.ply() {
                // The move after the last revised one is judged too, since it may have punished a mistake.
                let end = self.game.ply().min(self.carry_forward(&position) + 2);
                self.findings.judge(&self.game, index..end);
                // While it checks, a half-revised review would contradict itself.
                if !self.findings.review.is_checking {
                    (self.so_far)(&self.findings.review);
                }
            }
            let is_open = self.findings.review.values[index..].starts_with(&[Value::Unknown; 2]);
            if index <= self.first && is_open || position.unmake().is_err() {
                return;
            }
            explanation = self.examine(&position);
        }
    }

    fn find_turning_point(&mut self) {
        let review = &mut self.findings.review;
        review.turning_point = review.deciding.or(review.first_losing_move(self.opening.stones()));
    }

    fn next_doubt(&mut self) -> Option<Doubt> {
        self.allowance.reserve(0.0);
        self.findings.next_doubt(self.allowance.spare())
    }

    /// Makes the search that a doubt asks for, and revises what it bears on. If the caller stops it meanwhile, the
    /// findings stay as they were.
    fn settle(&mut self, Doubt { subject, index, units }: Doubt) {
        let (position, before) = (self.game.rewound(index), self.findings.review.clone());
        let explanation = match subject {
            Subject::Advice => self.check_advice(&position, units),
            Subject::Position => self.search_again(&position, units),
        };
        if explanation.value == Value::Unknown {
            self.findings.record(index, explanation);
            let first_move = index.checked_sub(1).filter(|&earlier| before.explanations[earlier].is_some());
            self.findings.judge(&self.game, first_move.unwrap_or(index)..self.game.ply().min(index + 2));
        } else {
            self.work_back(position, explanation);
        }
        if self.allowance.is_stopped() {
            self.findings.review = before;
        }
    }

    fn check_advice(&mut self, position: &Game, units: f64) -> Explanation {
        let advised = self.findings.explanation(position.ply()).variation[0];
        let line = self.analyser.check_move(position, advised, units, &mut self.allowance);
        let notes = &mut self.findings.notes[position.ply()];
        if line.value == Value::Lose {
            notes.refuted.add(line, self.allowance.last_cost());
            return self.examine_loss(position);
        }
        notes.survived = Some(if line.is_safe { f64::INFINITY } else { units });
        self.analyser.explain_best(position, line, &mut self.allowance)
    }

    /// With no proof it keeps the line, which may be advice that has been checked.
    fn search_again(&mut self, position: &Game, units: f64) -> Explanation {
        let result = self.search(position, units);
        let found = self.analyser.explain_best(position, result, &mut self.allowance);
        match found.value {
            Value::Unknown => {
                Explanation { estimate: found.estimate, ..self.findings.explanation(position.ply()).clone() }
            }
            _ => found,
        }
    }

    fn examine_last(&mut self) -> Explanation {
        let game = &self.game.clone();
        if !game.is_searchable() {
            return Explanation::without_search(game);
        }
        if game.must_pass() {
            return self.search_past_pass(game);
        }
        let mut result =
            self.search(game, if self.is_choice(game.ply()) { CHOICE_UNITS } else { FULL_UNITS });
        // The game may have been resigned, and then all advice rests on proving that it was lost.
        if result.score.is_some_and(|score| Estimate::of_score(score.abs(), game).lean() == Lean::MuchBetter)
        {
            result = self.search(game, RESIGNATION_UNITS);
        }
        self.explain(game, result)
    }

    /// Explains a position, once the next has been explained.
    fn examine(&mut self, position: &Game) -> Explanation {
        let index = position.ply();
        let is_choice_ahead = self.opening.choice().is_some_and(|choice| choice.stones() < index);
        let for_choice = if is_choice_ahead { CHOICE_UNITS } else { 0.0 };
        self.allowance.reserve(RESERVED_UNITS * index.saturating_sub(self.first) as f64 + for_choice);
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
                let cost = self.findings.notes[index + 1].refuted.cost;
                self.findings.notes[index].refuted.add(line, cost);
                self.examine_loss(position)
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
        self.findings.notes[index].refuted.cost = self.findings.notes[index + 1].refuted.cost;
        self.findings.explanation(index + 1).preceded_by_pass(position)
    }

    /// The engine makes neither move by choice, so what one led to proves nothing about the position before it.
    fn examine_pass_or_foul(&mut self, position: &Game) -> Explanation {
        if self.findings.explanation(position.ply() + 1).value == Value::Win {
            return self.examine_loss(position);
        }
        let result = self.search(position, FULL_UNITS);
        self.analyser.explain_best(position, result, &mut self.allowance)
    }

    /// The move played wins, so all that is left to find is a quicker win.
    fn examine_win(&mut self, position: &Game, played: Explanation) -> Explanation {
        let (index, result) = (position.ply(), self.search(position, BRIEF_UNITS));
        self.findings.notes[index].refuted.cost = self.findings.notes[index + 1].refuted.cost;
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
    fn examine_loss(&mut self, position: &Game) -> Explanation {
        let notes = &mut self.findings.notes[position.ply()];
        let Advice { result, survived } =
            self.analyser.advise(position, &mut notes.refuted, &mut self.allowance);
        notes.survived = Some(survived);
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
        let share = (self.allowance.spare() - kept as f64) / (index.saturating_sub(self.first) + 1) as f64;
        let units = (RESERVED_UNITS + share).clamp(RESERVED_UNITS, OPEN_UNITS);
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
        for index in from.ply()..self.game.ply() {
            let played = self.game.history()[index];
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
        let notes = &mut self.findings.notes[position.ply()];
        notes.searched = notes.searched.max(units.min(self.allowance.spare()));
        let result = self.allowance.spend(units, position, |budget| {
            with_opinion(budget, |budget| self.analyser.engine.analyse(position, budget))
        });
        if result.value != Value::Unknown {
            notes.refuted.cost = self.allowance.last_cost();
        }
        result
    }

    fn explain(&mut self, position: &Game, result: SearchResult) -> Explanation {
        self.allowance
            .spend(BRIEF_UNITS, position, |budget| self.analyser.explain_briefly(position, result, budget))
    }
}
