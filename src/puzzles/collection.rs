//! The puzzles that `make puzzles` has found.

use super::{Goal, Puzzle};

/// A puzzle to a line: the moves of a win or `-` for a defence, a space, and the position.
const COLLECTION: &str = include_str!("collection.txt");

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
    let mut words = COLLECTION.split_ascii_whitespace();
    while let (Some(moves), Some(position)) = (words.next(), words.next()) {
        let (goal, moves) = moves.parse().map_or((Goal::Defend, 1), |moves| (Goal::Win, moves));
        puzzles.push(Puzzle::new(position, goal, moves));
    }
    puzzles
}
