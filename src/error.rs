//! What can go wrong, in words for people and as a code for programs.

use crate::game::FoulKind;
use crate::printable::is_unprintable;

/// Why a call was refused. A refused call changes nothing.
///
/// ```
/// use tic_tac_toe::Game;
///
/// let mut game: Game = "3x3x3:b2".parse()?;
/// let error = game.play(4).unwrap_err();
/// assert_eq!(error.code(), "CELL_TAKEN");
/// assert_eq!(error.to_string(), "that cell is already taken");
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A value of the wrong kind, or out of range. The text says which, and what is allowed.
    #[error("{0}")]
    InvalidArgument(String),
    /// Text that is not a position.
    ///
    /// ```
    /// use tic_tac_toe::{Error, Game, PositionFault};
    ///
    /// let error = "3x3x3:b2,b2".parse::<Game>().unwrap_err();
    /// assert!(matches!(error, Error::InvalidPosition { fault: PositionFault::Taken, .. }));
    /// ```
    #[error("\"{text}\" {fault}")]
    #[non_exhaustive]
    InvalidPosition {
        /// What is wrong.
        fault: PositionFault,
        /// The piece of the text that is wrong, shortened if long.
        text: String,
    },
    /// A move outside the board.
    #[error("that cell is off the board")]
    OffBoard,
    /// A move on a cell that holds a mark.
    #[error("that cell is already taken")]
    CellTaken,
    /// A move that renju forbids to Black.
    #[error("Black may not play there: it would be {0}")]
    Forbidden(FoulKind),
    /// A request for a cell to play, when the side to move [can only pass](crate::Game::must_pass).
    #[error("Black has no legal move, and must pass")]
    MustPass,
    /// An action that a [`Match`](crate::Match) does not allow now, or not to that player. The text says why.
    #[error("{0}")]
    OutOfTurn(&'static str),
    /// A move, or a request for one, after the end.
    #[error("the game is over")]
    GameOver,
    /// An undo before the first move.
    #[error("there is no move to undo")]
    NothingToUndo,
    /// A set-up in which both sides have a winning line.
    #[error("both sides have a winning line in the set-up")]
    BothWon,
    /// One pass more than a game may have.
    #[error("a game has at most 1,000 passes")]
    TooManyPasses,
    /// A request for a move or a verdict under [`Variant::Unknown`](crate::Variant::Unknown).
    #[error("the game's rule is not supported: choose another to judge it by")]
    UnknownRule,
    /// A request for a certificate that could not be finished.
    #[error("there is no certificate: {0}")]
    NoCertificate(#[from] CertificateFault),
    /// A certificate's checkpoint that could not be read or written. The text says which file, and why.
    #[error("{0}")]
    Checkpoint(String),
}

/// Why no certificate was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum CertificateFault {
    /// The engine proved no value, and no win could be worked out for the side that it favours.
    #[error("no proof was found")]
    NoProof,
    /// The position is a draw, under a rule whose draws have no certificates.
    #[error("the position is a draw, and in renju and caro only wins and losses have certificates")]
    DrawByRule,
    /// The position is a draw, with too many cells left to go through, and no pairing was found.
    #[error(
        "the position is a draw, but on so large a board only a pairing could show that, and none was found"
    )]
    NoPairing,
    /// The proof has too many steps.
    #[error("the proof is too large to write out")]
    TooLarge,
    /// The time ran out.
    #[error("the time ran out")]
    OutOfTime,
    /// The caller asked to stop.
    #[error("it was stopped")]
    Stopped,
}

/// What is wrong with the text of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, thiserror::Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum PositionFault {
    /// The board is not written as `ROWSxCOLUMNSxK`.
    #[error("is not a board: write ROWSxCOLUMNSxK, such as 3x3x3, or 15x15x5e for exactly five")]
    Board,
    /// Too few or too many rows or columns.
    #[error("is out of range: a board has 1 to 26 rows and columns")]
    Size,
    /// No line of that length fits the board.
    #[error("is out of range: a winning line is from 1 mark to the longer side")]
    ToWin,
    /// What follows the board is not a variant's letter, or `o`.
    #[error(
        "cannot follow the board: write the rule (e, r, c or ec), then o if O starts, then a colon and moves"
    )]
    Variant,
    /// The letters after the board are those of more than one rule.
    #[error(
        "is not one rule: write e for exactly K, r for renju, c for caro, or ec for caro with exactly five"
    )]
    MixedRules,
    /// Renju or caro has a winning line that is not five.
    #[error("is not a game: renju and caro are played with five in a row")]
    NeedsFive,
    /// A move is not the name of a cell.
    #[error("is not a cell: write a letter and a number, such as b2")]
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
    /// A move follows a forbidden one, which ended the game.
    #[error("comes after a forbidden move, by which Black lost")]
    AfterFoul,
    /// The text is longer than any position needs.
    #[error("is too long: a position has at most 16,384 bytes")]
    TooLong,
    /// Both sides have a winning line in the set-up.
    #[error("is impossible: both sides have a winning line")]
    BothWon,
    /// There are more passes than a game may have.
    #[error("is one too many: a game has at most 1,000 passes")]
    TooManyPasses,
}

impl Error {
    /// A name for the kind of error that stays the same in every release, such as `OFF_BOARD`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::InvalidArgument(_) => "INVALID_ARGUMENT",
            Self::InvalidPosition { .. } => "INVALID_POSITION",
            Self::OffBoard => "OFF_BOARD",
            Self::CellTaken => "CELL_TAKEN",
            Self::Forbidden(_) => "FORBIDDEN",
            Self::MustPass => "MUST_PASS",
            Self::OutOfTurn(_) => "OUT_OF_TURN",
            Self::GameOver => "GAME_OVER",
            Self::NothingToUndo => "NOTHING_TO_UNDO",
            Self::BothWon => "BOTH_WON",
            Self::TooManyPasses => "TOO_MANY_PASSES",
            Self::UnknownRule => "UNKNOWN_RULE",
            Self::NoCertificate(_) => "NO_CERTIFICATE",
            Self::Checkpoint(_) => "CHECKPOINT",
        }
    }

    pub(crate) fn must_be(name: &str, allowed: &str) -> Self {
        Self::InvalidArgument(format!("{name} must be {allowed}"))
    }
}

impl PositionFault {
    pub(crate) fn at(self, text: &str) -> Error {
        Error::InvalidPosition { fault: self, text: excerpt(text) }
    }
}

/// A text as a message may quote it: short, and unable to steer a terminal.
pub(crate) fn excerpt(text: &str) -> String {
    const SHOWN: usize = 24;
    let mut letters = text.chars().map(|letter| if is_unprintable(letter) { '\u{fffd}' } else { letter });
    let mut text: String = letters.by_ref().take(SHOWN).collect();
    if letters.next().is_some() {
        text.push('…');
    }
    text
}
