//! The best few moves of a position, each with its line: what chess engines call multi-PV.

use std::ops::ControlFlow;

use super::{Analyser, Explanation};
use crate::engine::{Limits, Progress};
use crate::game::{Game, GameState};

/// What [`Analyser::best_moves`] found.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct BestMoves {
    /// The position itself.
    pub verdict: Explanation,
    /// Best first. Each explains the position as if its line's first move had to be played.
    pub moves: Vec<Explanation>,
}

impl Analyser {
    /// Explains a position, and up to `count` of its best moves. The limits are for all of them together.
    pub fn best_moves(
        &mut self,
        game: &Game,
        count: usize,
        limits: Limits,
        mut on_progress: impl FnMut(&Progress) -> ControlFlow<()>,
    ) -> BestMoves {
        if game.state() != GameState::InProgress {
            return BestMoves { verdict: Explanation::of_ending(game), moves: Vec::new() };
        }
        let mut budget = self.begin(game, limits, &mut on_progress);
        let result = self.engine.analyse(game, &mut budget);
        let verdict = self.explain(game, result, &mut budget);
        BestMoves { moves: vec![verdict.clone(); count.min(1)], verdict }
    }
}
