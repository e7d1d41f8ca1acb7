//! One player's games, summed up from their reviews. Nothing here searches.

mod deciding;
mod game;
mod mistakes;
mod name;
mod players;
mod theme;
mod totals;

pub use deciding::{Certainty, DecidingMove};
pub use game::{GameSummary, PlayerResult};
pub use mistakes::MistakeCount;
pub use players::{Player, PlayerError, find_player, players, side_of};
pub use theme::MistakeTheme;
pub use totals::{DecidedBy, ResultCounts, SummaryTotals};
