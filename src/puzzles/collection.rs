//! The puzzles that `make puzzles` has found.
//!
//! Each line of the file has the number of moves of a win or else `defend`, the position, and any theme, with
//! spaces between them.

use super::{Goal, Puzzle, Theme};

const COLLECTION: &str = include_str!("collection.txt");

/// The collection: the freestyle puzzles and then the renju ones, each easiest first. Each win is proven to take exactly its `moves` against the longest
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
    let mut words = line.split(' ');
    let puzzle = match (words.next()?, words.next()?) {
        ("defend", position) => Puzzle::new(position, Goal::Defend, 1),
        (moves, position) => Puzzle::new(position, Goal::Win, moves.parse().ok()?),
    };
    let theme = match words.next() {
        None => None,
        Some("ForbiddenBlock") => Some(Theme::ForbiddenBlock),
        Some("AvoidFoul") => Some(Theme::AvoidFoul),
        Some(_) => return None,
    };
    Some(Puzzle { theme, ..puzzle })
}
