//! One game of a file, with what the file says about it.

use std::str::FromStr;

use super::error::{RecordError, RecordFault};
use crate::error::Error;
use crate::game::{Game, Mark, Rules};

/// A way to write a game down. It parses from `position`, `moves`, `playok`, `psq` or `sgf`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum RecordFormat {
    /// A position such as `3x3x3:b2,a1`, or a link that holds one.
    Position,
    /// Move text, such as `h8i9j10`.
    Moves,
    /// PlayOK's tags and numbered moves. It is read, and not written.
    PlayOk,
    /// Piskvork's `.psq`.
    Psq,
    /// The Smart Game Format.
    Sgf,
}

impl FromStr for RecordFormat {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.trim().to_ascii_lowercase().as_str() {
            "position" => Ok(Self::Position),
            "moves" => Ok(Self::Moves),
            "playok" => Ok(Self::PlayOk),
            "psq" => Ok(Self::Psq),
            "sgf" => Ok(Self::Sgf),
            _ => Err(Self::refusal()),
        }
    }
}

impl RecordFormat {
    pub(super) fn refusal() -> Error {
        Error::must_be("a format to write", "sgf, psq, moves or position")
    }
}

/// A choice that the reader had to make, and that the player should hear of. It displays as a clause.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Notice {
    /// The record has no size, and no board was given.
    #[error("no size is given, so 15x15 is assumed")]
    AssumedSize,
    /// The record names a rule that this library lacks.
    #[error("the rule \"{rule}\" is not supported, so the game is read as freestyle")]
    OtherRule {
        /// As the record has it, shortened if long.
        rule: String,
    },
    /// Lines of move text, which might each have been a game, make one legal game together.
    #[error("the lines are read as one game; a blank line would part them")]
    JoinedLines,
    /// A name or a comment holds U+FFFD, so its bytes were decoded with the wrong encoding.
    #[error("a name or a comment has letters in another encoding")]
    Undecoded,
}

/// A game, with its players and comments. The black stones are X's.
///
/// What was read has no control characters, apart from the line breaks of a comment.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The game. Its cells have the names that club players give them, who draw row 1 at the bottom.
    pub game: Game,
    /// Its place among the games of the text, from 1. Those that could not be read count too.
    pub number: usize,
    /// The format that it was read from.
    pub format: RecordFormat,
    /// The name of X's player, or nothing.
    pub x: String,
    /// The name of O's player, or nothing.
    pub o: String,
    /// As the record has it, or nothing.
    pub date: String,
    /// The comment on the position after as many moves as its index. The list ends with the last comment.
    pub comments: Vec<String>,
    /// What the player should hear about the reading.
    pub notices: Vec<Notice>,
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Self {
            game,
            number: 1,
            format: RecordFormat::Position,
            x: String::new(),
            o: String::new(),
            date: String::new(),
            comments: Vec::new(),
            notices: Vec::new(),
        }
    }
}

impl Record {
    /// An empty board, for X to start.
    pub(super) fn on(rules: Rules) -> Self {
        Game::new(rules, Mark::X).into()
    }

    /// The same, for a record that has no size.
    pub(super) fn on_chosen(board: Option<Rules>) -> Self {
        let mut record = Self::on(board.unwrap_or(Rules::GOMOKU));
        if board.is_none() {
            record.notices.push(Notice::AssumedSize);
        }
        record
    }

    /// Plays the cell that was `written`, or says why that could not be done.
    pub(super) fn play(&mut self, cell: Result<usize, Error>, written: &str) -> Result<(), RecordError> {
        let fault = match cell.and_then(|cell| self.game.play(cell)) {
            Ok(_) => return Ok(()),
            Err(Error::OffBoard) => RecordFault::OffBoard,
            Err(Error::CellTaken) => RecordFault::Taken,
            Err(Error::GameOver) => RecordFault::AfterEnd,
            Err(_) => RecordFault::Move,
        };
        Err(self.refuse(fault, written))
    }

    /// A fault in what would be the next move.
    pub(super) fn refuse(&self, fault: RecordFault, written: &str) -> RecordError {
        RecordError { move_number: Some(self.game.moves().len() + 1), ..fault.at(written) }
    }

    pub(super) fn has_undecoded_text(&self) -> bool {
        let is_undecoded = |text: &String| text.chars().any(|letter| letter == char::REPLACEMENT_CHARACTER);
        is_undecoded(&self.x)
            || is_undecoded(&self.o)
            || is_undecoded(&self.date)
            || self.comments.iter().any(is_undecoded)
    }
}
