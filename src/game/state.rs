//! How a game stands, seen from outside and by one player.

use std::fmt;

use super::Mark;

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum GameState {
    /// There are moves to make.
    InProgress,
    /// X has won.
    XWon,
    /// O has won.
    OWon,
    /// The game has ended, and nobody has won.
    Draw,
}

/// How a game stands for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The player has won.
    Win,
    /// The opponent has won.
    Lose,
    /// The game has ended, and nobody has won.
    Draw,
    /// There are moves to make.
    NotEnd,
}

impl GameState {
    /// The side that has won, if either has.
    pub fn winner(self) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&mark| self == Self::won_by(mark))
    }

    pub(crate) fn won_by(mark: Mark) -> Self {
        match mark {
            Mark::X => Self::XWon,
            Mark::O => Self::OWon,
        }
    }

    pub(crate) fn seen_by(self, player: Mark) -> Outcome {
        match self {
            Self::InProgress => Outcome::NotEnd,
            Self::Draw => Outcome::Draw,
            won if won == Self::won_by(player) => Outcome::Win,
            _ => Outcome::Lose,
        }
    }
}

/// ```
/// use tic_tac_toe::{Game, GameState};
///
/// let game: Game = "3x3x3:a1,a2,b1,b2,c1".parse()?;
/// assert_eq!(game.state(), GameState::XWon);
/// assert_eq!(game.state().to_string(), "X_WON");
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
impl fmt::Display for GameState {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(match self {
            Self::InProgress => "IN_PROGRESS",
            Self::XWon => "X_WON",
            Self::OWon => "O_WON",
            Self::Draw => "DRAW",
        })
    }
}

/// ```
/// use tic_tac_toe::{Game, Mark, Outcome};
///
/// assert_eq!(Game::default().result(Mark::X), Outcome::NotEnd);
/// assert_eq!(Outcome::NotEnd.to_string(), "notend");
/// ```
impl fmt::Display for Outcome {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(match self {
            Self::Win => "win",
            Self::Lose => "lose",
            Self::Draw => "draw",
            Self::NotEnd => "notend",
        })
    }
}
