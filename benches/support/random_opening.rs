//! Seeded openings, which need not be even.

use std::ops::Range;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tic_tac_toe::Game;

const MARKS: Range<usize> = 2..7;
const SIDE: usize = 7;

/// A few random marks, in a square at the centre.
pub fn random_opening(board: &str, seed: u64) -> Game {
    let (mut game, mut random): (Game, _) = (board.parse().unwrap(), Xoshiro256PlusPlus::seed_from_u64(seed));
    let marks = random.random_range(MARKS);
    while game.moves().len() < marks {
        let [row, column] = [game.rules().rows(), game.rules().columns()]
            .map(|side| (side - SIDE) / 2 + random.random_range(0..SIDE));
        // A cell that is taken is drawn again.
        let _ = game.take_turn(row, column);
    }
    game
}
