//! SGF and Piskvork count rows from the top, where club players have the highest number. A cell keeps the name
//! that they give it, so the top row of such a file is the last row here.

use crate::error::Error;
use crate::game::Rules;

/// Rows and columns count from 0.
pub(super) fn cell_from_top(rules: Rules, row: usize, column: usize) -> Result<usize, Error> {
    rules.cell_at((rules.rows() - 1).checked_sub(row).ok_or(Error::OffBoard)?, column)
}

/// A cell's row and column.
pub(super) fn place_from_top(rules: Rules, cell: usize) -> (usize, usize) {
    let (row, column) = rules.row_and_column(cell);
    (rules.rows() - 1 - row, column)
}
