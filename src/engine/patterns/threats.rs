//! The cells on which one side would make a threat.

use super::pattern::{CellPatterns, Pattern};
use crate::engine::cell::Cell;
use crate::engine::cell_set::CellSet;
use crate::engine::side::{BySide, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Threats {
    /// A mark there makes at least a four.
    pub fours: CellSet,
    /// It makes an open four, two fours, or a five.
    pub forks: CellSet,
    /// It wins.
    pub fives: CellSet,
}

impl BySide<Threats> {
    #[inline(never)]
    pub(super) fn update(&mut self, cell: Cell, patterns: CellPatterns) {
        for side in Side::BOTH {
            let (threats, fours) = (&mut self[side], patterns.count(side, Pattern::Four));
            threats.fours.set(cell, fours > 0);
            threats.forks.set(cell, fours + patterns.count(side, Pattern::OpenFour) > 1);
            threats.fives.set(cell, patterns.count(side, Pattern::Five) > 0);
        }
    }
}
