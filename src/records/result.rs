//! A game's result as its record states it, which the board alone may not show.

use std::fmt;

use crate::game::{Game, GameState, Mark};

/// The result that a record states. It displays as words, such as `O won by resignation`.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct GameResult {
    /// The winner, unless the game was drawn or the text names none.
    pub winner: Option<Mark>,
    /// Whether the game was drawn.
    pub is_draw: bool,
    /// Whether the players agreed to that draw.
    pub is_agreed: bool,
    /// Why the winner won, if it was not by making a line.
    pub reason: Option<WinReason>,
    /// The result as SGF's `RE` has it, such as `W+R`.
    pub text: String,
}

/// A way to win without making a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum WinReason {
    /// The loser resigned.
    Resignation,
    /// The loser ran out of time.
    Time,
    /// The loser forfeited the game.
    Forfeit,
    /// The loser made [a move that renju forbids](Game::foul).
    Foul,
}

impl GameResult {
    /// A draw.
    pub fn draw() -> Self {
        Self::from_sgf("0")
    }

    /// The result that the board shows, if the game is over.
    pub(super) fn on_board(game: &Game) -> Option<Self> {
        match game.state().winner() {
            Some(winner) => Some(Self::win(winner, game.foul().map(|_| WinReason::Foul))),
            None => (game.state() == GameState::Draw).then(Self::draw),
        }
    }

    /// A win, by making a line unless there is another `reason`.
    pub fn win(winner: Mark, reason: Option<WinReason>) -> Self {
        let how = match reason {
            Some(WinReason::Resignation) => "R",
            Some(WinReason::Time) => "T",
            // SGF has no letter for a foul, so it counts as a forfeit, and the board shows which it was.
            Some(WinReason::Forfeit | WinReason::Foul) => "F",
            None => "",
        };
        Self { reason, ..Self::won_by(winner, how) }
    }

    /// The same result with the other side as its winner.
    pub(super) fn reversed(self) -> Self {
        let how = self.text.split_once('+').map_or("", |(_, how)| how);
        self.winner.map(|winner| Self::won_by(winner.other(), how)).unwrap_or(self)
    }

    fn won_by(winner: Mark, how: &str) -> Self {
        Self::from_sgf(&format!("{}+{how}", if winner == Mark::X { "B" } else { "W" }))
    }

    pub(super) fn from_sgf(text: &str) -> Self {
        let lower = text.to_ascii_lowercase();
        let (side, how) = lower.split_once('+').unwrap_or((&lower, ""));
        let winner = match side.trim() {
            "b" | "black" | "1-0" => Some(Mark::X),
            "w" | "white" | "0-1" => Some(Mark::O),
            _ => None,
        };
        let reason = match how.trim() {
            "r" | "resign" => Some(WinReason::Resignation),
            "t" | "time" => Some(WinReason::Time),
            "f" | "forfeit" => Some(WinReason::Forfeit),
            "foul" | "forbidden" => Some(WinReason::Foul),
            _ => None,
        };
        let is_draw = matches!(lower.as_str(), "0" | "draw" | "1/2-1/2");
        Self { winner, is_draw, is_agreed: false, reason: winner.and(reason), text: text.to_owned() }
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let how = match self.reason {
            Some(WinReason::Resignation) => " by resignation",
            Some(WinReason::Time) => " on time",
            Some(WinReason::Forfeit) => " by forfeit",
            Some(WinReason::Foul) => " by the opponent's forbidden move",
            None => "",
        };
        match self.winner {
            Some(winner) => write!(out, "{winner} won{how}"),
            None if self.is_agreed => out.write_str("drawn by agreement"),
            None if self.is_draw => out.write_str("drawn"),
            None => write!(out, "result {}", self.text),
        }
    }
}
