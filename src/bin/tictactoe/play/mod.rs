//! `tictactoe play`: round after round against the computer or a second person.

mod options;
mod players;
mod request;
mod round;
mod saving;
mod table;
mod texts;

pub use options::Options;
pub use table::run;
