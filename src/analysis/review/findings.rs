//! What the searches have found so far, and the mistakes and remarks that follow from it.

use std::ops::Range;

use super::remark::Evidence;
use super::{ChoiceReview, Mistake, Remark, Review};
use crate::analysis::Explanation;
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
#[derive(Clone, Copy, Default)]
pub(super) struct Notes {
    /// The units of the longest search behind its value.
    pub(super) proof_cost: f64,
    /// The move played loses, and the first move of the line has survived its check.
    pub(super) has_checked_defence: bool,
    /// Every move but the one played is proven to lose.
    pub(super) is_only_defence: bool,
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
        };
        Self { review, notes: vec![Notes::default(); positions], opening }
    }

    pub(super) fn explanation(&self, index: usize) -> &Explanation {
        self.review.explanations[index].as_ref().expect("the review has reached this position")
    }

    pub(super) fn record(&mut self, index: usize, explanation: Explanation) {
        if let Some(choice) = self.opening.choice().filter(|choice| choice.stones() == index) {
            self.review.choice = Some(ChoiceReview::new(choice, &explanation));
        }
        self.review.values[index] = explanation.value;
        self.review.explanations[index] = Some(explanation);
    }

    /// Judges some of a game's moves, from the earliest position reached, in place of any earlier judgement of them.
    pub(super) fn judge(&mut self, game: &Game, moves: Range<usize>) {
        let (mut mistakes, mut remarks) = (Vec::<Mistake>::new(), Vec::new());
        for index in moves.start.max(self.opening.stones())..moves.end {
            let (position, next) = (game.rewound(index), game.rewound(index + 1));
            let (before, after) = (self.explanation(index), self.explanation(index + 1));
            let Notes { has_checked_defence, is_only_defence, .. } = self.notes[index];
            let is_mistake = match (before.value, after.value.reversed()) {
                _ if position.must_pass() => false,
                _ if next.foul().is_some() => true,
                (Value::Win, Value::Draw | Value::Lose) | (Value::Draw, Value::Lose) => true,
                (Value::Unknown, Value::Lose) => has_checked_defence,
                _ => false,
            };
            if is_mistake {
                mistakes.push(Mistake::new(&position, &next, before, after));
            } else {
                let follows_mistake = mistakes.last().is_some_and(|mistake| mistake.index + 1 == index);
                let evidence = Evidence { next: &next, before, after, follows_mistake, is_only_defence };
                remarks.extend(Remark::of(evidence));
            }
        }
        let (review, first_unchanged) = (&mut self.review, moves.end);
        mistakes.extend(review.mistakes.iter().filter(|mistake| mistake.index >= first_unchanged).cloned());
        remarks.extend(review.remarks.iter().filter(|remark| remark.index >= first_unchanged));
        // A foul in a lost position changes nothing.
        let last_mistake =
            mistakes.iter().rfind(|mistake| mistake.before != Value::Lose).map(|mistake| mistake.index);
        review.deciding = last_mistake.filter(|index| has_one_result(&review.values[index + 1..]));
        review.turning_point = review.deciding;
        (review.mistakes, review.remarks) = (mistakes, remarks);
    }
}

/// Whether the values of consecutive positions all prove the same result.
fn has_one_result(values: &[Value]) -> bool {
    values.array_windows().all(|&[value, next]| value != Value::Unknown && value == next.reversed())
}
