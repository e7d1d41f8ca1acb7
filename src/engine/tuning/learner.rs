//! Gradient descent with AdamW. It is quantisation-aware: each step sees the weights rounded to bytes.

use super::model::{Loss, Model, add};
use super::sample::Sample;
use crate::engine::network::layers::{WEIGHT_UNIT, WIDTH, Weights};
use crate::engine::patterns::CellPatterns;
use crate::game::ByDirection;
use crate::random::Random;

const BATCH: usize = 512;
/// Adam's decay rates, for the running means of the gradient and of its square.
const BETA_1: f32 = 0.9;
const BETA_2: f32 = 0.999;
const WEIGHT_DECAY: f32 = 0.02;

/// A pair's embedding is learnt as a sum of rows: its own, one for each side's pattern,
/// and one for all. So a rare pair learns from common ones.
const SHARED_ROWS: usize = 16 + 16 + 1;

fn shared_rows(pair: usize) -> [usize; 3] {
    [pair % 16, 16 + pair / 16, 32]
}

#[derive(Clone)]
struct Parameters {
    model: Model,
    shared: [[f32; WIDTH]; SHARED_ROWS],
}

impl Parameters {
    fn zero() -> Self {
        Self { model: Model::zero(), shared: [[0.0; WIDTH]; SHARED_ROWS] }
    }

    fn each(&mut self) -> impl Iterator<Item = &mut f32> {
        self.model.weights().chain(self.shared.as_flattened_mut())
    }
}

pub(super) struct Learner {
    parameters: Parameters,
    /// For each parameter, the running means of its gradient and of its square.
    moments: Vec<(f32, f32)>,
    steps: i32,
    random: Random,
}

impl Learner {
    pub(super) fn new() -> Self {
        let (mut parameters, mut random) = (Parameters::zero(), Random::new(Some(0)));
        let Parameters { model, shared } = &mut parameters;
        for layer in [
            shared.as_flattened_mut(),
            model.hidden.as_flattened_mut(),
            &mut model.value,
            model.query.as_flattened_mut(),
        ] {
            layer.fill_with(|| (random.below(2_001) as f32 - 1_000.0) * 3e-4);
        }
        // Most patterns are `Dead` or `One`, and features start silent on those.
        for row in [0, 1, 16, 17, 32] {
            shared[row] = [-0.02; WIDTH];
        }
        let moments = vec![(0.0, 0.0); parameters.each().count()];
        Self { parameters, moments, steps: 0, random }
    }

    /// The contents of `weights.bin`.
    pub(super) fn weights(&self) -> Weights {
        let bytes: Vec<u8> =
            self.rounded().weights().map(|weight| (*weight * WEIGHT_UNIT) as i8 as u8).collect();
        bytes.try_into().expect("the model has the network's layers")
    }

    /// Learns from `count` random samples, at a rate that falls from `rate` to nothing.
    /// Returns the mean loss over the last tenth.
    pub(super) fn train(&mut self, samples: &[Sample], count: usize, rate: f32) -> Loss {
        let batches = count / BATCH;
        let (mut loss, counted) = (Loss::default(), batches.div_ceil(10));
        for left in (1..=batches).rev() {
            if left == counted {
                loss = Loss::default();
            }
            let (model, mut gradient) = (self.rounded(), Parameters::zero());
            for _ in 0..BATCH {
                model.learn(
                    &samples[self.random.below(samples.len() as u32) as usize],
                    &mut gradient.model,
                    &mut loss,
                );
            }
            self.step(gradient, rate * left as f32 / batches as f32);
        }
        let counted = (counted * BATCH) as f64;
        Loss { value: loss.value / counted, policy: loss.policy / counted }
    }

    fn step(&mut self, mut gradient: Parameters, rate: f32) {
        let unclipped = self.summed();
        for (pair, row) in gradient.model.embedding.iter_mut().enumerate() {
            if is_isolated(pair) {
                // A clipped weight may only move back below zero.
                row.iter_mut()
                    .zip(unclipped.embedding[pair])
                    .filter(|(_, weight)| *weight > 0.0)
                    .for_each(|(partial, _)| *partial = partial.max(0.0));
            }
            shared_rows(pair).into_iter().for_each(|shared| add(&mut gradient.shared[shared], row, 1.0));
        }
        self.steps += 1;
        let bias_correction = 1.0 - BETA_2.powi(self.steps);
        let partials = gradient.each().map(|partial| *partial + 1e-9);
        for ((parameter, partial), (mean, mean_square)) in
            self.parameters.each().zip(partials).zip(&mut self.moments)
        {
            *mean += (partial - *mean) * (1.0 - BETA_1);
            *mean_square += (partial * partial - *mean_square) * (1.0 - BETA_2);
            *parameter -=
                rate * (*mean / ((*mean_square / bias_correction).sqrt() + 1e-3) + WEIGHT_DECAY * *parameter);
        }
    }

    fn summed(&self) -> Model {
        let mut model = self.parameters.model.clone();
        for (pair, row) in model.embedding.iter_mut().enumerate() {
            shared_rows(pair).into_iter().for_each(|shared| add(row, &self.parameters.shared[shared], 1.0));
        }
        model
    }

    fn rounded(&self) -> Model {
        let mut model = self.summed();
        for (_, row) in model.embedding.iter_mut().enumerate().filter(|(pair, _)| is_isolated(*pair)) {
            *row = row.map(|weight| weight.min(0.0));
        }
        model.weights().for_each(|weight| {
            *weight = (*weight * WEIGHT_UNIT).round_ties_even().clamp(-127.0, 127.0) / WEIGHT_UNIT
        });
        model
    }
}

fn is_isolated(pair: usize) -> bool {
    CellPatterns(ByDirection([pair as u8; 4])).is_isolated()
}
