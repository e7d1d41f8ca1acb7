//! Where a game was won and lost.

use std::time::Duration;

use crate::engine::{Budget, Engine, Value, Verdict};
use crate::game::Game;

/// What [`review`] found.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Review {
    /// The value of each position for its side to move, from the empty board to the last.
    pub values: Vec<Value>,
    /// The moves that gave something away, earliest first.
    pub mistakes: Vec<Mistake>,
    /// The [`Mistake::index`] of the move that settled the result: the last mistake.
    pub deciding: Option<usize>,
}

/// A move in a [`Review`] that gave away the win or the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Mistake {
    /// Its place in [`Game::moves`].
    pub index: usize,
    /// The value for the mover before it. If this is unknown, the game may have been lost already.
    pub before: Value,
    /// The value for the mover after it, which is always proven.
    pub after: Value,
    /// A move that keeps the value `before`; where that is unknown, the engine's guess.
    pub better: usize,
}

/// Works back from the last move, thinking for at most `time` about each position.
/// `progress` sees the review so far after each one.
///
/// ```
/// use tic_tac_toe::{DEFAULT_TIME, Value, review};
///
/// let game = "3x3x3:b2,b1,a1,c3,a3,c1,a2".parse()?;
/// let review = review(&game, DEFAULT_TIME, |_| {});
/// assert_eq!(review.deciding, Some(1));
/// assert_eq!((review.mistakes[0].before, review.mistakes[0].after), (Value::Draw, Value::Lose));
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
pub fn review(game: &Game, time: Duration, mut progress: impl FnMut(&Review)) -> Review {
    let mut engine = Engine::new();
    let mut think = |position: &Game| engine.think(position, &mut Budget::of_time(time, position));
    let mut values = vec![Value::Unknown; game.moves().len()];
    values.push(match Value::of(game.result(game.turn())) {
        Value::Unknown => think(game).value,
        ended => ended,
    });
    let mut review = Review { values, mistakes: Vec::new(), deciding: None };
    let mut position = game.clone();
    while position.undo().is_ok() {
        let index = position.moves().len();
        let after = review.values[index + 1].reversed();
        review.values[index] = if after == Value::Win {
            Value::Win
        } else {
            let Verdict { value: before, cell: better } = think(&position);
            if better != game.moves()[index] && gives_away(before, after) {
                review.mistakes.insert(0, Mistake { index, before, after, better });
                review.deciding.get_or_insert(index);
            }
            before
        };
        progress(&review);
    }
    review
}

fn gives_away(before: Value, after: Value) -> bool {
    matches!(
        (before, after),
        (Value::Win, Value::Draw) | (Value::Win | Value::Draw | Value::Unknown, Value::Lose)
    )
}
