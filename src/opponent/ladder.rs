//! Each board's ladder: the levels that are evenly spaced in strength on it.

use super::Level::{self, *};
use crate::game::Game;

/// The levels for the game's board, weakest first. The last is always [`Level::Best`].
///
/// A board leaves out the levels that play no better on it than the one below, or no worse than `best`.
/// They can still be played there. The order of those that are listed is the same on every board.
///
/// ```
/// use tic_tac_toe::{Game, Level::*, ladder};
///
/// assert_eq!(ladder(&Game::default()), [Beginner, Easy, Keen, Steady, Best]);
/// assert_eq!(ladder(&"15x15".parse()?).len(), 18);
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
pub fn ladder(game: &Game) -> Vec<Level> {
    let rules = game.rules();
    let (to_win, shorter_side, cells) = (rules.to_win(), rules.rows().min(rules.columns()), rules.cells());
    // The lists come from matches on a few boards of each kind. Short lines leave little to overlook, and on
    // a board with little room round a line, a player that overlooks nothing draws with the strongest.
    let rungs: &[Level] = match (to_win, shorter_side) {
        _ if cells <= 4 => &[Best],
        (1, _) | (4.., ..=2) => &[Best],
        (2 | 13.., _) => &[Beginner, Best],
        _ if shorter_side < to_win => &[Beginner, Best],
        (3, _) if cells == 9 => &[Beginner, Easy, Keen, Steady, Best],
        (3, _) if cells <= 20 => &[Beginner, Easy, Keen, Best],
        (3, _) => &[Beginner, Easy, Best],
        (4, _) if cells <= 20 => &[Beginner, Easy, Fair, Best],
        (4, ..=5) => &[Beginner, Easy, Casual, Fair, Keen, Steady, Medium, Best],
        (4, _) => &[Beginner, Easy, Casual, Fair, Careful, Medium, Best],
        (5, ..=8) if cells >= 48 => &[Beginner, Easy, Relaxed, Casual, Fair, Keen, Steady, Best],
        (5, 9..=11) => &[Beginner, Easy, Relaxed, Casual, Fair, Keen, Steady, Careful, Medium, Tricky, Best],
        (5, 12..) => Level::ALL,
        (6, 9..) | (7, 12..) | (8, 15..) | (9, 18..) => {
            &[Beginner, Easy, Relaxed, Casual, Fair, Keen, Steady, Best]
        }
        _ => &[Beginner, Relaxed, Fair, Best],
    };
    // `classic` is the traditional opponent, and is not tuned to be a step between two others.
    rungs.iter().copied().filter(|&level| level != Classic).collect()
}
