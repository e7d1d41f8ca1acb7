//! What a player's games add up to.

use super::game::{GameSummary, PlayerResult};
use super::mistakes::{MistakeCount, add_up};

/// The totals of one player's games.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SummaryTotals {
    /// The results of all the games.
    pub all: ResultCounts,
    /// Those with Black.
    pub as_black: ResultCounts,
    /// Those with White.
    pub as_white: ResultCounts,
    /// How early the wins were decided, if any has a deciding move.
    pub wins_decided: Option<DecidedBy>,
    /// The same for the losses.
    pub losses_decided: Option<DecidedBy>,
    /// The player's own mistakes, the commonest kind first.
    pub mistakes: Vec<MistakeCount>,
}

/// How many games ended in each way for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize))]
#[non_exhaustive]
pub struct ResultCounts {
    /// The sum of the other four.
    pub games: usize,
    /// Games that the player won.
    pub wins: usize,
    /// Games that the opponent won.
    pub losses: usize,
    /// Games that were drawn.
    pub draws: usize,
    /// Games with no result.
    pub unfinished: usize,
}

/// How early some games were decided, in move numbers that count both sides' moves from 1. A game may have been
/// decided [earlier than is proven](super::Certainty), so each figure means "by that move".
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize))]
#[non_exhaustive]
pub struct DecidedBy {
    /// How many of the games have a deciding move. The figures are for those.
    pub games: usize,
    /// One was decided by this move.
    pub earliest: usize,
    /// At least half were decided by this move.
    pub median: usize,
    /// All were decided by this move.
    pub latest: usize,
}

impl SummaryTotals {
    /// Adds up games that are all told from the same player's side.
    pub fn new(games: &[GameSummary]) -> Self {
        Self {
            all: ResultCounts::of(games.iter()),
            as_black: ResultCounts::of(games.iter().filter(|game| game.is_black)),
            as_white: ResultCounts::of(games.iter().filter(|game| !game.is_black)),
            wins_decided: DecidedBy::of(games, PlayerResult::Win),
            losses_decided: DecidedBy::of(games, PlayerResult::Loss),
            mistakes: add_up(games.iter().flat_map(|game| game.mistakes.iter().copied())),
        }
    }
}

impl ResultCounts {
    fn of<'a>(games: impl Iterator<Item = &'a GameSummary> + Clone) -> Self {
        let count = |result| games.clone().filter(|game| game.result == result).count();
        Self {
            games: games.clone().count(),
            wins: count(PlayerResult::Win),
            losses: count(PlayerResult::Loss),
            draws: count(PlayerResult::Draw),
            unfinished: count(PlayerResult::Unfinished),
        }
    }
}

impl DecidedBy {
    fn of(games: &[GameSummary], result: PlayerResult) -> Option<Self> {
        let deciding = games.iter().filter(|game| game.result == result).filter_map(|game| game.deciding);
        let mut moves: Vec<_> = deciding.map(|deciding| deciding.index + 1).collect();
        moves.sort_unstable();
        let (&earliest, &latest) = (moves.first()?, moves.last()?);
        Some(Self { games: moves.len(), earliest, median: moves[(moves.len() - 1) / 2], latest })
    }
}
