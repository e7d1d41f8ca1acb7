//! Matches from even openings, each played with both colours.

mod tally;

pub use tally::Tally;
use tic_tac_toe::{Error, Game, Variant};

/// Random marks that the engine found to be even. They were not used to train it.
pub const OPENINGS: &str = include_str!("../openings.txt");

/// The same moves under another rule.
pub fn under(variant: Variant, opening: &Game) -> Result<Game, Error> {
    let mut game = Game::new(opening.rules().with_variant(variant)?, opening.first());
    opening.moves().iter().try_for_each(|&cell| game.play(cell).map(drop))?;
    Ok(game)
}
