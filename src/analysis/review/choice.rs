//! Whether the colour that a player took in Swap2 was the better one.

use crate::analysis::{Estimate, Explanation, Lean};
use crate::contest::{Choice, Seat};
use crate::engine::Value;

/// What a review makes of the choice of colour in Swap2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ChoiceReview {
    /// The stones on the board at the choice, 3 or 5. It is also that position's index in the review.
    pub stones: usize,
    /// Who chose.
    pub chooser: Seat,
    /// Whether the chooser took Black.
    pub takes_black: bool,
    /// How the colour taken compares with the other.
    pub verdict: ChoiceVerdict,
    /// Whether the verdict is proven. If not, it follows from `estimate`, and must be worded as an estimate.
    pub proven: bool,
    /// Where nothing is proven, the chance for the colour taken.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
    pub estimate: Option<Estimate>,
}

/// How the colour taken compares with the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize))]
#[serde(rename_all = "camelCase")]
pub enum ChoiceVerdict {
    /// It wins by force, or it seems better.
    Right,
    /// It loses by force, or it seems worse.
    Wrong,
    /// The position is a draw, or its estimate [leans](Lean::Even) neither way.
    Even,
}

impl ChoiceReview {
    /// `for_white` explains the position at the choice, in which White is always to move.
    pub(super) fn new(choice: Choice, for_white: &Explanation) -> Self {
        let Choice { chooser, takes_black } = choice;
        let (mut value, mut estimate) = (for_white.value, for_white.estimate);
        if takes_black {
            (value, estimate) = (value.reversed(), estimate.map(Estimate::reversed));
        }
        let verdict = match (value, estimate.map(Estimate::lean)) {
            (Value::Win, _) | (_, Some(Lean::Better | Lean::MuchBetter)) => ChoiceVerdict::Right,
            (Value::Lose, _) | (_, Some(Lean::Worse | Lean::MuchWorse)) => ChoiceVerdict::Wrong,
            _ => ChoiceVerdict::Even,
        };
        let (stones, proven) = (choice.stones(), value != Value::Unknown);
        Self { stones, chooser, takes_black, verdict, proven, estimate }
    }
}
