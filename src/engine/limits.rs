//! How much thinking a caller allows.

use std::time::Duration;

/// How long `best` and an analysis think, unless told otherwise.
pub const DEFAULT_TIME: Duration = Duration::from_secs(1);
/// The longest that anything thinks about one position. A longer time is cut to this.
pub const MAX_TIME: Duration = Duration::from_secs(3_600);

/// The most threads that one search uses. A larger number is cut to this.
pub const MAX_THREADS: usize = 64;

/// When a search must stop: at the first limit that it reaches. The default is one second, and no other.
///
/// ```
/// use tic_tac_toe::{Limits, MAX_TIME};
///
/// // With no clock to race, a search repeats exactly.
/// let limits = Limits::default().with_time(MAX_TIME).with_nodes(50_000);
/// assert_eq!((limits.nodes, limits.depth), (Some(50_000), None));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The most time. A game with at most nine empty cells ignores it, since that is solved in a millisecond.
    pub time: Duration,
    /// The most positions to search.
    pub nodes: Option<u64>,
    /// The deepest iteration, in plies. Likely and forced lines are followed further.
    /// The exact solver reads to the end of the game, so it runs only if this covers every empty cell.
    pub depth: Option<u32>,
}

impl Limits {
    /// Sets [`time`](Self::time).
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        Self { time, ..self }
    }

    /// Sets [`nodes`](Self::nodes).
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Sets [`depth`](Self::depth).
    #[must_use]
    pub fn with_depth(self, depth: u32) -> Self {
        Self { depth: Some(depth), ..self }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: DEFAULT_TIME, nodes: None, depth: None }
    }
}
