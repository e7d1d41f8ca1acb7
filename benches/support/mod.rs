//! Matches from even openings, each played with both colours.

mod tally;

pub use tally::Tally;
use tic_tac_toe::{Error, Game, GameState, Mark, Variant};

/// Random marks that the engine found to be even. They were not used to tune it.
pub const OPENINGS: &str = include_str!("../openings.txt");

/// Whatever chooses a move.
pub type Side<'a> = &'a mut dyn FnMut(&Game) -> usize;

/// The same moves under another rule.
pub fn under(variant: Variant, opening: &Game) -> Result<Game, Error> {
    let mut game = Game::new(opening.rules().with_variant(variant)?, opening.first());
    opening.moves().iter().try_for_each(|&cell| game.play(cell).map(drop))?;
    Ok(game)
}

/// Plays to the end. `ours` has `mark`.
pub fn play(mut game: Game, mark: Mark, ours: Side, theirs: Side) -> Game {
    while game.state() == GameState::InProgress {
        let cell = if game.turn() == mark { ours(&game) } else { theirs(&game) };
        game.play(cell).unwrap_or_else(|error| panic!("{error}: cell {cell} in {}", game.position()));
    }
    game
}
