//! What lies above a game when two players meet: their seats, Swap2, the clock, and the ways to end early.
//!
//! Nothing here reads the time. The caller says how much has passed, so the rules are the same in the page, in
//! the terminal and in tests.

mod clock;
mod notation;
mod opening;
mod play;
mod seat;

pub use clock::{Clock, TimeControl};
pub use opening::{Choice, Opening, Stage};
pub use play::{Action, Ending, Match};
pub use seat::Seat;
