//! The network's weights, and the forward pass through its layers.

use std::array::from_fn;

use wide::{i16x8, i32x4};

use super::last_moves::LastMoves;
use crate::engine::patterns::CellPatterns;
use crate::engine::side::{BySide, Side};

/// The features of a cell.
pub const WIDTH: usize = 32;
/// The units of the hidden layer.
pub const HIDDEN: usize = 32;
/// The pairs of patterns, with the mover's in the low four bits.
pub const PAIRS: usize = 256;

/// The contents of `weights.bin`: a signed byte to a weight, in the order of [`Network`]'s fields.
pub type Weights =
    [u8; PAIRS * WIDTH + (WIDTH + 1) * HIDDEN + HIDDEN + (HIDDEN + 1) * WIDTH + 2 * LastMoves::OFFSETS];
/// The type makes a file of any other length a compile error.
const TUNED_WEIGHTS: &Weights = include_bytes!("weights.bin");

/// The byte that stands for a weight of 1.
pub const WEIGHT_UNIT: f32 = 32.0;
/// The summed features are scaled by this on their way into the hidden layer.
pub const SUM_SCALE: f32 = 0.125;
/// Both outputs are scaled by this, so that their weights use the range of a byte.
pub const OUTPUT_SCALE: f32 = 0.25;
/// The score that multiplies the odds of winning by e.
pub const SCORE_UNIT: f32 = 200.0;
/// The policy logit that makes a move twice as likely.
pub const LOGIT_UNIT: i32 = 1 << 13;

const VECTORS: usize = WIDTH / 8;
pub type Features = [i16x8; VECTORS];
pub type Hidden = [f32; HIDDEN];

pub struct Network {
    /// The file has one embedding, seen by the mover. A copy for each side lets the board's bytes index it.
    embedding: BySide<[Features; PAIRS]>,
    hidden: [[f32; HIDDEN]; WIDTH + 1],
    value: [f32; HIDDEN],
    query: [[f32; WIDTH]; HIDDEN + 1],
    /// For the last move, and the one before it.
    offset_bias: [[i32; LastMoves::OFFSETS]; 2],
}

impl Network {
    pub fn tuned() -> Box<Self> {
        Self::from_weights(TUNED_WEIGHTS)
    }

    pub fn from_weights(weights: &Weights) -> Box<Self> {
        let mut network = Box::new(Self {
            embedding: BySide([[Features::default(); PAIRS]; 2]),
            hidden: [[0.0; HIDDEN]; WIDTH + 1],
            value: [0.0; HIDDEN],
            query: [[0.0; WIDTH]; HIDDEN + 1],
            offset_bias: [[0; LastMoves::OFFSETS]; 2],
        });
        let (embedding, rest) = bytemuck::cast_slice::<u8, i8>(weights).split_at(PAIRS * WIDTH);
        for (pair, row) in (0..=u8::MAX).zip(embedding.as_chunks::<WIDTH>().0) {
            let features = bytemuck::cast(row.map(i16::from));
            network.embedding[Side::First][usize::from(pair)] = features;
            network.embedding[Side::Second][usize::from(pair.rotate_left(4))] = features;
        }
        let mut rest = rest.iter();
        for layer in [network.hidden.as_flattened_mut(), &mut network.value, network.query.as_flattened_mut()]
        {
            for (weight, &byte) in layer.iter_mut().zip(&mut rest) {
                *weight = f32::from(byte) / WEIGHT_UNIT;
            }
        }
        for (bias, &byte) in network.offset_bias.as_flattened_mut().iter_mut().zip(rest) {
            *bias = i32::from(byte) * (LOGIT_UNIT / WEIGHT_UNIT as i32);
        }
        network
    }

    /// The tuner keeps these at zero for an isolated cell, so the size of the board does not matter.
    #[inline(always)]
    pub fn features(&self, to_move: Side, patterns: CellPatterns) -> Features {
        let [a, b, c, d] = patterns.pairs().map(|pair| &self.embedding[to_move][usize::from(pair)]);
        from_fn(|part| (a[part] + b[part] + c[part] + d[part]).max(i16x8::ZERO))
    }

    pub fn hidden(&self, sum: Features) -> Hidden {
        let sum: [i16; WIDTH] = bytemuck::cast(sum);
        let input = sum.map(|feature| f32::from(feature as u16) * (SUM_SCALE / WEIGHT_UNIT));
        dense_layer(&input, &self.hidden).map(|unit| if unit > 0.0 { unit } else { 0.0 })
    }

    /// The value head: the score of the side to move.
    pub fn value(&self, hidden: &Hidden) -> i32 {
        let mut sums = [0.0; 4];
        for (units, weights) in hidden.as_chunks::<4>().0.iter().zip(self.value.as_chunks::<4>().0) {
            sums = from_fn(|lane| sums[lane] + units[lane] * weights[lane]);
        }
        (sums.iter().sum::<f32>() * (OUTPUT_SCALE * SCORE_UNIT)) as i32
    }

    /// The features that the policy head looks for in a move.
    pub fn query(&self, hidden: &Hidden) -> Features {
        let scale = OUTPUT_SCALE * LOGIT_UNIT as f32 / WEIGHT_UNIT;
        bytemuck::cast(dense_layer(hidden, &self.query).map(|weight| (weight * scale) as i16))
    }

    /// The policy head: the logarithm of how likely a move is to be the best, up to a constant.
    #[inline(always)]
    pub fn logit(&self, query: &Features, features: &Features, offsets: [usize; 2]) -> i32 {
        let products = (0..VECTORS).fold(i32x4::ZERO, |sum, part| sum + query[part].dot(features[part]));
        products.reduce_add().wrapping_add(self.offset_bias[0][offsets[0]] + self.offset_bias[1][offsets[1]])
    }
}

/// Weighted sums of `input`. The row of `weights` after the last input's is the bias.
#[inline(always)]
pub fn dense_layer<const OUT: usize>(input: &[f32], weights: &[[f32; OUT]]) -> [f32; OUT] {
    let mut output = weights[input.len()];
    for (input, row) in input.iter().zip(weights) {
        output.iter_mut().zip(row).for_each(|(sum, weight)| *sum += input * weight);
    }
    output
}
