//! A move that gave away the win or the game.

use crate::analysis::threats::fork_cells;
use crate::analysis::{Explanation, ForbiddenBlock, Reason};
use crate::engine::Value;
use crate::game::{FoulKind, Game};

/// A move that gave away the win or the game.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Mistake {
    /// Its place in the game's history.
    pub index: usize,
    /// The value for the mover before it. If this is unknown, `better` held only as far as the search saw.
    /// Only before a foul can it be a loss, and `better` is then the longest defence.
    pub before: Value,
    /// The value for the mover after it, which is always proven.
    pub after: Value,
    /// A move that keeps the value `before`. Where that is unknown, it has survived a search at least as
    /// long as the one that refuted the move played, or else of eight times the limits.
    pub better: usize,
    /// What went wrong.
    pub kind: MistakeKind,
    /// The length of the win that was missed, or else of the one allowed, from the winner's first move.
    /// A foul allows a win of length 0.
    pub plies: Option<usize>,
    /// Whether `plies` is the quickest win against the longest defence. If not, it is a proven upper bound.
    pub exact: bool,
    /// In renju, if that win ends on a cell that Black may not block.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forbidden_block: Option<ForbiddenBlock>,
    /// If the move was a foul, which.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub foul: Option<FoulKind>,
    /// What a hint would say for `better`.
    pub reason: Reason,
    /// The best play after the mistake, starting with the opponent's reply.
    pub refutation: Vec<usize>,
    /// The best play in place of the mistake, starting with `better`.
    pub better_line: Vec<usize>,
}

/// What went wrong. Of those that are true, it is the first listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum MistakeKind {
    /// The move is forbidden in renju, and lost the game at once. Only a record can have one.
    Foul,
    /// The mover had a forced win.
    MissedWin,
    /// The opponent can now complete a line.
    MissedBlock,
    /// The opponent can now win with a move that threatens two wins at once.
    AllowedFork,
    /// The opponent now has a longer forced win.
    AllowedWin,
}

impl Mistake {
    /// The mistake of going from `game` to `next`. `before` and `after` explain those two positions.
    pub(super) fn new(game: &Game, next: &Game, before: &Explanation, after: &Explanation) -> Self {
        let (better, foul) = (before.variation[0], next.foul().map(|foul| foul.kind));
        let win = if before.value == Value::Win { before } else { after };
        let kind = match before.value {
            _ if foul.is_some() => MistakeKind::Foul,
            Value::Win => MistakeKind::MissedWin,
            _ => MistakeKind::of_loss(next),
        };
        Self {
            index: game.ply(),
            before: before.value,
            after: after.value.reversed(),
            better,
            kind,
            plies: win.plies,
            exact: win.exact,
            forbidden_block: win.forbidden_block,
            foul,
            reason: Reason::of(game, better, before.value),
            refutation: after.variation.clone(),
            better_line: before.variation.clone(),
        }
    }
}

impl MistakeKind {
    /// For the move that has just given the side to move a forced win.
    fn of_loss(game: &Game) -> Self {
        let (winner, loser) = (game.turn(), game.turn().other());
        // A fork wins only if the loser has no line to complete first.
        let wins = |fork| game.after(fork).winning_cells(loser).next().is_none();
        if game.winning_cells(winner).next().is_some() {
            Self::MissedBlock
        } else if fork_cells(game, winner).into_iter().any(wins) {
            Self::AllowedFork
        } else {
            Self::AllowedWin
        }
    }
}
