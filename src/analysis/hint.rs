//! A move to suggest, and the plainest true thing to say for it.

use std::ops::ControlFlow;
use std::time::Duration;

use super::Analyser;
use crate::engine::{Limits, Progress, Value};
use crate::error::Error;
use crate::game::Game;
use crate::random::Random;

/// A move to suggest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Hint {
    /// The cell to play.
    pub cell: usize,
    /// Why.
    pub reason: Reason,
}

/// Why a hint is good. Of those that are true, it is the first listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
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

/// [`Analyser::hint`], with a new analyser that thinks for at most `time`.
///
/// ```
/// use tic_tac_toe::{DEFAULT_TIME, Reason, hint};
///
/// let hint = hint(&"3x3x3:a1,b2,b1".parse()?, DEFAULT_TIME)?;
/// assert_eq!((hint.cell, hint.reason), (2, Reason::Blocks));
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
pub fn hint(game: &Game, time: Duration) -> Result<Hint, Error> {
    Analyser::new().hint(game, Limits::default().with_time(time), Progress::ignore)
}

impl Analyser {
    /// Suggests a move for the side to move. Fails after the end.
    pub fn hint(
        &mut self,
        game: &Game,
        limits: Limits,
        mut on_progress: impl FnMut(&Progress) -> ControlFlow<()>,
    ) -> Result<Hint, Error> {
        game.require_in_progress()?;
        let mut budget = self.begin(game, limits, &mut on_progress);
        let (cell, value) = match game.win_or_block() {
            Some(cell) => (cell, Value::Unknown),
            None => {
                // A fixed seed, so that ties go the same way each time.
                let result = self.engine.choose_move(game, &mut budget, &mut Random::new(Some(0)));
                (result.best_move(), result.value)
            }
        };
        Ok(Hint { cell, reason: self.reason(game, cell, value) })
    }

    fn reason(&mut self, game: &Game, cell: usize, value: Value) -> Reason {
        let (mover, opponent) = (game.turn(), game.turn().other());
        let next = game.after(cell);
        match value {
            _ if game.winning_cells(mover).any(|win| win == cell) => Reason::Wins,
            _ if game.winning_cells(opponent).any(|win| win == cell) => Reason::Blocks,
            _ if next.winning_cells(mover).count() > 1 => Reason::Forks,
            Value::Win => Reason::ForcesWin,
            _ if self.engine.can_fork(game, opponent) && !self.engine.can_fork(&next, opponent) => {
                Reason::StopsFork
            }
            Value::Draw => Reason::HoldsDraw,
            _ => Reason::BestGuess,
        }
    }
}
