//! A dense layer in fixed point.

use std::array::from_fn;

use wide::{i16x8, i32x4};

/// The number that stands for an input of 1.
pub const ACTIVATION_UNIT: i32 = 256;

/// It has `PAIRS` pairs of inputs, and `QUADS` fours of outputs.
pub struct Dense<const PAIRS: usize, const QUADS: usize> {
    /// A pair's weights are interleaved, so that one instruction multiplies by both and adds.
    weights: [[i16x8; QUADS]; PAIRS],
    bias: [i32x4; QUADS],
}

impl<const PAIRS: usize, const QUADS: usize> Dense<PAIRS, QUADS> {
    /// From a row for each input, and a last for the bias.
    pub fn new<const OUTPUTS: usize>(rows: &[[i16; OUTPUTS]]) -> Self {
        let (bias, rows) = rows.split_last().expect("a layer has a bias");
        let weight = |input: usize, output: usize| rows.get(input).map_or(0, |row| row[output]);
        let interleaved = |pair, quad| from_fn(|lane| weight(2 * pair + lane % 2, 4 * quad + lane / 2));
        let biases = |quad| from_fn(|lane| i32::from(bias[4 * quad + lane]) * ACTIVATION_UNIT);
        Self {
            weights: from_fn(|pair| from_fn(|quad| i16x8::from_array(interleaved(pair, quad)))),
            bias: from_fn(|quad| i32x4::from_array(biases(quad))),
        }
    }

    /// The weighted sums, shifted down by so many bits, and saturated.
    #[inline(always)]
    pub fn forward<const VECTORS: usize>(&self, input: &[i16], shift: u32) -> [i16x8; VECTORS] {
        let mut sums = self.bias;
        for (&pair, weights) in input.as_chunks::<2>().0.iter().zip(&self.weights) {
            let pair: i16x8 = bytemuck::cast(i32x4::splat(bytemuck::cast(pair)));
            sums = from_fn(|quad| sums[quad] + pair.dot(weights[quad]));
        }
        from_fn(|vector| {
            let halves = [sums[2 * vector] >> shift, sums[2 * vector + 1] >> shift];
            i16x8::from_i32x8_saturate(bytemuck::cast(halves))
        })
    }
}
