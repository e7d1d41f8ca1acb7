//! A move to suggest, and the plainest true thing to say for it.

use std::ops::ControlFlow;
use std::time::Duration;

use super::advice::Refuted;
use super::allowance::Allowance;
use super::threats::{fork_cells, threats};
use super::{Analyser, Explanation, ForbiddenBlock};
use crate::engine::{Limits, Progress, Value};
use crate::error::Error;
use crate::game::{Game, Outcome};

/// A move to suggest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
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
    /// In renju, if the win or the loss ends on a cell that Black may not block. With `BlockIsForbidden` that is
    /// Black's next turn, and with `DelaysLoss` and 2 `plies` it is this one. Otherwise it comes later in the line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forbidden_block: Option<ForbiddenBlock>,
}

impl Hint {
    /// The first move of a line, if it has one.
    pub(super) fn of(game: &Game, line: &Explanation) -> Option<Self> {
        let &Explanation { value, plies, exact, forbidden_block, .. } = line;
        let cell = *line.variation.first()?;
        Some(Self { cell, reason: Reason::of(game, cell, value), value, plies, exact, forbidden_block })
    }
}

/// Why a hint is good. A lost position has only `DelaysLoss`. Elsewhere it is the first that is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Reason {
    /// It completes a line.
    Wins,
    /// It stops a line that the opponent would complete: on the winning cell, or in caro at the far end.
    Blocks,
    /// It threatens two wins at once, and no one mark stops both.
    Forks,
    /// It makes a four that renju forbids Black to block.
    BlockIsForbidden,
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
            _ if game.is_block(cell) => Self::Blocks,
            _ if threats.is_fork => Self::Forks,
            _ if threats.forbidden_block.is_some() => Self::BlockIsForbidden,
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
    /// Suggests a move for the side to move. Fails after the end, under an unknown rule, and if that side
    /// [must pass](Game::must_pass).
    pub fn hint(
        &mut self,
        game: &Game,
        limits: Limits,
        mut on_progress: impl FnMut(&Progress) -> ControlFlow<()>,
    ) -> Result<Hint, Error> {
        game.require_move()?;
        let mut allowance = Allowance::new(self.begin(game, limits, &mut on_progress), limits, 1.0);
        let advice = self.advise(game, &mut Refuted::default(), &mut allowance);
        let mut line = self.explain_best(game, advice.result, &mut allowance);
        let urgent = game.urgent_moves();
        match urgent.first() {
            // Where every move loses at once, or there was no time to search, the line may start anywhere.
            Some(&block) if !urgent.contains(&line.variation[0]) => line.variation = vec![block],
            None if line.value == Value::Lose => line = self.natural_defence(game, line, &mut allowance),
            _ => {}
        }
        Ok(Hint::of(game, &line).expect("the side to move has a cell to play"))
    }

    /// The loss by way of a cell that the winner wants, if taking it holds out as long as the line does. To a
    /// player, any other move that loses as soon looks like giving up.
    fn natural_defence(&mut self, game: &Game, loss: Explanation, allowance: &mut Allowance) -> Explanation {
        let mut wanted = fork_cells(game, game.turn().other());
        wanted.extend(loss.variation.get(1).filter(|_| wanted.is_empty()));
        if wanted.contains(&loss.variation[0]) {
            return loss;
        }
        let as_long = wanted.into_iter().filter(|&cell| game.is_legal(cell)).find_map(|cell| {
            let next = Some(game.after(cell)).filter(|next| next.require_move().is_ok())?;
            let reply = allowance.spend(allowance.spare() / 2.0, game, |budget| {
                let result = self.engine.analyse(&next, budget);
                self.explain_briefly(&next, result, budget)
            });
            Some(reply.preceded_by(game, cell)).filter(|line| line.plies >= loss.plies)
        });
        match as_long {
            Some(Explanation { variation, forbidden_block, .. }) => {
                Explanation { variation, forbidden_block, ..loss }
            }
            None => loss,
        }
    }
}
