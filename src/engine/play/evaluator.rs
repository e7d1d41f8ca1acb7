//! Keeps the network's sum in step with the board, and only when asked: most positions of a search
//! are forced or lost, and never need it.

use std::array::from_fn;

use super::network::{Features, Hidden, Network};
use super::score::MOST_GUESSED;
use crate::engine::bits::scatter;
use crate::engine::board::Board;

pub(super) struct Evaluator {
    network: Box<Network>,
    /// Guesses are off by up to `noise`, as the seed decides, so that games differ.
    pub(super) noise: i32,
    pub(super) seed: u64,
    /// For each ply and each side to move, the summed features and the key of their position.
    sums: Vec<[(u64, Features); 2]>,
}

impl Evaluator {
    pub(super) fn new(network: Box<Network>) -> Self {
        Self { network, noise: 0, seed: 0, sums: Vec::new() }
    }

    pub(super) fn network(&self) -> &Network {
        &self.network
    }

    /// The score of the side to move, and the hidden layer from which to rank its moves.
    pub(super) fn guess(&mut self, board: &Board) -> (i32, Hidden) {
        let sum = self.sum(board);
        let hidden = self.network.hidden(sum);
        let noise = i32::from(scatter(board.key() ^ self.seed) as i8) * self.noise / 128;
        (self.network.value(&hidden).saturating_add(noise).clamp(-MOST_GUESSED, MOST_GUESSED), hidden)
    }

    fn sum(&mut self, board: &Board) -> Features {
        let (side, ply) = (board.side(), board.ply());
        if self.sums.len() <= ply {
            self.sums.resize(ply + 1, Default::default());
        }
        let known = (0..=ply).rfind(|&ply| self.sums[ply][side].0 == board.key_at(ply));
        let mut sum = known.map_or(Features::default(), |ply| self.sums[ply][side].1);
        for ply in known.map_or(0, |ply| ply + 1)..=ply {
            for change in board.changes_at(ply) {
                let before = self.network.features(side, change.before);
                let after = self.network.features(side, change.after);
                sum = from_fn(|part| sum[part] - before[part] + after[part]);
            }
            self.sums[ply][side] = (board.key_at(ply), sum);
        }
        sum
    }
}
