//! A dense layer in fixed point.

use std::array::from_fn;

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

use super::block::{Block, HALF, LANES};
use super::weights::WEIGHT_UNIT;

/// The number that stands for an input of 1, and for an output of 1.
pub const ACTIVATION_UNIT: i32 = 512;

/// It has `PAIRS` pairs of inputs, and `BLOCKS` blocks of outputs.
pub struct Dense<const PAIRS: usize, const BLOCKS: usize> {
    /// A pair's weights are interleaved, so that one instruction multiplies by both and adds.
    weights: [[[Block; PAIRS]; 2]; BLOCKS],
}

/// What a layer's sums start from.
pub type Bias<const BLOCKS: usize> = [[[i32; HALF]; 2]; BLOCKS];

pub fn bias<const BLOCKS: usize>(weights: &[i8]) -> Bias<BLOCKS> {
    from_fn(|block| {
        from_fn(|half| {
            from_fn(|lane| i32::from(weights[block * LANES + half * HALF + lane]) * ACTIVATION_UNIT)
        })
    })
}

impl<const PAIRS: usize, const BLOCKS: usize> Dense<PAIRS, BLOCKS> {
    /// From a row for each output.
    pub fn new<const INPUTS: usize>(rows: &[[i8; INPUTS]]) -> Self {
        let interleaved = |first: usize, pair: usize| {
            Block(from_fn(|lane| rows[first + lane / 2][2 * pair + lane % 2].into()))
        };
        Self {
            weights: from_fn(|block| {
                from_fn(|half| from_fn(|pair| interleaved(block * LANES + half * HALF, pair)))
            }),
        }
    }

    /// The weighted sums, saturated, and raised to `floor` if they are below it.
    #[inline(always)]
    pub fn forward<S: Simd>(
        &self,
        simd: S,
        input: &[i16],
        bias: &Bias<BLOCKS>,
        floor: i16,
    ) -> [Block; BLOCKS] {
        let pairs: &[[i16; 2]; PAIRS] = input.as_chunks().0.first_chunk().expect("every input is given");
        const { assert!(PAIRS.is_multiple_of(2), "the pairs are taken two at a time") };
        let mut output = [Block::default(); BLOCKS];
        for ((output, weights), bias) in output.iter_mut().zip(&self.weights).zip(bias) {
            // Half a block at a time, so that 128-bit registers are enough for the sums and their weights.
            let mut sums = [i32x16::load_array(simd, bias[0]), i32x16::load_array(simd, bias[1])];
            for (sum, weights) in sums.iter_mut().zip(weights) {
                for (pairs, weights) in pairs.as_chunks::<2>().0.iter().zip(weights.as_chunks::<2>().0) {
                    *sum += weigh(simd, pairs[0], &weights[0]) + weigh(simd, pairs[1], &weights[1]);
                }
            }
            let [low, high] = sums;
            let shift = WEIGHT_UNIT.ilog2();
            *output = Block::of((low >> shift).saturating_narrow(high >> shift).max(floor));
        }
        output
    }
}

/// What a pair of inputs adds to half a block of outputs.
#[inline(always)]
fn weigh<S: Simd>(simd: S, pair: [i16; 2], weights: &Block) -> i32x16<S> {
    let pair: i16x32<S> = i32x16::splat(simd, bytemuck::cast(pair)).bitcast();
    pair.pairwise_dot_product(weights.load(simd))
}
