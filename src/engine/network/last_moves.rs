//! The last two moves, as the policy head sees them: good moves tend to be near them.

use crate::engine::cell::Cell;
use crate::engine::patterns::Board;

/// Offsets of this many rows or columns, and more, are not told apart.
const MAX_OFFSET: usize = 5;

#[derive(Clone, Copy)]
pub struct LastMoves([Cell; 2]);

impl LastMoves {
    /// The offsets from an earlier move that are told apart.
    pub const OFFSETS: usize = (MAX_OFFSET + 1) * (MAX_OFFSET + 1);

    pub fn of(board: &Board) -> Self {
        /// Stands in for a pass: it is further than [`MAX_OFFSET`] from every board, both ways.
        const FAR_CORNER: Cell = Cell::new(Cell::GRID_SIDE - 1, Cell::GRID_SIDE - 1);
        Self(board.last_moves().map(|played| played.unwrap_or(FAR_CORNER)))
    }

    /// A cell's offset from each, as an index below [`OFFSETS`](Self::OFFSETS).
    #[inline(always)]
    pub fn offsets(self, cell: Cell) -> [usize; 2] {
        self.0.map(|earlier| {
            let (rows, columns) = cell.offset(earlier);
            rows.min(MAX_OFFSET) * (MAX_OFFSET + 1) + columns.min(MAX_OFFSET)
        })
    }
}
