//! How the search measures the likelihood of a move.
//!
//! The softmax of the policy's logits gives each move a probability p. Its *surprisal* is −log₂ p: nothing
//! for a certain move, and one bit more each time p halves.
//!
//! Read as an integer, a float is a piecewise linear logarithm of its value. That is near enough, and gives
//! the same bits on every platform, which `exp2` and `log2` do not.

use crate::engine::cell::Cell;

/// Surprisals are in fixed point, with this for one bit.
pub const ONE_BIT: i32 = 64;
/// So are probabilities, with this for 1.
pub const CERTAIN: i32 = 1 << 16;

const CERTAIN_BITS: i32 = (CERTAIN as f32).to_bits() as i32;
/// A float doubles when its exponent, above 23 bits of mantissa, goes up by one.
const FLOAT_STEP: i32 = (1 << 23) / ONE_BIT;

/// A move with its surprisal.
pub type RatedMove = (Cell, i32);

pub fn probability(surprisal: i32) -> i32 {
    // Adding 2²³ leaves the whole part in the mantissa. Unlike a cast, which saturates, that vectorises.
    const SHIFTER: f32 = (1 << 23) as f32;
    let float = f32::from_bits((CERTAIN_BITS - surprisal * FLOAT_STEP) as u32);
    ((float + SHIFTER).to_bits() - SHIFTER.to_bits()) as i32
}

/// Of so many bits, in the unit of surprisals.
pub fn power_of_two(bits: i32) -> f32 {
    f32::from_bits((1_f32.to_bits() as i32 + bits * FLOAT_STEP) as u32)
}

pub fn surprisal(probability: i32) -> i32 {
    (CERTAIN_BITS - (probability as f32).to_bits() as i32) / FLOAT_STEP
}
