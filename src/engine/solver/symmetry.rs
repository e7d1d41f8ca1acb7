//! The turns and flips of a board.
//!
//! Sound: if one maps a contest onto itself, it maps the proof for a move onto a proof for its image.

use super::contest::{Cells, Contest, Lines};
use crate::engine::bits::ones;
use crate::game::Rules;

/// Where each cell goes.
pub(super) struct Symmetry(Vec<u8>);

impl Symmetry {
    /// All but the identity, for a board whose cells each have a bit.
    pub(super) fn all(rules: Rules) -> Vec<Self> {
        let count = if rules.rows() == rules.columns() { 8 } else { 4 };
        let image = |kind: usize, cell: usize| {
            let (row, column) = rules.row_and_column(cell);
            let row = if kind & 1 == 0 { row } else { rules.rows() - 1 - row };
            let column = if kind & 2 == 0 { column } else { rules.columns() - 1 - column };
            let (row, column) = if kind & 4 == 0 { (row, column) } else { (column, row) };
            (row * rules.columns() + column) as u8
        };
        (1..count).map(|kind| Self((0..rules.cells()).map(|cell| image(kind, cell)).collect())).collect()
    }

    pub(super) fn apply(&self, cells: Cells) -> Cells {
        ones(cells).fold(0, |image, cell| image | 1 << self.0[cell])
    }

    pub(super) fn keeps(&self, contest: &Contest) -> bool {
        let keeps = |lines: &Lines| lines.all().iter().all(|&line| lines.all().contains(&self.apply(line)));
        keeps(&contest.attack) && keeps(&contest.defence)
    }
}
