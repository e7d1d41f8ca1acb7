//! Gradient descent with AdamW. It is quantisation-aware: each step sees the weights rounded to bytes.

use super::model::{Loss, Model};
use super::sample::Sample;
use crate::engine::network::weights::{WEIGHT_UNIT, WeightsFile};
use crate::engine::patterns::Pattern;
use crate::random::Random;

const BATCH: usize = 256;
/// Adam's decay rates, for the running means of the gradient and of its square.
const BETA_1: f32 = 0.9;
const BETA_2: f32 = 0.999;
const WEIGHT_DECAY: f32 = 0.01;
/// The rate rises over these steps, while Adam's means settle.
const WARM_UP: usize = 100;
const UNIT: f32 = WEIGHT_UNIT as f32;
const MAX_WEIGHT: f32 = i8::MAX as f32 / UNIT;

pub(super) struct Learner {
    model: Box<Model>,
    /// For each weight, the running means of its gradient and of its square.
    moments: Vec<(f32, f32)>,
    steps: i32,
    random: Random,
}

impl Learner {
    pub(super) fn new(file: &WeightsFile) -> Self {
        let moments = vec![(0.0, 0.0); file.len()];
        Self { model: Model::of_file(file), moments, steps: 0, random: Random::new(Some(0)) }
    }

    /// The contents of `weights.bin`.
    pub(super) fn file(&mut self) -> WeightsFile {
        let mut file = [0; _];
        let bytes = self.model.each().map(|weight| (*weight * UNIT).round_ties_even() as i8);
        file.iter_mut().zip(bytes).for_each(|(place, byte)| *place = byte.cast_unsigned());
        file
    }

    /// Learns from `count` random samples, at a rate that falls from `rate` to nothing.
    /// Returns the mean loss over the last tenth.
    pub(super) fn train(&mut self, samples: &[Sample], count: usize, rate: f32) -> Loss {
        let batches = count.div_ceil(BATCH);
        let (mut mean, counted) = (Loss::default(), batches.div_ceil(10));
        for batch in 0..batches {
            let (model, mut gradient) = (Model::of_file(&self.file()), Model::zero());
            let weight = if batch + counted < batches { 0.0 } else { 1.0 / (counted * BATCH) as f64 };
            for _ in 0..BATCH {
                let sample = &samples[self.random.below(samples.len() as u32) as usize];
                let Loss { value, policy } = model.learn(sample, &mut gradient);
                mean = Loss { value: mean.value + weight * value, policy: mean.policy + weight * policy };
            }
            let (rise, fall) = ((batch + 1) as f32 / WARM_UP as f32, 1.0 - batch as f32 / batches as f32);
            self.step(&mut gradient, rate * rise.min(fall));
        }
        mean
    }

    fn step(&mut self, gradient: &mut Model, rate: f32) {
        self.steps += 1;
        let bias_correction = 1.0 - BETA_2.powi(self.steps);
        // The small term keeps the means from becoming subnormal, which is very slow.
        let partials = gradient.each().map(|partial| *partial + 1e-9);
        for ((weight, partial), (mean, mean_square)) in self.model.each().zip(partials).zip(&mut self.moments)
        {
            *mean += (partial - *mean) * (1.0 - BETA_1);
            *mean_square += (partial * partial - *mean_square) * (1.0 - BETA_2);
            let step = *mean / ((*mean_square / bias_correction).sqrt() + 1e-3) + WEIGHT_DECAY * *weight;
            *weight = (*weight - rate * step).clamp(-MAX_WEIGHT, MAX_WEIGHT);
        }
        // The accumulator needs a cell whose lines are all dead to have no features.
        for rows in &mut self.model.features {
            let dead = &mut rows[Pattern::Dead as usize];
            *dead = dead.map(|weight| weight.min(0.0));
        }
    }
}

impl Model {
    pub(super) fn of_file(file: &WeightsFile) -> Box<Self> {
        let mut model = Self::read(file);
        model.each().for_each(|weight| *weight /= UNIT);
        model
    }
}

/// Weights to start from nothing with, as after a change of the network's shape.
pub fn untrained() -> WeightsFile {
    let (mut learner, mut random) = (Learner::new(&[0; _]), Random::new(Some(0)));
    learner.model.each().for_each(|weight| *weight = (random.below(2_001) as f32 - 1_000.0) * 3e-4);
    let Model { features, send, receive, offset_bias, .. } = &mut *learner.model;
    // Most patterns are dead or ones, and features start silent on those.
    for side in 0..2 {
        features[side][..Pattern::Distant as usize].fill([-1.0 / UNIT; _]);
        send[side][..Pattern::Distant as usize].fill([0.0; _]);
    }
    (*receive, *offset_bias) = ([[[0.0; _]; _]; _], [[0.0; _]; _]);
    learner.file()
}
