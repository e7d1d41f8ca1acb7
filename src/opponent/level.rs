//! The levels of play, in order of strength.

use std::str::FromStr;

use strum::{Display, VariantArray, VariantNames};

use crate::error::Error;
use crate::game::Rules;

/// How well the computer plays, from the weakest level to the strongest on a large board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, VariantArray, VariantNames, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Overlooks most lines, and even wins of its own.
    Beginner,
    /// Plays near the action and takes a win that it has, but often misses a threat.
    Easy,
    /// Wins if it can, else blocks a win, else takes the first free cell.
    Classic,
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
    /// Never misses a win or a block, and looks a little ahead.
    Medium,
    /// Tries out a few moves before it chooses.
    Clever,
    /// Looks far enough ahead to set traps.
    Tricky,
    /// Looks further ahead, and is quick to punish a mistake.
    Sharp,
    /// Looks far ahead, and sees through most traps.
    Tough,
    /// A strong player that answers at once.
    Hard,
    /// Makes long plans, and seldom errs.
    Master,
    /// Plans further still, and punishes small mistakes.
    Champion,
    /// The strongest player that answers at once.
    Grandmaster,
    /// The full engine, perfect wherever it finds a proof.
    Best,
}

impl Level {
    /// Every level, weakest first on a large board.
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;

    /// `classic` for ordinary tic-tac-toe, and `medium` on other boards.
    ///
    /// ```
    /// use tic_tac_toe::{Level, Rules};
    ///
    /// assert_eq!("Best".parse(), Ok(Level::Best));
    /// assert_eq!(Level::default_for(Rules::default()).to_string(), "classic");
    /// ```
    pub fn default_for(rules: Rules) -> Self {
        if is_tic_tac_toe(rules) { Self::Classic } else { Self::Medium }
    }

    /// Every level, weakest first on this board.
    ///
    /// Only `classic` changes its place. It never misses a block, which counts for much in ordinary
    /// tic-tac-toe, so there it ranks just below `steady`.
    pub fn ranked_for(rules: Rules) -> Vec<Self> {
        let mut levels = Self::ALL.to_vec();
        if is_tic_tac_toe(rules) {
            levels[Self::Classic as usize..Self::Steady as usize].rotate_left(1);
        }
        levels
    }
}

/// No overline fits on 3×3, so the exact rule makes no difference there.
fn is_tic_tac_toe(rules: Rules) -> bool {
    rules.with_exact(false) == Rules::default()
}

impl FromStr for Level {
    type Err = Error;

    /// Reads a name in either case, with any spaces around it.
    fn from_str(text: &str) -> Result<Self, Error> {
        let names = <Self as VariantNames>::VARIANTS;
        let place = names.iter().position(|name| name.eq_ignore_ascii_case(text.trim()));
        let refusal = || Error::must_be("the level", &format!("one of {}", names.join(", ")));
        place.map(|place| Self::ALL[place]).ok_or_else(refusal)
    }
}
