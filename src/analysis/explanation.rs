//! A value with the line behind it.

use super::{Analyser, Estimate};
use crate::engine::{Budget, SearchResult, Value};
use crate::game::Game;

/// What a position is worth to its side to move, and the line that shows why.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Explanation {
    /// What is proven.
    pub value: Value,
    /// For a win or a loss, the moves of both sides until the end.
    pub plies: Option<usize>,
    /// Whether `plies` is the quickest win against the longest defence. If not, it is a proven upper bound.
    pub exact: bool,
    /// The line, as cells, with the best move first. It is legal, and empty only after the end. For a win or
    /// a loss it ends on the winning move: after `plies` moves if that is exact, and otherwise no later.
    pub variation: Vec<usize>,
    /// Where nothing is proven, the chance for the side to move.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
    pub estimate: Option<Estimate>,
}

impl Explanation {
    /// For a game that has ended.
    pub(super) fn of_ending(game: &Game) -> Self {
        let value = Value::of(game.result(game.turn()));
        let is_decisive = value != Value::Draw;
        Self {
            value,
            plies: is_decisive.then_some(0),
            exact: is_decisive,
            variation: Vec::new(),
            estimate: None,
        }
    }
}

impl Analyser {
    /// Explains what a search found about a game in progress. The line starts with the result's move, unless
    /// another is found to win sooner or to lose later.
    pub(super) fn explain(
        &mut self,
        _game: &Game,
        result: SearchResult,
        _budget: &mut Budget,
    ) -> Explanation {
        let SearchResult { value, distance, variation, score, .. } = result;
        let estimate = (value == Value::Unknown).then(|| Estimate::of_score(score.unwrap_or(0)));
        Explanation { value, plies: distance, exact: false, variation, estimate }
    }
}
