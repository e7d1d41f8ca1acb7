//! How well the engine's network fits some samples. The trainer checks that its own model fits them as well.

use super::sample::{Sample, expected_result};
use crate::engine::network::weights::Weights;
use crate::engine::network::{LOGIT_UNIT, Network};
use crate::engine::patterns::Board;
use crate::engine::search::move_picker::list_candidates;

/// The value's Kullback–Leibler divergence in nats, and the policy's cross-entropy in bits.
pub fn mean_losses(weights: &Weights, samples: &[Sample]) -> [f32; 2] {
    let (mut value, mut policy, mut policy_weight) = (0.0, 0.0, 0.0);
    for samples in samples.chunk_by(|one, next| one.rules == next.rules) {
        let rules = samples[0].rules;
        let (mut board, mut network, mut moves) =
            (Board::new(rules), Network::new(weights, rules), Vec::new());
        for sample in samples {
            sample.set_up(&mut board);
            value += divergence(expected_result(network.value(&board)), sample.expected);

            list_candidates(&board, &mut moves);
            let Some(best) = sample.best_among(&moves) else { continue };
            let mut logits = vec![0; moves.len()];
            network.add_logits(&board, &moves, &mut logits);
            let odds = logits.iter().map(|logit| ((logit - logits[best]) as f32 / LOGIT_UNIT as f32).exp2());
            policy += sample.policy_weight() * odds.sum::<f32>().log2();
            policy_weight += sample.policy_weight();
        }
    }
    [value / samples.len() as f32, policy / policy_weight]
}

fn divergence(said: f32, right: f32) -> f32 {
    let [said, right] = [said, right].map(|chance| chance.clamp(1e-6, 1.0 - 1e-6));
    right * (right / said).ln() + (1.0 - right) * ((1.0 - right) / (1.0 - said)).ln()
}
