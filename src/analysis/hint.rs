//! A move to suggest, and the plainest true thing to say for it.

use std::time::Duration;

use crate::engine::{Budget, Engine, Value, Verdict};
use crate::error::Error;
use crate::game::Game;
use crate::random::Random;

/// What [`hint`] suggests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Hint {
    /// The cell to play.
    pub cell: usize,
    /// Why.
    pub reason: Reason,
}

/// Why a [`Hint`] is good. Of those that are true, it is the first listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Reason {
    /// It completes a line.
    Wins,
    /// It takes a cell on which the opponent would complete a line.
    Blocks,
    /// It threatens two wins at once.
    Forks,
    /// It is proven to win.
    ForcesWin,
    /// The opponent had a fork to play, and after this move has none.
    StopsFork,
    /// It is proven to draw, and no move does better.
    HoldsDraw,
    /// It is only the engine's best guess.
    BestGuess,
}

/// Suggests a move for the side to move, thinking for at most `time`. Fails after the end.
///
/// ```
/// use tic_tac_toe::{DEFAULT_TIME, Reason, hint};
///
/// let hint = hint(&"3x3x3:a1,b2,b1".parse()?, DEFAULT_TIME)?;
/// assert_eq!((hint.cell, hint.reason), (2, Reason::Blocks));
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
pub fn hint(game: &Game, time: Duration) -> Result<Hint, Error> {
    game.require_in_progress()?;
    let (mut engine, mut budget) = (Engine::new(), Budget::of_time(time, game));
    let verdict = match game.win_or_block() {
        Some(cell) => Verdict { value: Value::Unknown, cell },
        // A fixed seed, so that asking again gives the same hint.
        None => engine.choose(game, &mut budget, &mut Random::new(Some(0))),
    };
    Ok(Hint { cell: verdict.cell, reason: reason(game, verdict, &mut engine) })
}

fn reason(game: &Game, Verdict { cell, value }: Verdict, engine: &mut Engine) -> Reason {
    let (me, rival) = (game.turn(), game.turn().other());
    let next = game.after(cell);
    match value {
        _ if game.winning_cells(me).any(|win| win == cell) => Reason::Wins,
        _ if game.winning_cells(rival).any(|win| win == cell) => Reason::Blocks,
        _ if next.winning_cells(me).count() > 1 => Reason::Forks,
        Value::Win => Reason::ForcesWin,
        _ if engine.can_fork(game, rival) && !engine.can_fork(&next, rival) => Reason::StopsFork,
        Value::Draw => Reason::HoldsDraw,
        _ => Reason::BestGuess,
    }
}
