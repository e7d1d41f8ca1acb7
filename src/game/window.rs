//! The places on a board where a winning line fits.

use super::{Direction, Rules};

/// As many cells in a row as it takes to win.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    pub(super) first: usize,
    pub(super) last: usize,
    pub(super) direction: Direction,
    length: usize,
}

impl Window {
    /// Every window of a board, in the reading order of their first cells.
    pub(crate) fn all(rules: Rules) -> impl Iterator<Item = Self> {
        let length = rules.to_win();
        (0..rules.cells()).flat_map(move |first| {
            Direction::ALL.into_iter().filter_map(move |direction| {
                let last = rules.step(first, direction, length as isize - 1)?;
                Some(Self { first, last, direction, length })
            })
        })
    }

    /// Its cells, in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = usize> {
        let stride = (self.last - self.first).checked_div(self.length - 1).unwrap_or(0);
        (0..self.length).map(move |steps| self.first + steps * stride)
    }
}
