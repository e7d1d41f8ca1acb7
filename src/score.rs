//! The points of a run of rounds.

use crate::game::Outcome;

/// One player's tally over a run of rounds.
///
/// ```
/// use tic_tac_toe::{Outcome, Score};
///
/// let mut score = Score::default();
/// assert_eq!(score.record(Outcome::Win, false), 2);
/// assert_eq!(score.record(Outcome::Win, true), 0);
/// assert_eq!(score.record(Outcome::Draw, false), 1);
/// assert_eq!(score.record(Outcome::Lose, true), -2);
/// assert_eq!((score.points(), score.wins(), score.draws(), score.losses()), (1, 2, 1, 1));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    points: i32,
    wins: u32,
    draws: u32,
    losses: u32,
}

impl Score {
    /// Counts a round, and returns its points: 2 for a win, 1 for a draw, −2 for a loss.
    ///
    /// A round `assisted` by an undo, a hint or shown values earns nothing, but can still be lost.
    /// An unfinished round is not counted.
    pub fn record(&mut self, outcome: Outcome, assisted: bool) -> i32 {
        let (tally, full_points) = match outcome {
            Outcome::Win => (&mut self.wins, 2),
            Outcome::Draw => (&mut self.draws, 1),
            Outcome::Lose => (&mut self.losses, -2),
            Outcome::NotEnd => return 0,
        };
        let points = if assisted { full_points.min(0) } else { full_points };
        *tally = tally.saturating_add(1);
        self.points = self.points.saturating_add(points);
        points
    }

    /// The sum of the rounds' points.
    pub fn points(self) -> i32 {
        self.points
    }

    /// The rounds won.
    pub fn wins(self) -> u32 {
        self.wins
    }

    /// The rounds drawn.
    pub fn draws(self) -> u32 {
        self.draws
    }

    /// The rounds lost.
    pub fn losses(self) -> u32 {
        self.losses
    }
}
