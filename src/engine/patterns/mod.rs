//! Line patterns and threats, which a board keeps up to date move by move.
//!
//! The names are gomoku's, and hold for any length of winning line: a *five* wins, a *four* is one mark
//! short of a win, and a *three* is two short. A *fork* makes two fours at once, which one move cannot
//! both block.

mod board;
mod change_log;
mod classifier;
mod grid;
mod line;
mod pattern;
mod threat_status;
mod threats;

pub use board::Board;
pub use pattern::{CellPatterns, Pattern};
pub use threat_status::ThreatStatus;
