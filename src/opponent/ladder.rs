//! The levels that make even steps on a board.

use super::Level;
use crate::game::Game;

/// The levels for the game's board, weakest first.
pub fn ladder(_game: &Game) -> Vec<Level> {
    vec![Level::Easy, Level::Medium, Level::Hard, Level::Best]
}
