//! The names of the levels.

use std::fmt;
use std::str::FromStr;

use crate::error::Error;
use crate::game::Rules;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Plays near the action and takes a win that it has, but often misses a threat.
    Easy,
    /// Wins if it can, else blocks a win, else takes the first free cell.
    Classic,
    /// Never misses a win or a block, and looks a little ahead.
    Medium,
    /// A strong player that answers at once.
    Hard,
    /// The full engine, perfect wherever it finds a proof.
    Best,
}

impl Level {
    /// Every level, in the order of a menu.
    pub const ALL: &[Self] = &[Self::Easy, Self::Classic, Self::Medium, Self::Hard, Self::Best];

    /// `classic` for ordinary tic-tac-toe, and `medium` on other boards.
    ///
    /// ```
    /// use tic_tac_toe::{Level, Rules};
    ///
    /// assert_eq!("Best".parse(), Ok(Level::Best));
    /// assert_eq!(Level::default_for(Rules::default()).to_string(), "classic");
    /// assert_eq!(Level::ALL[0], Level::Easy);
    /// ```
    pub fn default_for(rules: Rules) -> Self {
        // No overline fits on 3×3, so the exact rule makes it no other game.
        if rules.with_exact(false) == Rules::default() { Self::Classic } else { Self::Medium }
    }

    fn as_str(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Classic => "classic",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Best => "best",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.as_str())
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let named = Self::ALL.iter().copied().find(|level| level.as_str().eq_ignore_ascii_case(text.trim()));
        named.ok_or_else(|| Error::must_be("the level", "easy, classic, medium, hard or best"))
    }
}
