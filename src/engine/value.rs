//! What a position is worth.

use std::fmt;

use crate::game::Outcome;

/// The result for the side to move if both sides play perfectly. Anything but unknown is proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize))]
#[serde(rename_all = "lowercase")]
pub enum Value {
    /// It can force a win.
    Win,
    /// Neither side can force a win.
    Draw,
    /// The opponent can force a win.
    Lose,
    /// No proof was found in time.
    Unknown,
}

impl Value {
    /// The same position's value for the other side.
    pub(crate) fn reversed(self) -> Self {
        match self {
            Self::Win => Self::Lose,
            Self::Lose => Self::Win,
            same => same,
        }
    }

    pub(crate) fn of(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Win => Self::Win,
            Outcome::Draw => Self::Draw,
            Outcome::Lose => Self::Lose,
            Outcome::NotEnd => Self::Unknown,
        }
    }
}

/// ```
/// use tic_tac_toe::{AnalysisOptions, Game, Value, analyse};
///
/// assert_eq!(analyse(&Game::default(), AnalysisOptions::default()).value, Value::Draw);
/// assert_eq!(Value::Draw.to_string(), "draw");
/// ```
impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(match self {
            Self::Win => "win",
            Self::Draw => "draw",
            Self::Lose => "lose",
            Self::Unknown => "unknown",
        })
    }
}
