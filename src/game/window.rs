//! The places on a board where a winning line fits.

use super::{Direction, Rules};

/// As many cells in a row as it takes to win.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    pub(super) first: usize,
    pub(super) direction: Direction,
    length: usize,
    /// The difference between the numbers of neighbouring cells.
    stride: usize,
}

impl Window {
    /// The window that runs from a cell in a direction, if it fits on the board.
    pub(crate) fn new(rules: Rules, first: usize, direction: Direction) -> Option<Self> {
        let (length, (down, right)) = (rules.to_win(), direction.step());
        rules.step(first, direction, length as isize - 1)?;
        Some(Self { first, direction, length, stride: (down * rules.columns() as isize + right) as usize })
    }

    /// Every window of a board, by its first cell and then its direction.
    pub(crate) fn all(rules: Rules) -> impl Iterator<Item = Self> {
        let from = move |first| Direction::ALL.map(|direction| Self::new(rules, first, direction));
        (0..rules.cells()).flat_map(from).flatten()
    }

    /// Its cells, in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = usize> {
        (0..self.length).map(move |steps| self.first + steps * self.stride)
    }
}
