//! Where a game was won and lost.

use std::ops::ControlFlow;
use std::time::Duration;

use super::Analyser;
use crate::engine::{Limits, Progress, Value};
use crate::game::Game;

/// Where a game was won and lost.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Review {
    /// The value of each position for its side to move, from the empty board to the last.
    pub values: Vec<Value>,
    /// The moves that gave something away, earliest first.
    pub mistakes: Vec<Mistake>,
    /// The index of the move that settled the result: the last mistake.
    pub deciding: Option<usize>,
}

/// A move that gave away the win or the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Mistake {
    /// Its place among the game's moves.
    pub index: usize,
    /// The value for the mover before it. If this is unknown, the game may have been lost already.
    pub before: Value,
    /// The value for the mover after it, which is always proven.
    pub after: Value,
    /// A move that keeps the value `before`; where that is unknown, the engine's guess.
    pub better: usize,
}

/// [`Analyser::review`], with a new analyser that thinks for at most `time` about each position.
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
pub fn review(game: &Game, time: Duration, progress: impl FnMut(&Review)) -> Review {
    Analyser::new().review(game, Limits::default().with_time(time), progress, Progress::ignore)
}

impl Analyser {
    /// Works back from the last move. The limits are for each position, and `so_far` sees the review after
    /// each one. If it is stopped, the positions that it had not finished stay unknown.
    pub fn review(
        &mut self,
        game: &Game,
        limits: Limits,
        mut so_far: impl FnMut(&Review),
        mut on_progress: impl FnMut(&Progress) -> ControlFlow<()>,
    ) -> Review {
        let mut budget = self.begin(game, limits, &mut on_progress);
        let mut analyse = |position: &Game| {
            budget.renew(limits, position);
            let result = self.engine.analyse(position, &mut budget);
            (!budget.is_stopped()).then_some(result)
        };
        let mut values = vec![Value::Unknown; game.moves().len()];
        values.push(match Value::of(game.result(game.turn())) {
            Value::Unknown => analyse(game).map_or(Value::Unknown, |result| result.value),
            ended => ended,
        });
        let mut review = Review { values, mistakes: Vec::new(), deciding: None };
        let mut position = game.clone();
        while position.undo().is_ok() {
            let index = position.moves().len();
            let after = review.values[index + 1].reversed();
            review.values[index] = if after == Value::Win {
                // The move that was played wins, so there is nothing to search for.
                Value::Win
            } else {
                let Some(result) = analyse(&position) else { break };
                let (before, better) = (result.value, result.best_move());
                if better != game.moves()[index] && gives_away(before, after) {
                    review.mistakes.insert(0, Mistake { index, before, after, better });
                    review.deciding.get_or_insert(index);
                }
                before
            };
            so_far(&review);
        }
        review
    }
}

fn gives_away(before: Value, after: Value) -> bool {
    matches!(
        (before, after),
        (Value::Win, Value::Draw) | (Value::Win | Value::Draw | Value::Unknown, Value::Lose)
    )
}
