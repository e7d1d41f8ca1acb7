//! The unit in which the network stores its numbers and computes with them.

use bytemuck::{Pod, Zeroable};
use fearless_simd::{Simd, SimdBase, i16x32};

use crate::engine::side::Side;

/// The features in a block, for one side.
pub const HALF: usize = 16;
pub const LANES: usize = 2 * HALF;

/// One cache line, and one vector or a few, as the processor has them.
///
/// A block of features has the first side's view in its first half, and the second's in the other. So a move
/// changes the features once, whoever is to move next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Block(pub [i16; LANES]);

impl Block {
    pub fn of_halves(halves: [[i16; HALF]; 2]) -> Self {
        Self(bytemuck::cast(halves))
    }

    /// With this side's half first, which is how the heads read it. Doing it twice changes nothing.
    #[inline(always)]
    pub fn seen_by(self, side: Side) -> Self {
        let halves: [[i16; HALF]; 2] = bytemuck::cast(self.0);
        Self::of_halves([halves[side as usize], halves[!side as usize]])
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn of<S: Simd>(vector: i16x32<S>) -> Self {
        Self(*vector.as_array())
    }

    /// The first lane of each of the processor's own vectors in a block.
    ///
    /// A sum of many blocks is worked out and stored a vector at a time. Given whole blocks, V8 loads them all before it
    /// adds any, and runs out of registers.
    #[inline(always)]
    pub fn vectors<S: Simd>() -> impl Iterator<Item = usize> {
        (0..LANES / S::i16s::LEN).map(|vector| vector * S::i16s::LEN)
    }

    #[inline(always)]
    pub fn vector<S: Simd>(&self, simd: S, lane: usize) -> S::i16s {
        S::i16s::from_slice(simd, &self.0[lane..][..S::i16s::LEN])
    }

    #[inline(always)]
    pub fn set_vector<S: Simd>(&mut self, lane: usize, vector: S::i16s) {
        vector.store_slice(&mut self.0[lane..][..S::i16s::LEN]);
    }
}
