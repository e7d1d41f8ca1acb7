//! Many rolls, and the statistics of their single faces.

use std::fmt;

use super::{Dice, FACES, Totals};
use crate::error::Error;

const MAX_STARS: u32 = 100;
const USUAL_STAR: u32 = 10;

/// How often each face came up. It displays as a report with a histogram.
///
/// ```
/// use tic_tac_toe::{Dice, Experiment};
///
/// let experiment = Experiment::run(&mut Dice::default(), Experiment::DEFAULT_ROLLS)?;
/// assert_eq!(experiment.counts().iter().sum::<u32>(), 4_000);
///
/// let extremes = Experiment::from_counts([10, 0, 0, 0, 0, 10])?;
/// assert_eq!((extremes.mean(), extremes.deviation()), (3.5, 2.5));
/// assert!(extremes.to_string().starts_with("The average roll was 3.5\n"));
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Experiment {
    counts: [u32; FACES],
}

impl Experiment {
    /// The number of rolls unless another is given.
    pub const DEFAULT_ROLLS: usize = 2_000;
    /// The most faces in one experiment: its dice times its rolls.
    pub const MAX_FACES: usize = 100_000_000;

    /// Rolls the set `rolls` times, in constant memory. Fails at once on no rolls, or too many faces.
    pub fn run(dice: &mut Dice, rolls: usize) -> Result<Self, Error> {
        Self::run_with_totals(dice, rolls).map(|(faces, _)| faces)
    }

    /// The same, with the totals of the very same rolls.
    pub fn run_with_totals(dice: &mut Dice, rolls: usize) -> Result<(Self, Totals), Error> {
        require_faces((rolls as u64).saturating_mul(dice.values().len() as u64))?;
        let (mut counts, mut totals) = ([0; FACES], Totals::new(dice.values().len()));
        for _ in 0..rolls {
            totals.add(dice.roll());
            for &face in dice.values() {
                counts[usize::from(face) - 1] += 1;
            }
        }
        Ok((Self { counts }, totals))
    }

    /// The experiment in which faces 1 to 6 came up this often, as with real dice.
    pub fn from_counts(counts: [u32; 6]) -> Result<Self, Error> {
        let experiment = Self { counts };
        require_faces(experiment.sum_of_powers(0))?;
        Ok(experiment)
    }

    /// How often faces 1 to 6 came up.
    pub fn counts(&self) -> [u32; 6] {
        self.counts
    }

    /// The mean face.
    pub fn mean(&self) -> f64 {
        self.mean_of_powers(1)
    }

    /// The population standard deviation of the faces.
    pub fn deviation(&self) -> f64 {
        (self.mean_of_powers(2) - self.mean() * self.mean()).sqrt()
    }

    fn mean_of_powers(&self, power: u32) -> f64 {
        self.sum_of_powers(power) as f64 / self.sum_of_powers(0) as f64
    }

    fn sum_of_powers(&self, power: u32) -> u64 {
        (1_u64..).zip(self.counts).map(|(face, count)| face.pow(power) * u64::from(count)).sum()
    }
}

fn require_faces(faces: u64) -> Result<(), Error> {
    match faces {
        0 => Err(Error::must_be("the number of rolls", "at least 1")),
        _ if faces > Experiment::MAX_FACES as u64 => {
            Err(Error::must_be("dice times rolls", "at most 100,000,000"))
        }
        _ => Ok(()),
    }
}

impl fmt::Display for Experiment {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut star = USUAL_STAR;
        while self.counts.iter().any(|count| count / star > MAX_STARS) {
            star *= 10;
        }
        writeln!(out, "The average roll was {}", self.mean())?;
        writeln!(out, "The standard deviation of the rolls was {}", self.deviation())?;
        writeln!(out, "The histogram of the rolls is:")?;
        for (face, count) in (1..).zip(self.counts) {
            writeln!(out, "{face}({count}) :{}", "*".repeat((count / star) as usize))?;
        }
        if star != USUAL_STAR {
            writeln!(out, "Each star stands for {star} rolls.")?;
        }
        Ok(())
    }
}
