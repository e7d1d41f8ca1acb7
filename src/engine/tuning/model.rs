//! The network in floats, with the gradient of its error.

use super::sample::{CellInput, Sample};
use super::vectors::{add, backpropagate, dense, dot, embed, logistic, product, relu, unembed, where_active};
use crate::engine::cell::Cell;
use crate::engine::network::dense::ACTIVATION_UNIT;
use crate::engine::network::inputs::CONTEXT;
use crate::engine::network::layers::OUTPUT_DIVISOR;
use crate::engine::network::weights::{HIDDEN, LINE_WIDTH, VALUE_HIDDEN, WEIGHT_UNIT, WIDTH, Weights};

/// How much an error in the value counts beside one in the policy.
pub(super) const VALUE_WEIGHT: f32 = 6.0;
const SUM_SCALE: f32 = WEIGHT_UNIT as f32 / ACTIVATION_UNIT as f32;
const OUTPUT_SCALE: f32 = 1.0 / OUTPUT_DIVISOR as f32;

/// Weights, or anything that has a number for each weight.
pub(super) type Model = Weights<f32>;
type Features = [f32; WIDTH];
type Lines = [[f32; LINE_WIDTH]; 4 * Cell::LINES];

/// The value's Kullback–Leibler divergence in nats, and the policy's cross-entropy in bits.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Loss {
    pub(super) value: f64,
    pub(super) policy: f64,
}

/// All that the forward pass works out.
pub(super) struct Activations {
    features: Vec<Features>,
    input: [f32; WIDTH + CONTEXT],
    hidden: [f32; HIDDEN],
    value_hidden: [f32; VALUE_HIDDEN],
    query: Features,
    lines: Lines,
    /// The logarithm of the odds of winning.
    pub(super) value: f32,
    /// For each candidate, in bits.
    pub(super) logits: Vec<f32>,
}

impl Model {
    pub(super) fn forward(&self, sample: &Sample) -> Activations {
        let features: Vec<Features> = sample.cells.iter().map(|cell| self.features_of(cell)).collect();
        let (mut sum, mut input) = ([0.0; WIDTH], [0.0; WIDTH + CONTEXT]);
        features.iter().for_each(|features| add(&mut sum, features, SUM_SCALE));
        input[..WIDTH].copy_from_slice(&sum);
        input[WIDTH..].copy_from_slice(&sample.context);
        let hidden = relu(dense(&input, &self.hidden));
        let value_hidden = relu(dense(&hidden, &self.value_hidden));
        let value = dot(&value_hidden, &self.value) * OUTPUT_SCALE;

        let query = dense(&hidden, &self.query).map(|weight| weight * OUTPUT_SCALE);
        let candidates = || sample.cells[..sample.candidates].iter().zip(&features);
        let mut lines = [[0.0; LINE_WIDTH]; _];
        for (cell, features) in candidates() {
            for (codes, line) in cell.on_lines() {
                add(&mut lines[line], &product(sent(features), &embed(&self.send, codes)), 1.0);
            }
        }
        let logits =
            candidates().map(|(cell, features)| self.logit(cell, features, &query, &lines)).collect();
        Activations { features, input, hidden, value_hidden, query, lines, value, logits }
    }

    /// Adds the gradient of the error on one sample to `gradient`, and returns the error.
    pub(super) fn learn(&self, sample: &Sample, gradient: &mut Self) -> Loss {
        let activations = self.forward(sample);
        let Activations { features, input, hidden, value_hidden, query, .. } = &activations;
        let (expected, value_loss) = value_error(activations.value, sample.expected);
        let (logit_errors, policy_loss) = policy_errors(&activations.logits, sample.best);

        let value_error = (expected - sample.expected) * VALUE_WEIGHT * OUTPUT_SCALE;
        add(&mut gradient.value, value_hidden, value_error);
        let error = where_active(value_hidden, self.value.map(|weight| weight * value_error));
        let mut hidden_error: [f32; HIDDEN] =
            backpropagate(hidden, &self.value_hidden, &error, &mut gradient.value_hidden);

        let (query_error, line_errors) = self.learn_logits(sample, &activations, &logit_errors, gradient);
        add(&mut hidden_error, &backpropagate(hidden, &self.query, &query_error, &mut gradient.query), 1.0);
        let hidden_error = where_active(hidden, hidden_error);
        let sum_error: Features = backpropagate(input, &self.hidden, &hidden_error, &mut gradient.hidden);
        let sum_error = sum_error.map(|error| error * SUM_SCALE);

        for (index, (cell, features)) in sample.cells.iter().zip(features).enumerate() {
            let mut error = sum_error;
            if let Some(&logit_error) = logit_errors.get(index) {
                add(&mut error, query, logit_error);
                let mut sent_error = [0.0; LINE_WIDTH];
                for (codes, line) in cell.on_lines() {
                    add(&mut sent_error, &product(&line_errors[line], &embed(&self.send, codes)), 1.0);
                    unembed(&mut gradient.send, codes, &product(&line_errors[line], sent(features)), 1.0);
                }
                error.iter_mut().zip(sent_error).for_each(|(error, more)| *error += more);
            }
            let error = where_active(features, error);
            cell.codes.into_iter().for_each(|codes| unembed(&mut gradient.features, codes, &error, 1.0));
        }
        Loss { value: value_loss.into(), policy: policy_loss.into() }
    }

    #[inline(always)]
    fn features_of(&self, cell: &CellInput) -> Features {
        let mut sum = [0.0; WIDTH];
        cell.codes.into_iter().for_each(|codes| add(&mut sum, &embed(&self.features, codes), 1.0));
        relu(sum)
    }

    #[inline(always)]
    fn logit(&self, cell: &CellInput, features: &Features, query: &Features, lines: &Lines) -> f32 {
        let mut received = [0.0; LINE_WIDTH];
        for (codes, line) in cell.on_lines() {
            add(&mut received, &product(&lines[line], &embed(&self.receive, codes)), 1.0);
        }
        let [last, before] = [0, 1].map(|turn| self.offset_bias[turn][usize::from(cell.offsets[turn])]);
        dot(query, features) + dot(&received, &[1.0; LINE_WIDTH]) + last + before
    }

    /// The step back from the logits. Returns the errors of the query's layer and of the lines' sums.
    fn learn_logits(
        &self,
        sample: &Sample,
        activations: &Activations,
        errors: &[f32],
        gradient: &mut Self,
    ) -> (Features, Lines) {
        let (mut query_error, mut line_errors) = ([0.0; WIDTH], [[0.0; LINE_WIDTH]; _]);
        for ((cell, features), &error) in sample.cells.iter().zip(&activations.features).zip(errors) {
            add(&mut query_error, features, error * OUTPUT_SCALE);
            (0..2).for_each(|turn| gradient.offset_bias[turn][usize::from(cell.offsets[turn])] += error);
            for (codes, line) in cell.on_lines() {
                add(&mut line_errors[line], &embed(&self.receive, codes), error);
                unembed(&mut gradient.receive, codes, &activations.lines[line], error);
            }
        }
        (query_error, line_errors)
    }
}

/// The features that a cell passes along its lines.
fn sent(features: &Features) -> &[f32; LINE_WIDTH] {
    features.first_chunk().expect("a line takes some of a cell's features")
}

/// The result that a value stands for, and its loss against the right one.
fn value_error(value: f32, right: f32) -> (f32, f32) {
    let [said, right] = [logistic(value), right].map(|chance| chance.clamp(1e-6, 1.0 - 1e-6));
    (said, right * (right / said).ln() + (1.0 - right) * ((1.0 - right) / (1.0 - said)).ln())
}

/// For each candidate, how much likelier the network thinks it than it should; and the loss.
fn policy_errors(logits: &[f32], best: Option<usize>) -> (Vec<f32>, f32) {
    let Some(best) = best else { return (Vec::new(), 0.0) };
    let most = logits.iter().copied().fold(f32::MIN, f32::max);
    // The floor keeps out subnormal numbers, which are very slow.
    let mut chances: Vec<f32> = logits.iter().map(|logit| (logit - most).max(-30.0).exp2()).collect();
    let total: f32 = chances.iter().sum();
    chances.iter_mut().for_each(|chance| *chance /= total);
    let loss = -chances[best].log2();
    chances[best] -= 1.0;
    (chances, loss)
}
