//! Makes the network's weights from nothing, by self-play.
//!
//! Searches count nodes and every game has its own seed, so neither the speed of the machine nor its
//! number of cores changes the result.

mod learner;
mod model;
mod sample;
mod self_play;

use std::thread;

use learner::Learner;
use sample::Sample;
use self_play::SelfPlay;

use super::network::layers::Weights;

/// Generations of self-play: how many, the games in each, and the nodes for a move.
const SCHEDULE: [(usize, u64, u64); 4] =
    [(4, 400, 400), (4, 1_500, 1_000), (3, 4_000, 2_500), (4, 8_000, 4_000)];
/// Each generation learns from the latest samples: this many times as many as it made.
const REPLAY_WINDOW: usize = 4;
/// How often it sees each of them.
const EPOCHS: usize = 8;
const LEARNING_RATE: f32 = 0.02;

/// Runs every generation. After each, `report` gets a line about it and the contents of `weights.bin`.
pub fn tune(mut report: impl FnMut(&str, &[u8])) {
    let (mut learner, mut samples, mut seed) = (Learner::new(), Vec::new(), 0);
    for (generations, games, nodes) in SCHEDULE {
        for _ in 0..generations {
            let new = play(&learner.weights(), seed..seed + games, nodes);
            seed += games;
            let remembered = new.len() * REPLAY_WINDOW;
            samples.extend(new);
            samples.drain(..samples.len().saturating_sub(remembered));
            let loss = learner.train(&samples, samples.len() * EPOCHS, LEARNING_RATE);
            let (count, value, policy) = (samples.len(), loss.value, loss.policy);
            let line = format!("{seed} games, {count} samples: value loss {value:.5}, move loss {policy:.5}");
            report(&line, &learner.weights());
        }
    }
}

/// The samples of a game for each seed, in order, played on every core.
fn play(weights: &Weights, seeds: std::ops::Range<u64>, nodes: u64) -> Vec<Sample> {
    let seeds: Vec<u64> = seeds.collect();
    let share = seeds.len().div_ceil(thread::available_parallelism().map_or(1, usize::from));
    thread::scope(|scope| {
        let start = |seeds: &'_ [u64]| {
            let (mut self_play, seeds) = (SelfPlay::new(weights, nodes), seeds.to_vec());
            scope.spawn(move || seeds.into_iter().flat_map(|seed| self_play.game(seed)).collect::<Vec<_>>())
        };
        let workers: Vec<_> = seeds.chunks(share).map(start).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("self-play does not panic")).collect()
    })
}
