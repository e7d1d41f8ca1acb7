//! Dice, the experiment on their fairness, and rolling for who starts.

mod experiment;
mod set;
mod toss;
mod totals;

pub use experiment::Experiment;
pub use set::Dice;
pub use toss::{Throw, Toss};
pub use totals::{Bin, Totals};

const FACES: usize = 6;
