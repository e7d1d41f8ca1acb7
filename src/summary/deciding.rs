//! The move that decided a game, and how sure that is.

use super::theme::MistakeTheme;
use crate::analysis::Review;
use crate::engine::Value;
use crate::game::{Game, Mark};

/// The move after which a game's result is proven. It is the review's deciding mistake, or else its
/// [turning point](Review::turning_point).
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct DecidingMove {
    /// Its place in the game's history, from 0.
    pub index: usize,
    /// The cell that was played, unless the move was a pass.
    pub played: Option<usize>,
    /// Whether the player made it. If not, the opponent did.
    pub is_own: bool,
    /// What went wrong. There is none where no move was found to be better.
    pub kind: Option<MistakeTheme>,
    /// The better move, if it has a kind. It is proven to be better only if `certainty` says so.
    pub better: Option<usize>,
    /// Whether the game may have been decided earlier.
    pub certainty: Certainty,
}

/// How sure it is that a game was still open before its deciding move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize))]
#[serde(rename_all = "camelCase")]
pub enum Certainty {
    /// The better move is proven to give a better result.
    Proven,
    /// The better move held as far as the search saw.
    Probable,
    /// The game may well have been lost earlier: the better move looks lost too, or none was found.
    AtTheLatest,
    /// The game is proven lost from its start, or from Swap2's choice of colour. This was the loser's first move.
    LostFromStart,
}

impl DecidingMove {
    /// `stones` is the number of the opening's stones.
    pub(super) fn of(game: &Game, stones: usize, player: Mark, review: &Review) -> Option<Self> {
        let index = review.turning_point?;
        let mistake = review.mistakes.iter().find(|mistake| mistake.index == index);
        let certainty = match mistake.map(|mistake| mistake.before) {
            Some(Value::Win | Value::Draw) => Certainty::Proven,
            Some(Value::Unknown) if !review.looks_lost(index) => Certainty::Probable,
            _ if review.lost_since().is_some_and(|since| since <= stones) => Certainty::LostFromStart,
            _ => Certainty::AtTheLatest,
        };
        Some(Self {
            index,
            played: game.history().get(index)?.cell(),
            is_own: game.turn_at(index) == player,
            kind: mistake.map(|mistake| MistakeTheme::of(game, mistake)),
            better: mistake.map(|mistake| mistake.better),
            certainty,
        })
    }
}
