//! Why one game of a text could not be read.

use std::fmt;

use crate::error::excerpt;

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
}

/// What is wrong with a game of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum RecordFault {
    /// The whole text is in none of the formats.
    #[error("is not move text, PlayOK, psq, SGF, a position or a link")]
    NoGame,
    /// The board is unreadable, or out of range.
    #[error("is not a board of 1 to 26 rows and columns, with a known rule and a line that fits")]
    Board,
    /// Something else stands where a move should.
    #[error("is not a move")]
    Move,
    /// A move is outside the board.
    #[error("is off the board")]
    OffBoard,
    /// A cell is played twice.
    #[error("is already taken")]
    Taken,
    /// A move follows the end of the game.
    #[error("comes after the end of the game")]
    AfterEnd,
    /// A side moves twice running, or its opponent has passed.
    #[error("is out of turn")]
    OutOfTurn,
    /// SGF's set-up stones are not as many as the two sides could have played, or one is taken off.
    #[error("has set-up stones that cannot be taken as alternating moves")]
    SetUp,
    /// An SGF game lacks a closing bracket.
    #[error("is cut short: a closing bracket is missing")]
    CutShort,
}

impl RecordFault {
    #[cold]
    pub(super) fn at(self, text: &str) -> RecordError {
        RecordError { number: 1, move_number: None, fault: self, text: excerpt(text) }
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "game {}", self.number)?;
        if let Some(move_number) = self.move_number {
            write!(out, ", move {move_number}")?;
        }
        write!(out, ": \"{}\" {}", self.text, self.fault)
    }
}

impl std::error::Error for RecordError {}
