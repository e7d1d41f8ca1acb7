//! What the network is told.

use super::dense::ACTIVATION_UNIT;
use crate::engine::cell::Cell;
use crate::engine::patterns::{Board, CellPatterns};
use crate::engine::side::Side;

/// The inputs that [`context`] gives.
pub const CONTEXT: usize = 3;

/// Offsets of this many rows or columns, and more, are not told apart.
const MAX_OFFSET: usize = 5;
/// The offsets from an earlier move that are told apart.
pub const OFFSETS: usize = (MAX_OFFSET + 1) * (MAX_OFFSET + 2) / 2;

/// A cell's patterns in renju. The network was tuned without fouls, and would take a double three for Black's
/// best cell. So one with the shape of a foul is shown as dead to Black.
#[inline(always)]
pub fn in_renju(patterns: CellPatterns) -> CellPatterns {
    if patterns.looks_like_a_foul() { patterns.without(Side::First) } else { patterns }
}

/// How far the game has got, in marks and as a share of the board, and how much longer than five a line
/// must be. A lead means less as any of them grows.
pub fn context(board: &Board) -> [i16; CONTEXT] {
    let (rules, unit) = (board.rules(), ACTIVATION_UNIT as usize);
    let longer = rules.to_win().clamp(5, 9) - 5;
    [
        board.marks().min(128) * unit / 32,
        4 * board.marks() * unit / rules.cells(),
        longer.min(1) * unit + longer * unit / 2,
    ]
    .map(|input| input as i16)
}

/// The last two moves: good moves tend to be near them.
pub fn last_moves(board: &Board) -> [Cell; 2] {
    /// Stands in for a pass: it is further than [`MAX_OFFSET`] from every board, both ways.
    const FAR_CORNER: Cell = Cell::new(Cell::GRID_SIDE - 1, Cell::GRID_SIDE - 1);
    board.last_moves().map(|played| played.unwrap_or(FAR_CORNER))
}

/// The index, below [`OFFSETS`], of an offset of so many rows and columns. A turn or a flip keeps it.
pub fn offset_index((rows, columns): (usize, usize)) -> usize {
    let (more, less) = (rows.max(columns).min(MAX_OFFSET), rows.min(columns).min(MAX_OFFSET));
    more * (more + 1) / 2 + less
}
