//! The puzzles that `make puzzles` has found.
//!
//! Zero bytes divide the file into records. Each has the side of a square board, the length of a winning
//! line, the moves of the win or else [`DEFENCE`], and then a byte for each mark. That is the step from the
//! same player's last mark, counting down the columns and wrapping at 256. The steps are mostly small, so
//! they compress to two thirds of what the positions' text would.

use super::{Goal, Puzzle};
use crate::game::{Game, Mark, Rules};

const COLLECTION: &[u8] = include_bytes!("collection.bin");
const DEFENCE: u8 = u8::MAX;
/// Where each player's first step starts: just before the first cell, so that no step is zero.
const START: u8 = u8::MAX;

/// The collection, easiest first. Each win is proven to take exactly its `moves` against the longest
/// defence. In each defence, every move but one is proven to lose.
///
/// A later release may add puzzles anywhere, so remember one by its position and not by its place.
///
/// ```
/// use tic_tac_toe::{Goal, puzzles};
///
/// let first = &puzzles()[0];
/// assert!(first.position.starts_with("3x3x3:"));
/// assert_eq!((first.goal, first.moves), (Goal::Win, 1));
/// ```
pub fn puzzles() -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    for record in COLLECTION.split(|&byte| byte == 0) {
        puzzles.push(decode(record).expect("the collection is well formed"));
    }
    puzzles
}

fn decode(record: &[u8]) -> Option<Puzzle> {
    let &[side, to_win, moves, ref steps @ ..] = record else { return None };
    let side = usize::from(side);
    let (mut game, mut places) =
        (Game::new(Rules::new(side, side, to_win.into()).ok()?, Mark::X), [START; 2]);
    for &step in steps {
        let place = places[0].wrapping_add(step);
        game.take_turn(usize::from(place) % side, usize::from(place) / side).ok()?;
        places = [places[1], place];
    }
    let (goal, moves) = if moves == DEFENCE { (Goal::Defend, 1) } else { (Goal::Win, moves.into()) };
    Some(Puzzle::new(game.position(), goal, moves))
}
