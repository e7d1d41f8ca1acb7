//! Where a game was won and lost.

mod findings;
mod mistake;
mod remark;
mod reviewer;
mod serialised;

use std::ops::ControlFlow;
use std::time::Duration;

pub use mistake::{Mistake, MistakeKind};
pub use remark::{Remark, RemarkKind};
use reviewer::Reviewer;

use super::{Analyser, Explanation};
use crate::engine::{Limits, Progress, Value};
use crate::game::Game;

/// Where a game was won and lost. It serialises with each mistake's two lines inside the mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// The value of each position for its side to move, from the empty board to the last.
    pub values: Vec<Value>,
    /// Each of those positions with its line, once the review has reached it.
    pub explanations: Vec<Option<Explanation>>,
    /// The moves that gave something away, earliest first.
    pub mistakes: Vec<Mistake>,
    /// The index of the mistake at which the result last changed for good, if there is one.
    pub deciding: Option<usize>,
    /// Praise and gentle notes on the other moves, earliest first. A move has one at most.
    pub remarks: Vec<Remark>,
}

impl Review {
    /// The best play after a mistake, starting with the opponent's reply.
    pub fn refutation(&self, mistake: &Mistake) -> &[usize] {
        self.line(mistake.index + 1)
    }

    /// The best play in place of a mistake, starting with its better move.
    pub fn better_line(&self, mistake: &Mistake) -> &[usize] {
        self.line(mistake.index)
    }

    fn line(&self, index: usize) -> &[usize] {
        self.explanations.get(index).and_then(Option::as_ref).map_or(&[], |found| &found.variation)
    }
}

/// [`Analyser::review`], with a new analyser and `time` for each position.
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
    /// Works back from the last move, and `so_far` sees the review after each one. If it is stopped, the
    /// positions that it had not finished stay unknown.
    ///
    /// The limits are for each position, but are pooled, so that most can go to checking advice. The whole
    /// review stays within about the limits times its positions, or twice that in a short game.
    pub fn review(
        &mut self,
        game: &Game,
        limits: Limits,
        mut so_far: impl FnMut(&Review),
        mut on_progress: impl FnMut(&Progress) -> ControlFlow<()>,
    ) -> Review {
        Reviewer::new(self, game, limits, &mut on_progress).run(&mut so_far)
    }
}
