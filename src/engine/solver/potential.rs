//! The Erdős–Selfridge criterion. The *potential* is the sum of 2^−size over the attacker's winning sets.
//!
//! Sound: a defender who always takes the vertex that carries the most potential removes at least as much
//! as the attacker's reply adds, and a completed set alone would count 1. The attacker's first move at most
//! doubles the sum. This wins the Maker-Breaker game, in which the defender only blocks, so it holds for
//! any rule under which a win must fill a window.

use super::winning_sets::WinningSets;

/// Potentials are in fixed point, with this for 1.
const ONE: u32 = 1 << 20;

/// Above this, a proof that the attacker fails seldom takes less than some seconds. It is a heuristic.
pub const HARD: u32 = ONE * 9 / 4;

/// Above this, none is sought on a large board. The empty 26x26x9 has about half as much.
pub const HOPELESS: u32 = ONE * 6;

/// That of a very large set is rounded up, which errs on the safe side.
pub fn of_size(size: u32) -> u32 {
    (ONE >> size.min(31)).max(1)
}

pub fn of_sets(sets: &WinningSets) -> u32 {
    sets.iter().map(|set| of_size(set.len())).sum()
}

/// Whether an attacker who is to move, with this potential, cannot win.
pub fn is_too_low(potential: u32) -> bool {
    potential < ONE / 2
}
