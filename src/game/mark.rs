//! The two players.

use std::fmt;
use std::str::FromStr;

use crate::error::Error;

/// A player's mark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize))]
pub enum Mark {
    /// The cross, which starts by default.
    #[default]
    X,
    /// The nought.
    O,
}

impl Mark {
    /// The opponent's mark.
    ///
    /// ```
    /// use tic_tac_toe::Mark;
    ///
    /// assert_eq!("o".parse(), Ok(Mark::O));
    /// assert_eq!(Mark::O.other().to_string(), "X");
    /// ```
    pub fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    pub(crate) fn as_str(self) -> &'static str {
        match self {
            Self::X => "X",
            Self::O => "O",
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.as_str())
    }
}

impl FromStr for Mark {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.trim() {
            "X" | "x" => Ok(Self::X),
            "O" | "o" => Ok(Self::O),
            _ => Err(Error::must_be("a mark", "X or O")),
        }
    }
}
