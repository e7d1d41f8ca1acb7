//! The totals of many rolls, beside their exact distribution.

use std::fmt;

use super::FACES;

/// Enough for each total of six dice to have a bin of its own.
const MAX_BINS: usize = 31;
/// The variance of one face.
const VARIANCE: f64 = 35.0 / 12.0;
/// The bins span this many standard deviations, and the outermost two take the tails as well.
const DEVIATIONS_SPANNED: f64 = 8.0;
const LONGEST_BAR: f64 = 50.0;

/// How often each total came up. It displays as a report with a histogram.
///
/// ```
/// use tic_tac_toe::{Dice, Experiment};
///
/// let (_, totals) = Experiment::run_with_totals(&mut Dice::default(), 360)?;
/// let seven = totals.bins()[5];
/// assert_eq!((seven.from, seven.to, seven.expected.round()), (7, 7, 60.0));
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Totals {
    dice: usize,
    /// From the lowest total, which is a one on every die.
    counts: Vec<u32>,
}

/// One total, or with more than six dice a range of them.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Bin {
    /// Its lowest total.
    pub from: usize,
    /// Its highest total.
    pub to: usize,
    /// How many rolls fell in it.
    pub count: u32,
    /// How many fall in it on average, by the exact distribution of fair dice.
    pub expected: f64,
}

impl Totals {
    pub(super) fn new(dice: usize) -> Self {
        Self { dice, counts: vec![0; (FACES - 1) * dice + 1] }
    }

    pub(super) fn add(&mut self, total: u32) {
        self.counts[total as usize - self.dice] += 1;
    }

    /// At most 31 bins, lowest first, which together hold every total that the dice can show.
    pub fn bins(&self) -> Vec<Bin> {
        let likely = (DEVIATIONS_SPANNED * (VARIANCE * self.dice as f64).sqrt()) as usize;
        let span = likely.min(self.counts.len());
        let width = span.div_ceil(MAX_BINS);
        let last = span.div_ceil(width) - 1;
        let lower_tail = self.counts.len().saturating_sub((last + 1) * width) / 2;

        let rolls = f64::from(self.counts.iter().sum::<u32>());
        let mut bins: Vec<Bin> = Vec::new();
        for (index, (&count, chance)) in self.counts.iter().zip(distribution(self.dice)).enumerate() {
            let (total, place) = (self.dice + index, last.min(index.saturating_sub(lower_tail) / width));
            if place == bins.len() {
                bins.push(Bin { from: total, to: total, count: 0, expected: 0.0 });
            }
            let bin = &mut bins[place];
            (bin.to, bin.count, bin.expected) = (total, bin.count + count, bin.expected + chance * rolls);
        }
        bins
    }
}

/// The chance of each total, lowest first: one die's distribution, convolved with itself for each further die.
fn distribution(dice: usize) -> Vec<f64> {
    (0..dice).fold(vec![1.0], |chances, _| {
        let mut next = vec![0.0; chances.len() + FACES - 1];
        for (total, chance) in chances.iter().enumerate() {
            next[total..total + FACES].iter_mut().for_each(|sum| *sum += chance / FACES as f64);
        }
        next
    })
}

impl fmt::Display for Totals {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let bins = self.bins();
        let most = f64::from(bins.iter().map(|bin| bin.count).max().unwrap_or(0));
        writeln!(out, "The totals of the rolls, beside what fair dice give on average:")?;
        writeln!(out, "{:>9} {:>9} {:>11}", "total", "rolled", "fair")?;
        for Bin { from, to, count, expected } in bins {
            let totals = if from == to { from.to_string() } else { format!("{from}-{to}") };
            let bar = "*".repeat((f64::from(count) / most * LONGEST_BAR).round() as usize);
            writeln!(out, "{}", format!("{totals:>9} {count:>9} {expected:>11.1} {bar}").trim_end())?;
        }
        Ok(())
    }
}
