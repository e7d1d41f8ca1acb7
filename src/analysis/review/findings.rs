//! What the searches have found so far, and the mistakes and remarks that follow from it.

use std::ops::Range;

use super::remark::Evidence;
use super::{ChoiceReview, Mistake, Remark, Review};
use crate::analysis::advice::{Refuted, wanted_check};
use crate::analysis::{Estimate, Explanation, Lean};
use crate::contest::Opening;
use crate::engine::Value;
use crate::game::Game;

pub(super) struct Findings {
    pub(super) review: Review,
    /// One for each position.
    pub(super) notes: Vec<Notes>,
    opening: Opening,
}

/// What the searches of a position showed, beyond its explanation.
#[derive(Clone, Default)]
pub(super) struct Notes {
    pub(super) refuted: Refuted,
    /// The units of the longest search of the position itself.
    pub(super) searched: f64,
    /// If the move played loses, the units of the longest check that the first move of the line has survived.
    pub(super) survived: Option<f64>,
    /// Every move but the one played is proven to lose.
    pub(super) is_only_defence: bool,
    /// The move played will be praised, if it survives its check.
    pub(super) awaits_praise: bool,
}

impl Findings {
    pub(super) fn new(positions: usize, opening: Opening) -> Self {
        let review = Review {
            values: vec![Value::Unknown; positions],
            explanations: vec![None; positions],
            mistakes: Vec::new(),
            deciding: None,
            turning_point: None,
            remarks: Vec::new(),
            choice: None,
            is_checking: false,
        };
        Self { review, notes: vec![Notes::default(); positions], opening }
    }

    pub(super) fn explanation(&self, index: usize) -> &Explanation {
        self.review.explanations[index].as_ref().expect("the review has reached this position")
    }

    /// There is one if the review has reached the position, and has proven nothing of it.
    pub(super) fn estimate(&self, index: usize) -> Option<Estimate> {
        self.review.explanations.get(index)?.as_ref()?.estimate
    }

    pub(super) fn record(&mut self, index: usize, explanation: Explanation) {
        if let Some(choice) = self.opening.choice().filter(|choice| choice.stones() == index) {
            self.review.choice = Some(ChoiceReview::new(choice, &explanation));
        }
        self.review.values[index] = explanation.value;
        self.review.explanations[index] = Some(explanation);
    }

    /// The units of the check that the move at `index` needs, as advice would. There are none for one that looks lost,
    /// since however long it survives, a longer search may blame it.
    pub(super) fn check_for_praise(&self, index: usize) -> Option<f64> {
        let lean = self.estimate(index + 1)?.reversed().lean();
        (lean != Lean::MuchWorse).then(|| wanted_check(lean))
    }

    /// Judges some of a game's moves, in place of any earlier judgement of them.
    pub(super) fn judge(&mut self, game: &Game, moves: Range<usize>) {
        let Review { mistakes, remarks, .. } = &mut self.review;
        mistakes.retain(|mistake| !moves.contains(&mistake.index));
        remarks.retain(|remark| !moves.contains(&remark.index));
        (moves.start.max(self.opening.stones())..moves.end).for_each(|index| self.judge_move(game, index));
        self.review.sum_up();
    }

    fn judge_move(&mut self, game: &Game, index: usize) {
        self.notes[index].awaits_praise = false;
        let (position, next, notes) = (game.rewound(index), game.rewound(index + 1), &self.notes[index]);
        let (before, after) = (self.explanation(index), self.explanation(index + 1));
        let is_mistake = match (before.value, after.value.reversed()) {
            _ if position.must_pass() => false,
            _ if next.foul().is_some() => true,
            (Value::Win, Value::Draw | Value::Lose) | (Value::Draw, Value::Lose) => true,
            (Value::Unknown, Value::Lose) => notes.survived >= Some(notes.refuted.needed_check()),
            _ => false,
        };
        if is_mistake {
            return self.review.mistakes.push(Mistake::new(&position, &next, before, after));
        }
        let follows_mistake = self.review.mistakes.iter().any(|mistake| mistake.index + 1 == index);
        let evidence =
            Evidence { next: &next, before, after, follows_mistake, is_only_defence: notes.is_only_defence };
        let Some(remark) = Remark::of(evidence) else { return };
        let is_checked =
            self.check_for_praise(index).is_some_and(|units| self.notes[index + 1].searched >= units);
        if remark.praise && after.value == Value::Unknown && !is_checked {
            self.notes[index].awaits_praise = true;
        } else {
            self.review.remarks.push(remark);
        }
    }
}
