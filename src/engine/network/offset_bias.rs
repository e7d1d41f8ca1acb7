//! The part of the policy that says how far from an earlier move to play.

use std::array::from_fn;

use super::inputs::{OFFSETS, offset_index};
use crate::engine::cell::Cell;

/// The rows of a grid that holds every offset, and its columns.
const SIDE: usize = 2 * Cell::GRID_SIDE;
const MIDDLE: usize = Cell::GRID_SIDE * (SIDE + 1);

/// A bias for each offset, on a grid with the earlier move in its middle.
pub struct OffsetBias([i8; SIDE * SIDE]);

impl OffsetBias {
    pub fn new(biases: [i8; OFFSETS]) -> Self {
        let from_middle = |place: usize| place.abs_diff(Cell::GRID_SIDE);
        Self(from_fn(|index| biases[offset_index((from_middle(index / SIDE), from_middle(index % SIDE)))]))
    }

    /// Gives each cell's bias.
    #[inline(always)]
    pub fn around(&self, earlier: Cell) -> impl Fn(Cell) -> i8 {
        let index = |cell: Cell| cell.row() * SIDE + cell.column();
        let biases = &self.0[MIDDLE - index(earlier)..];
        move |cell| biases[index(cell)]
    }
}
