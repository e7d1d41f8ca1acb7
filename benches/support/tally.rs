//! The results of a match, and how far they can be trusted.

use std::fmt;

use tic_tac_toe::Outcome;

/// The results of each opening's games. They are not independent, so an opening is one trial however often
/// it is played.
#[derive(Default)]
pub struct Tally(pub Vec<Vec<Outcome>>);

impl Tally {
    /// The mean of the openings' scores, from 0 to 1, and the variance of that mean.
    pub fn mean_and_variance(&self) -> (f64, f64) {
        let score = |games: &Vec<Outcome>| {
            (count(games, Outcome::Win) as f64 + count(games, Outcome::Draw) as f64 / 2.0)
                / games.len() as f64
        };
        let (scores, trials) = (self.0.iter().map(score), self.0.len() as f64);
        let mean = scores.clone().sum::<f64>() / trials;
        let squares: f64 = scores.map(|score| (score - mean).powi(2)).sum();
        (mean, squares / (trials - 1.0).max(1.0) / trials)
    }
}

fn count(games: &[Outcome], outcome: Outcome) -> usize {
    games.iter().filter(|&&game| game == outcome).count()
}

/// The score, with its 95% interval.
impl fmt::Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let ((mean, variance), all) = (self.mean_and_variance(), self.0.concat());
        let [won, lost, drawn] =
            [Outcome::Win, Outcome::Lose, Outcome::Draw].map(|outcome| count(&all, outcome));
        let (score, interval, openings) = (100.0 * mean, 196.0 * variance.sqrt(), self.0.len());
        write!(out, "{score:.1}% ± {interval:.1} (+{won} −{lost} ={drawn}, {openings} openings)")
    }
}
