//! The cells on which one side would make a threat.

use super::pattern::{CellPatterns, Pattern};
use crate::engine::cell::Cell;
use crate::engine::cell_set::CellSet;
use crate::engine::side::Side;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Threats {
    /// A mark there makes at least a four.
    pub fours: CellSet,
    /// It makes an open four, two fours, or a five.
    pub forks: CellSet,
    /// It wins.
    pub fives: CellSet,
}

impl Threats {
    pub(super) fn update(&mut self, side: Side, cell: Cell, patterns: CellPatterns) {
        let fours = patterns.count(side, Pattern::Four);
        self.fours.set(cell, fours > 0);
        self.forks.set(cell, fours + patterns.count(side, Pattern::OpenFour) > 1);
        self.fives.set(cell, patterns.count(side, Pattern::Five) > 0);
    }
}
