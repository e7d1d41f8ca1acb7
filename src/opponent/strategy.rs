//! How each level chooses its move. The numbers space the levels evenly on 15×15, as `benches/levels.rs` shows.

use super::Level;
use super::scan::Attention;
use super::swap2::Effort;

/// The nodes for a glance at one opening.
const GLANCE_NODES: u64 = 100;
const MOST_CANDIDATES: usize = 64;

pub(super) enum Strategy {
    Classic,
    Easy,
    /// Counts the marks in the windows that it notices.
    Scan(Attention),
    /// Follows the network, but may prefer a move that is up to 2^`noise_bits` times less likely.
    Policy {
        noise_bits: u32,
    },
    /// The whole engine, for so many nodes. No clock has a say, so a seed repeats it.
    Search {
        nodes: u32,
    },
    /// The whole engine, within the caller's limits.
    TimedSearch,
}

impl Strategy {
    pub(super) fn of(level: Level) -> Self {
        let scan = |min_marks, lapse_percent| {
            Self::Scan(Attention { min_marks, lapse_percent, is_one_sided: level == Level::Beginner })
        };
        match level {
            Level::Classic => Self::Classic,
            Level::Beginner => scan(3, 95),
            Level::Easy => Self::Easy,
            Level::Relaxed => scan(3, 82),
            Level::Casual => scan(2, 76),
            Level::Fair => scan(2, 54),
            Level::Keen => scan(1, 33),
            Level::Steady => scan(1, 11),
            Level::Careful => scan(0, 0),
            Level::Medium => Self::Policy { noise_bits: 10 },
            Level::Clever => Self::Search { nodes: 8 },
            Level::Tricky => Self::Search { nodes: 48 },
            Level::Sharp => Self::Search { nodes: 150 },
            Level::Tough => Self::Search { nodes: 380 },
            Level::Hard => Self::Search { nodes: 1_400 },
            Level::Master => Self::Search { nodes: 3_600 },
            Level::Champion => Self::Search { nodes: 11_000 },
            Level::Grandmaster => Self::Search { nodes: 36_000 },
            Level::Best => Self::TimedSearch,
        }
    }

    /// A player that overlooks lines also misjudges openings, and one that searches gives them a few moves' work.
    pub(super) fn effort_in_swap2(&self) -> Effort {
        let glance =
            |candidates, error| Effort { candidates, nodes: GLANCE_NODES * candidates as u64, error };
        match *self {
            Self::Classic | Self::Easy => glance(3, 360),
            Self::Scan(attention) => glance(3, 4 * u32::from(attention.lapse_percent)),
            Self::Policy { .. } => glance(8, 0),
            Self::Search { nodes } => {
                let least = glance((nodes as usize / 100).clamp(12, MOST_CANDIDATES), 0);
                Effort { nodes: least.nodes + 3 * u64::from(nodes), ..least }
            }
            Self::TimedSearch => Effort { candidates: MOST_CANDIDATES, nodes: u64::MAX, error: 0 },
        }
    }
}
