//! The network does not know that Black has forbidden moves in renju, and so rates Black too highly.

use crate::game::Game;

/// By how much, in points of score. It is a least-squares fit to the results of 360 games of self-play on 15×15,
/// which gave 130 in the opening and 90 later. `cargo bench --bench swap2` shows whether it still holds.
const BLACK_IN_RENJU: i32 = 110;

/// A search's score for the side to move, on a scale whose zero is an even game.
pub(crate) fn unbiased(score: i32, game: &Game) -> i32 {
    match (game.rules().has_fouls(), game.turn() == game.black()) {
        (false, _) => score,
        (true, true) => score - BLACK_IN_RENJU,
        (true, false) => score + BLACK_IN_RENJU,
    }
}
