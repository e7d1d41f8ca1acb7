//! The cells on which one side would make a threat.

use super::pattern::{CellPatterns, Pattern};
use crate::engine::cell::Cell;
use crate::engine::cell_set::CellSet;
use crate::engine::side::{BySide, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Threats {
    /// A mark there makes at least a four. In renju it may be forbidden.
    pub fours: CellSet,
    /// It is legal, and makes a five, or fours that no legal move can stop.
    pub forks: CellSet,
    /// It wins.
    pub fives: CellSet,
}

impl BySide<Threats> {
    #[inline(never)]
    pub(super) fn update(&mut self, cell: Cell, patterns: CellPatterns) {
        for side in Side::BOTH {
            let threats = &mut self[side];
            threats.fours.set(cell, patterns.count(side, Pattern::Four) > 0);
            threats.forks.set(cell, patterns.is_fork(side));
            threats.fives.set(cell, patterns.count(side, Pattern::Five) > 0);
        }
    }
}
