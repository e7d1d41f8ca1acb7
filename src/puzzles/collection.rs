//! The puzzles that `make puzzles` has found.
//!
//! Each line of the file has the number of moves of a win or else `defend`, a space, and the position.

use super::{Goal, Puzzle};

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
    COLLECTION.lines().map(|line| read(line).expect("the collection is well formed")).collect()
}

fn read(line: &str) -> Option<Puzzle> {
    Some(match line.split_once(' ')? {
        ("defend", position) => Puzzle::new(position, Goal::Defend, 1),
        (moves, position) => Puzzle::new(position, Goal::Win, moves.parse().ok()?),
    })
}
