//! Dice, the experiment on their fairness, and rolling for who starts.

mod experiment;
mod set;
mod toss;

pub use experiment::Experiment;
pub use set::Dice;
pub use toss::{Throw, Toss};

const FACES: usize = 6;
