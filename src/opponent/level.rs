//! The names of the levels.

use std::fmt;
use std::str::FromStr;

use crate::error::Error;
use crate::game::Rules;

/// For the refusal of any other name: weakest first, and then the one that is on no ladder.
const NAMES: &str = "beginner, easy, relaxed, casual, fair, keen, steady, careful, medium, clever, \
                     tricky, sharp, tough, hard, master, champion, best or classic";

/// How well the computer plays. [`ladder`](crate::ladder) puts the levels in order of strength.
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
    /// Overlooks most lines, and even wins of its own.
    Beginner,
    /// Sees a line only once it is long, and often overlooks it even then.
    Relaxed,
    /// Builds lines, but mostly overlooks diagonals, gaps and what is far from the last move.
    Casual,
    /// Builds and blocks lines, but often overlooks one.
    Fair,
    /// Builds on every mark, and overlooks a line now and then.
    Keen,
    /// Seldom overlooks a line.
    Steady,
    /// Sees every line, but does not look ahead.
    Careful,
    /// Tries out a few moves before it chooses.
    Clever,
    /// Looks far enough ahead to set traps.
    Tricky,
    /// Looks further ahead, and is quick to punish a mistake.
    Sharp,
    /// Looks far ahead, and sees through most traps.
    Tough,
    /// Makes long plans, and seldom errs.
    Master,
    /// The strongest player that answers at once.
    Champion,
}

impl Level {
    /// Every level. A new one goes last, so each keeps its place.
    pub const ALL: &[Self] = &[
        Self::Easy,
        Self::Classic,
        Self::Medium,
        Self::Hard,
        Self::Best,
        Self::Beginner,
        Self::Relaxed,
        Self::Casual,
        Self::Fair,
        Self::Keen,
        Self::Steady,
        Self::Careful,
        Self::Clever,
        Self::Tricky,
        Self::Sharp,
        Self::Tough,
        Self::Master,
        Self::Champion,
    ];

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
            Self::Beginner => "beginner",
            Self::Relaxed => "relaxed",
            Self::Casual => "casual",
            Self::Fair => "fair",
            Self::Keen => "keen",
            Self::Steady => "steady",
            Self::Careful => "careful",
            Self::Clever => "clever",
            Self::Tricky => "tricky",
            Self::Sharp => "sharp",
            Self::Tough => "tough",
            Self::Master => "master",
            Self::Champion => "champion",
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
        named.ok_or_else(|| Error::must_be("the level", NAMES))
    }
}
