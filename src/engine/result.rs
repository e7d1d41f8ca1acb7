//! What a search has found about one position.

use super::value::Value;
use crate::game::Game;

/// What a search has found about one position, for its side to move.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct SearchResult {
    /// Which position it is about: the one after this many moves and passes of the game.
    pub ply: usize,
    /// What is proven.
    pub value: Value,
    /// The deepest iteration that was finished, in plies. It is 0 for the exact solver, which has none.
    pub depth: u32,
    /// Where nothing is proven, an estimate: above 0 if the side to move seems better.
    /// Its scale may change with any release.
    pub score: Option<i32>,
    /// For a win or a loss, the most plies that the winner needs. The exact solver gives none.
    pub distance: Option<usize>,
    /// The principal variation, as cells: the best move, and the play that is expected after it.
    /// It is legal and never empty. With a distance it is no longer than that, and ends the game unless
    /// the engine has had to forget a step. The exact solver and the opening book give one move. A pass that renju forces is left
    /// out, as [`Game::play`] makes it, but counts in the distance.
    pub variation: Vec<usize>,
    /// Whether the value is unknown, but the best move is proven not to lose.
    #[serde(skip)]
    pub(crate) is_safe: bool,
}

impl SearchResult {
    /// A value and a move, with no line behind them.
    pub(crate) fn of_move(game: &Game, value: Value, cell: usize) -> Self {
        Self::of_line(game, value, vec![cell])
    }

    pub(super) fn of_line(game: &Game, value: Value, variation: Vec<usize>) -> Self {
        Self { ply: game.ply(), value, depth: 0, score: None, distance: None, variation, is_safe: false }
    }

    /// The same for the position before, whose move the caller may add to the line.
    pub(super) fn one_ply_earlier(self) -> Self {
        Self {
            ply: self.ply - 1,
            value: self.value.reversed(),
            score: self.score.map(|score| -score),
            distance: self.distance.map(|plies| plies + 1),
            is_safe: false,
            ..self
        }
    }

    /// The cell to play: one that keeps the value, or else the engine's guess.
    pub fn best_move(&self) -> usize {
        self.variation[0]
    }
}
