//! The samples that the network learns from. `training/` at the top of the repository does the learning.
//!
//! Searches count nodes and every opening has its own seed, so neither the speed of the machine nor its number of
//! cores changes the samples.

mod branches;
mod encoding;
mod losses;
mod returns;
mod sample;
mod self_play;
#[cfg(test)]
mod tests;

pub use encoding::Encoder;
pub use losses::mean_losses;
pub use sample::Sample;
pub use self_play::play;

pub use super::network::weights::Weights;
