//! Following a review's advice.

use tic_tac_toe::{Error, Game, Mistake};

/// The game up to a mistake, with the better move in its place.
pub fn as_advised(game: &Game, mistake: &Mistake) -> Result<Game, Error> {
    let mut advised = Game::new(game.rules(), game.first());
    for &cell in game.moves()[..mistake.index].iter().chain([&mistake.better]) {
        advised.play(cell)?;
    }
    Ok(advised)
}
