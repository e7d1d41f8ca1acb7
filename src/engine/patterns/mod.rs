//! Line patterns and threats, which a board keeps up to date move by move.
//!
//! The names are gomoku's, and hold for any length of winning line: a *five* wins, a *four* is one mark
//! short of a win, and a *three* is two short. A *fork* makes fours that no move can stop. That takes two
//! at once, except in renju, where one is enough if Black's block is forbidden.

mod board;
mod change_log;
mod classifier;
mod defences;
mod fouls;
mod grid;
mod line;
mod pattern;
mod threat_status;
mod threats;

pub use board::{Board, most_plies};
pub use pattern::{CellPatterns, Pattern};
pub use threat_status::ThreatStatus;
