//! What a mistake can teach.

use crate::analysis::{Mistake, MistakeKind, threats};
use crate::game::Game;

/// A [kind of mistake](MistakeKind), told more finely. Nearly every mistake of a club player allows a long forced
/// win, so those are told apart by what the move itself did. Of the themes that are true, it is the first listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum MistakeTheme {
    /// The move is forbidden in renju.
    Foul,
    /// The mover had a forced win.
    MissedWin,
    /// The opponent can now complete a line.
    MissedBlock,
    /// The opponent can now win with a fork.
    AllowedFork,
    /// The move stopped a threat, such as an open three, but on a cell that loses.
    LosingBlock,
    /// The move made a threat of its own, and loses.
    LosingAttack,
    /// The move neither stopped a threat nor made one, and the opponent now has a forced win.
    AllowedWin,
}

impl MistakeTheme {
    /// The theme of one of a game's mistakes.
    pub fn of(game: &Game, mistake: &Mistake) -> Self {
        match mistake.kind {
            MistakeKind::Foul => Self::Foul,
            MistakeKind::MissedWin => Self::MissedWin,
            MistakeKind::MissedBlock => Self::MissedBlock,
            MistakeKind::AllowedFork => Self::AllowedFork,
            MistakeKind::AllowedWin => match threats(&game.rewound(mistake.index + 1)) {
                did if did.blocks || did.stops_fork => Self::LosingBlock,
                did if !did.wins.is_empty() || !did.forks.is_empty() => Self::LosingAttack,
                _ => Self::AllowedWin,
            },
        }
    }
}
