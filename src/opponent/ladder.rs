//! The levels that make even steps on a board.

use super::Level::{self, *};
use crate::game::Game;

/// The levels for the game's board, weakest first.
pub fn ladder(_game: &Game) -> Vec<Level> {
    vec![
        Beginner, Easy, Relaxed, Casual, Fair, Keen, Steady, Careful, Medium, Clever, Tricky, Tough, Hard,
        Master, Best,
    ]
}
