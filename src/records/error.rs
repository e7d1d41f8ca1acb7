//! Why one game of a text could not be read.

use std::fmt;

use crate::error::{Error, excerpt};

/// A game that could not be read. It displays as `game 2, move 7: "h8" is already taken`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RecordError {
    /// The game's place in the text, from 1.
    pub number: usize,
    /// The move that is at fault, from 1, if it is a move.
    pub move_number: Option<usize>,
    /// What is wrong.
    pub fault: RecordFault,
    /// The piece of the text that is wrong, shortened if long.
    pub text: String,
    /// The encoding that was used, if the game's bytes are not valid in it. That is then the likely cause.
    pub encoding: Option<String>,
}

/// What is wrong with a game of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum RecordFault {
    /// The whole text is in none of the formats.
    #[error("is not move text, PlayOK, psq, SGF, RIF, a position or a link")]
    NoGame,
    /// The file is binary, or is in an encoding such as UTF-16 and has no byte-order mark to say so.
    #[error("is not text, or is in another encoding")]
    NotText,
    /// The file is a RenLib library, but its nodes cannot be read.
    #[error("is a RenLib library that is damaged, cut short or of a later version")]
    Library,
    /// The XML of a `.rif` is malformed or breaks off. The games before that are read.
    #[error("is where the XML is damaged or cut short, so nothing after it is read")]
    Xml,
    /// The board is unreadable, or out of range.
    #[error("is not a board of 1 to 26 rows and columns, with a known rule and a line that fits")]
    Board,
    /// The rule that was chosen is renju or caro, and the game's winning line is not five.
    #[error("is not five in a row, which renju and caro need")]
    NeedsFive,
    /// Something else stands where a move should.
    #[error("is not a move")]
    Move,
    /// A move or a set-up stone is outside the board.
    #[error("is off the board")]
    OffBoard,
    /// A cell is played twice.
    #[error("is already taken")]
    Taken,
    /// A move follows the end of the game.
    #[error("comes after the end of the game")]
    AfterEnd,
    /// A stone of a set-up is not a cell.
    #[error("sets up a stone that cannot be read")]
    SetUp,
    /// Both sides have a winning line in a set-up.
    #[error("sets up a position that both sides have won")]
    BothWon,
    /// The game has more nodes, passes or set-ups than the limits allow.
    #[error("passes the limit on the number of nodes, passes or set-ups")]
    TooLarge,
}

impl RecordFault {
    /// The fault of a move that the game refused.
    pub(super) fn of_move(refusal: &Error) -> Self {
        match refusal {
            Error::OffBoard => Self::OffBoard,
            Error::CellTaken => Self::Taken,
            Error::GameOver => Self::AfterEnd,
            Error::TooManyPasses => Self::TooLarge,
            _ => Self::Move,
        }
    }

    pub(super) fn at(self, text: &str) -> RecordError {
        RecordError { number: 1, move_number: None, fault: self, text: excerpt(text), encoding: None }
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if matches!(self.fault, RecordFault::NotText | RecordFault::Library) {
            return write!(out, "the file {}", self.fault);
        }
        write!(out, "game {}", self.number)?;
        if let Some(move_number) = self.move_number {
            write!(out, ", move {move_number}")?;
        }
        write!(out, ": \"{}\" {}", self.text, self.fault)?;
        match &self.encoding {
            Some(encoding) => {
                write!(out, "; the text is not valid {encoding}, so its encoding may be the cause")
            }
            None => Ok(()),
        }
    }
}

impl std::error::Error for RecordError {}
