//! Static evaluation: the network's opinion of a position, with no search.

use super::score::MAX_ESTIMATE;
use crate::engine::bits::splitmix64;
use crate::engine::network::Network;
use crate::engine::patterns::Board;

/// Further ahead than this, differences of score say little. Left as they are, they would have the search's
/// margins prune the lines that lead to the proof.
const DECISIVE_SCORE: i32 = 500;
pub const COMPRESSION: i32 = 6;

/// Play varies most in the opening, where many moves are about as good.
const OPENING_MARKS: usize = 4;
const OPENING_AMPLITUDE: i32 = 64;
const AMPLITUDE: i32 = 4;

/// An error that is added to each evaluation, so that games differ. The default is none.
#[derive(Clone, Copy, Default)]
pub struct Noise {
    seed: u64,
    amplitude: i32,
}

impl Noise {
    /// For a search from the position on the board.
    pub fn new(seed: u64, board: &Board) -> Self {
        Self { seed, amplitude: if board.marks() < OPENING_MARKS { OPENING_AMPLITUDE } else { AMPLITUDE } }
    }

    /// It depends on the position and not on the way there, so transpositions agree.
    fn at(self, board: &Board) -> i32 {
        i32::from(splitmix64(board.key() ^ self.seed) as i8) * self.amplitude / 128
    }
}

pub struct Evaluator {
    pub network: Network,
    pub noise: Noise,
    /// Beyond [`DECISIVE_SCORE`], it takes so many of the network's points to make one.
    pub compression: i32,
}

impl Evaluator {
    pub fn new(network: Network) -> Self {
        Self { network, noise: Noise::default(), compression: COMPRESSION }
    }

    /// The score of the side to move.
    pub fn evaluate(&mut self, board: &Board) -> i32 {
        let score = self.network.value(board).saturating_add(self.noise.at(board));
        rescale_excess(score, |excess| excess / self.compression)
    }

    /// An estimate on the network's own scale.
    pub fn uncompressed(&self, score: i32) -> i32 {
        rescale_excess(score, |excess| excess * self.compression)
    }
}

/// Changes the part of a score that lies beyond [`DECISIVE_SCORE`], for either side.
fn rescale_excess(score: i32, rescale: impl Fn(i32) -> i32) -> i32 {
    let near = score.clamp(-DECISIVE_SCORE, DECISIVE_SCORE);
    (near + rescale(score - near)).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
}
