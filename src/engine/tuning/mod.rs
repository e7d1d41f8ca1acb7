//! Improves the network's weights by self-play.
//!
//! Searches count nodes and every game has its own seed, so neither the speed of the machine nor its
//! number of cores changes the result.

mod branches;
mod learner;
mod model;
mod record;
mod sample;
mod self_play;
#[cfg(test)]
mod tests;
mod vectors;

use std::ops::Range;
use std::thread;

use learner::Learner;
pub use learner::untrained;
use sample::Sample;

use super::network::Network;
pub use super::network::weights::TUNED;
use super::network::weights::WeightsFile;
use super::search::Searcher;
use crate::random::Random;

/// Each generation learns from the latest samples: this many times as many as it made.
const REPLAY_WINDOW: usize = 3;
/// How often it sees each of them.
const EPOCHS: usize = 10;
const LEARNING_RATE: f32 = 0.012;

/// How much to play.
#[derive(Clone, Copy, Debug)]
pub struct Schedule {
    /// How often it plays and then learns.
    pub generations: u64,
    /// The games in each generation.
    pub games: u64,
    /// The nodes for a move.
    pub nodes: u64,
}

/// Runs every generation. After each, `report` gets a line about it and the contents of `weights.bin`.
pub fn tune(start: &WeightsFile, schedule: Schedule, mut report: impl FnMut(&str, &WeightsFile)) {
    let Schedule { generations, games, nodes } = schedule;
    let (mut learner, mut samples) = (Learner::new(start), Vec::new());
    for played in (1..=generations).map(|generation| generation * games) {
        let new = play(&learner.file(), played - games..played, nodes);
        let remembered = new.len() * REPLAY_WINDOW;
        samples.extend(new);
        samples.drain(..samples.len().saturating_sub(remembered));
        let loss = learner.train(&samples, samples.len() * EPOCHS, LEARNING_RATE);
        let (count, value, policy) = (samples.len(), loss.value, loss.policy);
        let line = format!("{played} games, {count} samples: value loss {value:.5}, policy loss {policy:.5}");
        report(&line, &learner.file());
    }
}

/// The samples of a game for each seed, in order, played on every core.
fn play(weights: &WeightsFile, seeds: Range<u64>, nodes: u64) -> Vec<Sample> {
    let seeds: Vec<u64> = seeds.collect();
    let share = seeds.len().div_ceil(thread::available_parallelism().map_or(1, usize::from));
    let samples = move |&seed: &u64| {
        let record = self_play::play(weights, nodes, seed);
        let mut searcher = Searcher::new(record.rules, Network::from_file(weights));
        let mut samples = record.samples(&mut searcher.board);
        if !record.rules.has_long_lines() {
            samples.extend(branches::samples(
                &record,
                &mut searcher,
                nodes / 10,
                &mut Random::new(Some(!seed)),
            ));
        }
        samples
    };
    thread::scope(|scope| {
        let start = |seeds| scope.spawn(move || <[u64]>::iter(seeds).flat_map(samples).collect::<Vec<_>>());
        let workers: Vec<_> = seeds.chunks(share).map(start).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("self-play does not panic")).collect()
    })
}
