//! Where a game was won and lost.

mod choice;
mod doubts;
mod findings;
mod mistake;
mod options;
mod remark;
mod reviewer;

use std::ops::ControlFlow;
use std::time::Duration;

pub use choice::{ChoiceReview, ChoiceVerdict};
pub use mistake::{Mistake, MistakeKind};
pub use options::ReviewOptions;
pub use remark::{Remark, RemarkKind};
use reviewer::Reviewer;

use super::{Analyser, Explanation, Lean};
use crate::contest::{Match, Opening};
use crate::engine::{Limits, Progress, Value};
use crate::game::Game;

/// Where a game was won and lost.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Review {
    /// The value of each position for its side to move, from the set-up to the last.
    pub values: Vec<Value>,
    /// Each of those positions with its line, once the review has reached it.
    pub explanations: Vec<Option<Explanation>>,
    /// The moves that gave something away, earliest first. A foul is always among them.
    pub mistakes: Vec<Mistake>,
    /// The index of the mistake at which the result last changed for good, if there is one.
    pub deciding: Option<usize>,
    /// The index of the move to show first. It is the deciding one. If a whole review finds none, it is the
    /// loser's first move after which the game was lost for good.
    pub turning_point: Option<usize>,
    /// Praise and gentle notes on the other moves, earliest first. A move has one at most.
    pub remarks: Vec<Remark>,
    /// In [a match](Analyser::review_match) with Swap2, the choice of colour, once the review has reached it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub choice: Option<ChoiceReview>,
    /// In a review so far, that it has been through the game, and is still checking its advice and its praise.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_checking: bool,
}

impl Review {
    /// If one side is proven to win the last position, the first ply from which it is proven to win them all.
    pub fn lost_since(&self) -> Option<usize> {
        self.values.last().filter(|last| matches!(last, Value::Win | Value::Lose))?;
        let changes = |pair: &[Value]| pair[0] != pair[1].reversed();
        Some(self.values.windows(2).rposition(changes).map_or(0, |index| index + 1))
    }

    /// Whether the position at that index is not proven, but looks lost for its side to move. The better move at a
    /// mistake there may then lose too.
    pub fn looks_lost(&self, index: usize) -> bool {
        let estimate = self.explanations.get(index).and_then(|line| line.as_ref()?.estimate);
        estimate.is_some_and(|estimate| estimate.lean() == Lean::MuchWorse)
    }

    /// Joins the review of an earlier [part](ReviewOptions::with_part) of the same game to this one. Either may be
    /// unfinished. Where both have reached a position, this one's findings stand, unless the other has proven more.
    #[must_use]
    pub fn with_earlier(mut self, earlier: &Self) -> Self {
        let proves_more =
            |(ours, theirs): (&Value, &Value)| *ours == Value::Unknown && *theirs != Value::Unknown;
        let last_proof = self.values.iter().zip(&earlier.values).rposition(proves_more);
        let first_own = self.explanations.iter().position(Option::is_some).unwrap_or(self.explanations.len());
        let end = first_own.max(last_proof.map_or(0, |index| index + 1));
        let is_theirs =
            |index: usize| index < end && earlier.explanations.get(index).is_some_and(Option::is_some);

        for (index, (value, explanation)) in self.values.iter_mut().zip(&mut self.explanations).enumerate() {
            if is_theirs(index)
                && let Some(theirs) = &earlier.explanations[index]
            {
                (*value, *explanation) = (theirs.value, Some(theirs.clone()));
            }
        }
        self.mistakes.retain(|mistake| !is_theirs(mistake.index));
        self.mistakes.extend(earlier.mistakes.iter().filter(|mistake| is_theirs(mistake.index)).cloned());
        self.remarks.retain(|remark| !is_theirs(remark.index));
        self.remarks.extend(earlier.remarks.iter().filter(|remark| is_theirs(remark.index)));
        let turning_point = self.turning_point;
        self.sum_up();
        Self {
            turning_point: self.deciding.or(turning_point),
            choice: self.choice.or(earlier.choice),
            ..self
        }
    }

    /// Puts the mistakes and the remarks in order, and finds the deciding move among them.
    fn sum_up(&mut self) {
        self.mistakes.sort_by_key(|mistake| mistake.index);
        self.remarks.sort_by_key(|remark| remark.index);
        // A foul in a lost position changes nothing.
        let last_mistake = self.mistakes.iter().rfind(|mistake| mistake.before != Value::Lose);
        let decides = |index: &usize| self.values.get(index + 1..).is_some_and(has_one_result);
        self.deciding = last_mistake.map(|mistake| mistake.index).filter(decides);
        self.turning_point = self.deciding;
    }

    /// The index of the loser's first move after the opening's `stones`, after which the game was lost for good.
    fn first_losing_move(&self, stones: usize) -> Option<usize> {
        let first = self.lost_since()?.saturating_sub(1).max(stones);
        (first..self.values.len() - 1).find(|index| self.values[index + 1] == Value::Win)
    }
}

/// Whether the values of consecutive positions all prove the same result.
fn has_one_result(values: &[Value]) -> bool {
    values.array_windows().all(|&[value, next]| value != Value::Unknown && value == next.reversed())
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
    /// positions that it had not finished stay unknown. Under an unknown rule they all do.
    ///
    /// The limits are for each position, but are pooled, so that most can go to checking advice. The whole
    /// review stays within about the limits times its positions, or twice that in a short game, and any
    /// [patience](ReviewOptions::with_patience). `options` is [`Limits`], or [`ReviewOptions`].
    pub fn review(
        &mut self,
        game: &Game,
        options: impl Into<ReviewOptions>,
        mut so_far: impl FnMut(&Review),
        mut on_progress: impl FnMut(&Progress) -> ControlFlow<()>,
    ) -> Review {
        Reviewer::new(self, game, Opening::None, options.into(), &mut so_far, &mut on_progress).run()
    }

    /// Like [`review`](Self::review), and judges Swap2's [choice of colour](Review::choice). The
    /// [opening's stones](Opening::stones) were not one side's own moves, so none of them is a mistake, has a remark,
    /// or is the deciding move or the turning point. Their positions still have values.
    ///
    /// ```
    /// use tic_tac_toe::{Analyser, ChoiceVerdict, Limits, Match, Progress};
    ///
    /// // Black has two stones in the centre and White one in a corner, yet the second player takes White.
    /// let contest: Match = "15x15x5:h8,a1,i8&opening=3w".parse()?;
    /// let limits = Limits::default().with_nodes(5_000);
    /// let review = Analyser::new().review_match(&contest, limits, |_| {}, Progress::ignore);
    /// assert_eq!((review.choice.unwrap().verdict, review.mistakes.len()), (ChoiceVerdict::Wrong, 0));
    /// # Ok::<(), tic_tac_toe::Error>(())
    /// ```
    pub fn review_match(
        &mut self,
        contest: &Match,
        options: impl Into<ReviewOptions>,
        mut so_far: impl FnMut(&Review),
        mut on_progress: impl FnMut(&Progress) -> ControlFlow<()>,
    ) -> Review {
        Reviewer::new(self, contest.game(), contest.opening(), options.into(), &mut so_far, &mut on_progress)
            .run()
    }
}
