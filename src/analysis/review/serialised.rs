//! A review as scripts see it. A [`Mistake`] is `Copy` and so holds no lines, but here it has both.

use serde::{Serialize, Serializer};

use super::{Mistake, MistakeKind, Remark, Review};
use crate::analysis::{Explanation, Reason};
use crate::engine::Value;

/// Where a game was won and lost.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "Review", missing_as_null))]
#[serde(rename = "Review")]
struct ReviewWithLines<'a> {
    /// The value of each position for its side to move, from the empty board to the last.
    values: &'a [Value],
    /// Each of those positions with its line, once the review has reached it.
    explanations: &'a [Option<Explanation>],
    /// The moves that gave something away, earliest first.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Mistake[]"))]
    mistakes: Vec<MistakeWithLines<'a>>,
    /// The index of the mistake at which the result last changed for good.
    deciding: Option<usize>,
    /// Praise and gentle notes on the other moves, earliest first.
    remarks: &'a [Remark],
}

/// A move that gave away the win or the game.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "Mistake", missing_as_null))]
#[serde(rename = "Mistake", rename_all = "camelCase")]
struct MistakeWithLines<'a> {
    index: usize,
    /// If this is unknown, `better` held only as far as the search saw.
    before: Value,
    after: Value,
    better: usize,
    kind: MistakeKind,
    /// The length of the win that was missed, or else of the one that was allowed.
    plies: Option<usize>,
    exact: bool,
    /// What a hint would say for `better`.
    reason: Reason,
    /// Starts with the opponent's reply.
    refutation: &'a [usize],
    /// Starts with `better`.
    better_line: &'a [usize],
}

impl Serialize for Review {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let with_lines = |mistake| {
            let &Mistake { index, before, after, better, kind, plies, exact, reason } = mistake;
            let (refutation, better_line) = (self.refutation(mistake), self.better_line(mistake));
            MistakeWithLines {
                index,
                before,
                after,
                better,
                kind,
                plies,
                exact,
                reason,
                refutation,
                better_line,
            }
        };
        let Self { values, explanations, mistakes, deciding, remarks } = self;
        let mistakes = mistakes.iter().map(with_lines).collect();
        ReviewWithLines { values, explanations, mistakes, deciding: *deciding, remarks }.serialize(serializer)
    }
}
