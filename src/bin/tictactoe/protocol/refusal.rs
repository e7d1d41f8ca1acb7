//! Why a command gets `ERROR`.

use crate::input::TooLong;

/// A refused command changes nothing.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Refusal {
    #[error("expected {0}")]
    Expected(&'static str),
    #[error("there is no board yet: send START first")]
    NotStarted,
    #[error("unsupported size: the sides are from 1 to 26, and the longer is at least 5")]
    Size,
    #[error("BEGIN needs an empty board")]
    NotEmpty,
    #[error("there is no stone on that cell")]
    NoStone,
    #[error(
        "rule {0} is not supported: send 0 for freestyle, 1 for exactly five, 4 for renju, or 8 or 9 for caro"
    )]
    Rule(u64),
    #[error("the continuous game is not supported: send 1 or 2 as a stone's owner")]
    ContinuousGame,
    #[error("max_memory is too small: the engine needs {0} bytes")]
    Memory(usize),
    #[error("the value of INFO {0} is not a whole number")]
    Setting(&'static str),
    #[error(transparent)]
    TooLong(#[from] TooLong),
    #[error(transparent)]
    Game(#[from] tic_tac_toe::Error),
}
