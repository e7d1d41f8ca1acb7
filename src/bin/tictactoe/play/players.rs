//! What the two players are called. They are told apart as `--as` and `--first` name them, as X and O, also in
//! games where they change marks.

use std::fmt::{self, Display, Formatter};

use tic_tac_toe::Mark;

use super::options::Options;

/// A player's name. It displays as the start of a sentence.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Name {
    Mark(Mark),
    You,
    Computer,
    Numbered(u8),
}

impl Name {
    pub fn of(player: Mark, options: &Options) -> Self {
        match (options.has_fixed_marks(), options.two_players) {
            (true, _) => Self::Mark(player),
            (false, true) => Self::Numbered(if player == Mark::X { 1 } else { 2 }),
            (false, false) if player == options.mark => Self::You,
            (false, false) => Self::Computer,
        }
    }

    /// The name with a regular verb: `You resign`, or `O resigns`.
    pub fn does(self, verb: &str) -> String {
        format!("{self} {verb}{}", if self == Self::You { "" } else { "s" })
    }
}

impl Display for Name {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Mark(mark) => mark.fmt(out),
            Self::You => out.write_str("You"),
            Self::Computer => out.write_str("The computer"),
            Self::Numbered(number) => write!(out, "Player {number}"),
        }
    }
}
