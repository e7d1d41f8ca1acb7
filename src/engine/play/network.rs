//! The evaluation: a small neural network, tuned by self-play. It is a heuristic, and no proof rests on it.
//!
//! ```text
//! a cell's four pairs of shapes -> embed, add, clip at 0 -> the cell's features
//! the features of all cells     -> add -> hidden layer   -> the value, and a query
//! the query . a cell's features + its nearness to the last two moves -> how likely a move it is
//! ```
//!
//! Integer sums and ordered float sums give the same bits natively and in WebAssembly.

use std::array::from_fn;

use wide::{i16x8, i32x4};

use crate::engine::board::{Point, Shapes};

/// The features of a cell.
pub(in crate::engine) const WIDTH: usize = 32;
/// The units of the hidden layer.
pub(in crate::engine) const HIDDEN: usize = 32;
/// The pairs of shapes, with the mover's in the low four bits.
pub(in crate::engine) const PAIRS: usize = 256;
const NEAR_SIDE: usize = 6;
/// The offsets from an earlier move that are told apart.
pub(in crate::engine) const OFFSETS: usize = NEAR_SIDE * NEAR_SIDE;

/// A weight is a signed byte: this many make 1.
pub(in crate::engine) const WEIGHT_UNIT: f32 = 32.0;
/// The summed features are scaled by this on their way into the hidden layer.
pub(in crate::engine) const SUM_SCALE: f32 = 0.125;
/// Both outputs are scaled by this, so that their weights use the range of a byte.
pub(in crate::engine) const OUTPUT_SCALE: f32 = 0.25;
/// The score that multiplies the odds of winning by e.
pub(in crate::engine) const SCORE_UNIT: f32 = 200.0;
/// The preference that makes a move twice as likely.
pub(super) const PREFERENCE_UNIT: i32 = 1 << 13;

const VECTORS: usize = WIDTH / 8;
pub(super) type Features = [i16x8; VECTORS];
pub(super) type Hidden = [f32; HIDDEN];

pub(in crate::engine) struct Network {
    /// For each side to move, so that the board's own bytes index it.
    embedding: [[Features; PAIRS]; 2],
    hidden: [[f32; HIDDEN]; WIDTH + 1],
    value: [f32; HIDDEN],
    query: [[f32; WIDTH]; HIDDEN + 1],
    near: [[i32; OFFSETS]; 2],
}

impl Network {
    pub(in crate::engine) fn tuned() -> Box<Self> {
        Self::from_weights(include_bytes!("weights.bin"))
    }

    /// Reads the layers in the order of the fields.
    pub(in crate::engine) fn from_weights(weights: &[u8]) -> Box<Self> {
        let mut network = Box::new(Self {
            embedding: [[Features::default(); PAIRS]; 2],
            hidden: [[0.0; HIDDEN]; WIDTH + 1],
            value: [0.0; HIDDEN],
            query: [[0.0; WIDTH]; HIDDEN + 1],
            near: [[0; OFFSETS]; 2],
        });
        let (embedding, layers) = weights.split_at(PAIRS * WIDTH);
        let mut layers = layers.iter();
        let mut next = || layers.next().map_or(0, |&byte| byte as i8);
        for (pair, row) in (0..=u8::MAX).zip(embedding.as_chunks::<WIDTH>().0) {
            let features = bytemuck::cast(row.map(|byte| i16::from(byte as i8)));
            network.embedding[0][usize::from(pair)] = features;
            network.embedding[1][usize::from(pair.rotate_left(4))] = features;
        }
        for layer in [network.hidden.as_flattened_mut(), &mut network.value, network.query.as_flattened_mut()]
        {
            layer.fill_with(|| f32::from(next()) / WEIGHT_UNIT);
        }
        network
            .near
            .as_flattened_mut()
            .fill_with(|| i32::from(next()) * (PREFERENCE_UNIT / WEIGHT_UNIT as i32));
        network
    }

    /// The tuner keeps these at zero for a quiet cell, so the size of the board does not matter.
    #[inline(always)]
    pub(super) fn features(&self, side: usize, shapes: Shapes) -> Features {
        let [a, b, c, d] = shapes.0.map(|pair| &self.embedding[side % 2][usize::from(pair)]);
        from_fn(|part| (a[part] + b[part] + c[part] + d[part]).max(i16x8::ZERO))
    }

    pub(super) fn hidden(&self, sum: Features) -> Hidden {
        let sum: [i16; WIDTH] = bytemuck::cast(sum);
        let input = sum.map(|feature| f32::from(feature as u16) * (SUM_SCALE / WEIGHT_UNIT));
        layer(&input, &self.hidden).map(|unit| if unit > 0.0 { unit } else { 0.0 })
    }

    /// The score of the side to move.
    pub(super) fn value(&self, hidden: &Hidden) -> i32 {
        let mut sums = [0.0; 4];
        for (units, weights) in hidden.as_chunks::<4>().0.iter().zip(self.value.as_chunks::<4>().0) {
            sums = from_fn(|lane| sums[lane] + units[lane] * weights[lane]);
        }
        (sums.iter().sum::<f32>() * (OUTPUT_SCALE * SCORE_UNIT)) as i32
    }

    /// The features to look for in a move.
    pub(super) fn query(&self, hidden: &Hidden) -> Features {
        let scale = OUTPUT_SCALE * PREFERENCE_UNIT as f32 / WEIGHT_UNIT;
        bytemuck::cast(layer(hidden, &self.query).map(|weight| (weight * scale) as i16))
    }

    /// The logarithm of how likely a move is to be the best, up to a constant.
    #[inline(always)]
    pub(super) fn preference(&self, query: &Features, features: &Features, nearness: [usize; 2]) -> i32 {
        let products = (0..VECTORS).fold(i32x4::ZERO, |sum, part| sum + query[part].dot(features[part]));
        products.reduce_add().wrapping_add(self.near[0][nearness[0]] + self.near[1][nearness[1]])
    }
}

/// A move's offset from an earlier one, as an index below [`OFFSETS`].
#[inline(always)]
pub(in crate::engine) fn nearness(point: Point, earlier: Point) -> usize {
    let (rows, columns) = point.offset(earlier);
    rows.min(NEAR_SIDE - 1) * NEAR_SIDE + columns.min(NEAR_SIDE - 1)
}

/// Weighted sums of `input`. The row of `weights` after the last input's is the bias.
#[inline(always)]
pub(in crate::engine) fn layer<const OUT: usize>(input: &[f32], weights: &[[f32; OUT]]) -> [f32; OUT] {
    let mut output = weights[input.len()];
    for (input, row) in input.iter().zip(weights) {
        output.iter_mut().zip(row).for_each(|(sum, weight)| *sum += input * weight);
    }
    output
}
