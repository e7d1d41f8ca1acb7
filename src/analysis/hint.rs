//! A move to suggest, and the plainest true thing to say for it.

use std::ops::ControlFlow;
use std::time::Duration;

use super::allowance::Allowance;
use super::threats::{fork_cells, threats};
use super::{Analyser, Explanation};
use crate::engine::{Limits, Progress, Value};
use crate::error::Error;
use crate::game::{Game, Outcome};

/// A move to suggest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Hint {
    /// The cell to play.
    pub cell: usize,
    /// Why.
    pub reason: Reason,
    /// What is proven for the side to move. The cell keeps this value.
    pub value: Value,
    /// For a win or a loss, the moves of both sides until the end, counting this one.
    pub plies: Option<usize>,
    /// Whether `plies` is the quickest win against the longest defence. If not, it is a proven upper bound.
    pub exact: bool,
}

/// Why a hint is good. A lost position has only `DelaysLoss`. Elsewhere it is the first that is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize))]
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
    /// Every move is proven to lose, and this is the longest defence that was found.
    DelaysLoss,
}

impl Reason {
    /// The plainest true thing to say for a move that keeps `value`.
    pub(super) fn of(game: &Game, cell: usize, value: Value) -> Self {
        let next = game.after(cell);
        let threats = threats(&next);
        match value {
            Value::Lose => Self::DelaysLoss,
            _ if next.result(game.turn()) == Outcome::Win => Self::Wins,
            // The last move of a drawn game has no threats, but may still block.
            _ if game.winning_cells(next.turn()).any(|win| win == cell) => Self::Blocks,
            _ if threats.wins.len() > 1 => Self::Forks,
            Value::Win => Self::ForcesWin,
            _ if threats.stops_fork => Self::StopsFork,
            Value::Draw => Self::HoldsDraw,
            Value::Unknown => Self::BestGuess,
        }
    }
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
    /// Suggests a move for the side to move. Fails after the end, and under an unknown rule.
    pub fn hint(
        &mut self,
        game: &Game,
        limits: Limits,
        mut on_progress: impl FnMut(&Progress) -> ControlFlow<()>,
    ) -> Result<Hint, Error> {
        game.require_searchable()?;
        let mut allowance = Allowance::new(self.begin(game, limits, &mut on_progress), limits, 1.0);
        let advice = self.advise(game, None, &mut allowance);
        let explanation = self.explain_best(game, advice.result, &mut allowance);
        let Explanation { value, plies, exact, .. } = explanation;
        let cell = match game.win_or_block() {
            Some(forced) => forced,
            None if value == Value::Lose => self.natural_defence(game, &explanation, &mut allowance),
            None => explanation.variation[0],
        };
        Ok(Hint { cell, reason: Reason::of(game, cell, value), value, plies, exact })
    }

    /// A cell that the winner wants, if taking it holds out as long as the line does. To a player, any
    /// other move that loses as soon looks like giving up.
    fn natural_defence(&mut self, game: &Game, loss: &Explanation, allowance: &mut Allowance) -> usize {
        let (longest, mut wanted) = (loss.variation[0], fork_cells(game, game.turn().other()));
        wanted.extend(loss.variation.get(1).filter(|_| wanted.is_empty()));
        if wanted.contains(&longest) {
            return longest;
        }
        let mut holds_as_long = |&cell: &usize| {
            let next = game.after(cell);
            let reply = allowance.spend(allowance.spare() / 2.0, game, |budget| {
                let result = self.engine.analyse(&next, budget);
                self.explain_briefly(&next, result, budget)
            });
            reply.plies.map(|plies| plies + 1) >= loss.plies
        };
        wanted.into_iter().find(&mut holds_as_long).unwrap_or(longest)
    }
}
