//! Praise and gentle notes, for moves that were not mistakes.

use crate::analysis::{Explanation, Threats, threats};
use crate::engine::Value;
use crate::game::{Game, GameState};

/// Something worth saying of a move that was not a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize))]
#[non_exhaustive]
pub struct Remark {
    /// Its place in the game's history.
    pub index: usize,
    /// What there is to say.
    pub kind: RemarkKind,
    /// Whether that is praise. If not, the explanation of the position before the move has a better line.
    pub praise: bool,
}

/// What there is to say of a move. Of those that are true, it is the first listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum RemarkKind {
    /// It still wins, but another move is proven to win sooner.
    SlowWin,
    /// There was a forced win, and after this move nothing is proven.
    MissedWin,
    /// It begins the forced win, longer than one move, that the opponent's mistake had just allowed.
    FoundWin,
    /// It threatens two wins at once.
    Fork,
    /// It makes a four that renju forbids Black to block.
    BlockIsForbidden,
    /// Every other move is proven to lose, and it is more than a plain block.
    OnlyDefence,
    /// It stops a line or a fork.
    Block,
}

/// What is known of a move that was not a mistake.
pub(super) struct Evidence<'a> {
    /// The game once the move is made.
    pub(super) next: &'a Game,
    pub(super) before: &'a Explanation,
    pub(super) after: &'a Explanation,
    pub(super) follows_mistake: bool,
    pub(super) is_only_defence: bool,
}

impl Remark {
    /// What there is to say of a move, if anything. A pass gets no remark.
    pub(super) fn of(evidence: Evidence) -> Option<Self> {
        evidence.next.history().last()?.cell()?;
        let (index, kind) = (evidence.next.ply() - 1, RemarkKind::of(evidence)?);
        Some(Self { index, kind, praise: !matches!(kind, RemarkKind::SlowWin | RemarkKind::MissedWin) })
    }
}

impl RemarkKind {
    fn of(Evidence { next, before, after, follows_mistake, is_only_defence }: Evidence) -> Option<Self> {
        let Threats { blocks, stops_fork, is_fork, forbidden_block, .. } = threats(next);
        // The soonest that the move played can win. An upper bound says nothing of that, but the threats do.
        let fewest_plies = match after.plies {
            Some(plies) if after.exact => plies + 1,
            _ if is_fork || forbidden_block.is_some() => 3,
            _ => 5,
        };
        match (before.value, after.value.reversed()) {
            (Value::Lose, _) | (_, Value::Lose) => None,
            _ if next.state() != GameState::InProgress => None,
            (_, Value::Win) if before.plies.is_some_and(|plies| plies < fewest_plies) => Some(Self::SlowWin),
            (Value::Win, Value::Unknown) => Some(Self::MissedWin),
            (_, Value::Win) if follows_mistake => Some(Self::FoundWin),
            (_, Value::Win) if is_fork => Some(Self::Fork),
            (_, Value::Win) if forbidden_block.is_some() => Some(Self::BlockIsForbidden),
            _ if is_only_defence => Some(Self::OnlyDefence),
            _ if blocks || stops_fork => Some(Self::Block),
            _ => None,
        }
    }
}
