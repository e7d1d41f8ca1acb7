//! The ladder of levels.

use tic_tac_toe::{Game, Level, ladder};

#[test]
fn the_ladder_ends_with_best() {
    assert_eq!(ladder(&Game::default()).last(), Some(&Level::Best));
}
