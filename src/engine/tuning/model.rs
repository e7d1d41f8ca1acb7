//! The network in floats, with the gradient of its error.

use std::array::from_fn;

use wide::f32x8;

use super::sample::Sample;
use crate::engine::network::LastMoves;
use crate::engine::network::layers::{HIDDEN, OUTPUT_SCALE, PAIRS, SUM_SCALE, WIDTH, dense_layer};

/// How much an error in the value counts beside one in the policy.
const VALUE_WEIGHT: f32 = 4.0;

/// Weights, or anything that has a number for each weight. The order is that of `weights.bin`.
#[derive(Clone)]
pub(super) struct Model {
    pub(super) embedding: [[f32; WIDTH]; PAIRS],
    pub(super) hidden: [[f32; HIDDEN]; WIDTH + 1],
    pub(super) value: [f32; HIDDEN],
    pub(super) query: [[f32; WIDTH]; HIDDEN + 1],
    pub(super) offset_bias: [[f32; LastMoves::OFFSETS]; 2],
}

/// Cross-entropies, in nats.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Loss {
    pub(super) value: f64,
    pub(super) policy: f64,
}

impl Model {
    pub(super) fn zero() -> Self {
        Self {
            embedding: [[0.0; WIDTH]; PAIRS],
            hidden: [[0.0; HIDDEN]; WIDTH + 1],
            value: [0.0; HIDDEN],
            query: [[0.0; WIDTH]; HIDDEN + 1],
            offset_bias: [[0.0; LastMoves::OFFSETS]; 2],
        }
    }

    pub(super) fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        let Self { embedding, hidden, value, query, offset_bias } = self;
        [
            embedding.as_flattened_mut(),
            hidden.as_flattened_mut(),
            value,
            query.as_flattened_mut(),
            offset_bias.as_flattened_mut(),
        ]
        .into_iter()
        .flatten()
    }

    /// Adds the gradient of the error on one sample to `gradient`, and the error to `loss`.
    pub(super) fn learn(&self, sample: &Sample, gradient: &mut Self, loss: &mut Loss) {
        let features: Vec<[f32; WIDTH]> = sample.cells.iter().map(|cell| self.features(cell.pairs)).collect();
        let mut input = [0.0; WIDTH];
        features.iter().for_each(|features| add(&mut input, features, SUM_SCALE));
        let hidden = dense_layer(&input, &self.hidden).map(|unit| unit.max(0.0));

        let expected = logistic(dot(&hidden, &self.value) * OUTPUT_SCALE).clamp(1e-6, 1.0 - 1e-6);
        loss.value -=
            f64::from(sample.expected * expected.ln() + (1.0 - sample.expected) * (1.0 - expected).ln());
        let value_error = (expected - sample.expected) * VALUE_WEIGHT * OUTPUT_SCALE;
        add(&mut gradient.value, &hidden, value_error);

        let query = dense_layer(&hidden, &self.query).map(|weight| weight * OUTPUT_SCALE);
        let policy_errors = self.policy_errors(sample, &features, &query, loss);
        let mut query_error = [0.0; WIDTH];
        for ((cell, features), &error) in sample.cells.iter().zip(&features).zip(&policy_errors) {
            add(&mut query_error, features, error * OUTPUT_SCALE);
            (0..2).for_each(|turn| gradient.offset_bias[turn][usize::from(cell.offsets[turn])] += error);
        }

        let mut hidden_error: [f32; HIDDEN] =
            backpropagate(&hidden, &self.query, &query_error, &mut gradient.query);
        add(&mut hidden_error, &self.value, value_error);
        let hidden_error = where_active(&hidden, hidden_error);
        let sum_error = backpropagate(&input, &self.hidden, &hidden_error, &mut gradient.hidden)
            .map(|error| error * SUM_SCALE);
        for (index, (cell, features)) in sample.cells.iter().zip(&features).enumerate() {
            let mut error = sum_error;
            add(&mut error, &query, policy_errors.get(index).copied().unwrap_or(0.0));
            let error = where_active(features, error);
            cell.pairs.iter().for_each(|&pair| add(&mut gradient.embedding[usize::from(pair)], &error, 1.0));
        }
    }

    fn features(&self, pairs: [u8; 4]) -> [f32; WIDTH] {
        let [a, b, c, d] = pairs.map(|pair| &self.embedding[usize::from(pair)]);
        where_active(
            &from_fn(|lane| a[lane] + b[lane] + c[lane] + d[lane]),
            from_fn(|lane| a[lane] + b[lane] + c[lane] + d[lane]),
        )
    }

    /// For each candidate, how much likelier the network thinks it than it should.
    fn policy_errors(
        &self,
        sample: &Sample,
        features: &[[f32; WIDTH]],
        query: &[f32; WIDTH],
        loss: &mut Loss,
    ) -> Vec<f32> {
        let Some(best) = sample.best else { return Vec::new() };
        let offset_bias = |offsets: [u8; 2]| {
            self.offset_bias[0][usize::from(offsets[0])] + self.offset_bias[1][usize::from(offsets[1])]
        };
        let candidates = sample.cells[..sample.candidates].iter().zip(features);
        let mut odds: Vec<f32> =
            candidates.map(|(cell, features)| dot(query, features) + offset_bias(cell.offsets)).collect();
        let most = odds.iter().copied().fold(f32::MIN, f32::max);
        // The floor keeps out subnormal numbers, which are very slow.
        odds.iter_mut().for_each(|odds| *odds = (*odds - most).max(-30.0).exp2());
        let total: f32 = odds.iter().sum();
        odds.iter_mut().for_each(|odds| *odds /= total);
        loss.policy -= f64::from(odds[best].ln());
        odds[best] -= 1.0;
        odds
    }
}

pub(super) fn logistic(number: f32) -> f32 {
    1.0 / (1.0 + (-number).exp())
}

/// Adds a layer's gradient to `gradient`, and returns the error of its input.
fn backpropagate<const IN: usize, const OUT: usize>(
    input: &[f32; IN],
    weights: &[[f32; OUT]],
    error: &[f32; OUT],
    gradient: &mut [[f32; OUT]],
) -> [f32; IN] {
    gradient.iter_mut().zip(input.iter().chain([&1.0])).for_each(|(row, &input)| add(row, error, input));
    from_fn(|index| dot(&weights[index], error))
}

#[inline(always)]
fn where_active<const N: usize>(units: &[f32; N], numbers: [f32; N]) -> [f32; N] {
    from_fn(|lane| if units[lane] > 0.0 { numbers[lane] } else { 0.0 })
}

#[inline(always)]
pub(super) fn add<const N: usize>(sum: &mut [f32; N], numbers: &[f32; N], scale: f32) {
    sum.iter_mut().zip(numbers).for_each(|(sum, number)| *sum += number * scale);
}

#[inline(always)]
fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let lanes = left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0);
    lanes
        .fold(f32x8::ZERO, |sum, (&left, &right)| sum + f32x8::from_array(left) * f32x8::from_array(right))
        .to_array()
        .iter()
        .sum()
}
