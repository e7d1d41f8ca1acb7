//! The potential of Erdős and Selfridge: the sum of 2^−(cells lacking) over the attacker's lines.
//!
//! Sound: a defender who always takes the heaviest cell removes at least as much as the attacker's
//! reply adds, and a complete line alone would weigh 1. The attacker's move at most doubles the sum.

use super::contest::{Cells, Lines};

const ONE: u32 = 1 << 20;

/// Very long lines are rounded up, which errs on the safe side.
pub(super) fn weight(line: Cells) -> u32 {
    (ONE >> line.count_ones().min(31)).max(1)
}

/// Whether an attacker who is to move cannot win.
pub(super) fn is_too_low(attack: &Lines) -> bool {
    attack.all().iter().map(|&line| weight(line)).sum::<u32>() < ONE / 2
}
