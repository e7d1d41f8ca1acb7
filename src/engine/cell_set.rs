//! A set of cells.

use std::array::from_fn;

use super::bits::set_bits;
use super::cell::Cell;

/// A bitboard, a word to a row. Most rows are empty, so it also keeps a bit for each row that is not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet {
    rows: [u32; Cell::GRID_SIDE],
    used_rows: u32,
}

impl CellSet {
    pub fn set(&mut self, cell: Cell, is_member: bool) {
        let row = &mut self.rows[cell.row()];
        *row = *row & !(1 << cell.column()) | u32::from(is_member) << cell.column();
        self.used_rows = self.used_rows & !(1 << cell.row()) | u32::from(*row != 0) << cell.row();
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.rows[cell.row()] >> cell.column() & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        self.used_rows == 0
    }

    pub fn first(&self) -> Option<Cell> {
        let row = set_bits(self.used_rows).next()?;
        Some(Cell::new(row, self.columns(row).trailing_zeros() as usize))
    }

    pub fn has_several(&self) -> bool {
        let first_row = set_bits(self.used_rows).next();
        first_row.is_some_and(|row| !self.used_rows.is_power_of_two() || !self.columns(row).is_power_of_two())
    }

    /// In reading order.
    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        let (mut rows_left, mut row, mut columns) = (set_bits(self.used_rows), 0, 0_u32);
        std::iter::from_fn(move || {
            if columns == 0 {
                row = rows_left.next()?;
                columns = self.columns(row);
            }
            let column = columns.trailing_zeros() as usize;
            columns &= columns - 1;
            Some(Cell::new(row, column))
        })
    }

    pub fn retain(&mut self, keep: impl Fn(Cell) -> bool) {
        *self = self.iter().filter(|&cell| keep(cell)).collect();
    }

    /// The cells that are not in another set.
    pub fn without(&self, other: &Self) -> Self {
        Self::of_rows(from_fn(|row| self.rows[row] & !other.rows[row]))
    }

    pub fn union(&self, other: &Self) -> Self {
        Self {
            rows: from_fn(|row| self.rows[row] | other.rows[row]),
            used_rows: self.used_rows | other.used_rows,
        }
    }

    fn of_rows(rows: [u32; Cell::GRID_SIDE]) -> Self {
        Self { rows, used_rows: (0..).zip(rows).map(|(index, row)| u32::from(row != 0) << index).sum() }
    }

    /// The remainder spares a bounds check.
    fn columns(&self, row: usize) -> u32 {
        self.rows[row % Cell::GRID_SIDE]
    }
}

impl Extend<Cell> for CellSet {
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        cells.into_iter().for_each(|cell| self.set(cell, true));
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        set.extend(cells);
        set
    }
}
