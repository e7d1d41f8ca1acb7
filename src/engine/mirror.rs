//! The rotations and reflections of a board.

use super::cell::Cell;
use crate::game::Rules;

/// Up to three reflections, which are made in the order of the fields. The default changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mirror {
    pub rows: bool,
    pub columns: bool,
    /// Only a square board has this one.
    pub diagonal: bool,
}

impl Mirror {
    /// Those of a board, in the order of their [numbers](Self::number).
    pub fn all(rules: Rules) -> impl Iterator<Item = Self> {
        (0..if rules.rows() == rules.columns() { 8 } else { 4 }).map(Self::from_number)
    }

    pub fn from_number(number: usize) -> Self {
        Self { rows: number & 1 != 0, columns: number & 2 != 0, diagonal: number & 4 != 0 }
    }

    /// From 0, which changes nothing, to 7.
    pub fn number(self) -> usize {
        usize::from(self.rows) | usize::from(self.columns) << 1 | usize::from(self.diagonal) << 2
    }

    pub fn apply(self, rules: Rules, cell: Cell) -> Cell {
        let row = if self.rows { rules.rows() - 1 - cell.row() } else { cell.row() };
        let column = if self.columns { rules.columns() - 1 - cell.column() } else { cell.column() };
        if self.diagonal { Cell::new(column, row) } else { Cell::new(row, column) }
    }

    /// This one and then the `next`, as one.
    pub fn then(self, next: Self) -> Self {
        let (rows, columns) =
            if self.diagonal { (next.columns, next.rows) } else { (next.rows, next.columns) };
        Self {
            rows: self.rows ^ rows,
            columns: self.columns ^ columns,
            diagonal: self.diagonal ^ next.diagonal,
        }
    }

    /// The one that takes this one back.
    pub fn inverse(self) -> Self {
        if self.diagonal { Self { rows: self.columns, columns: self.rows, ..self } } else { self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mirrors_compose_and_invert() {
        let (rules, cell) = ("7x7x5".parse().unwrap(), Cell::new(0, 1));
        for first in Mirror::all(rules) {
            assert_eq!(first.then(first.inverse()), Mirror::default());
            for next in Mirror::all(rules) {
                assert_eq!(first.then(next).apply(rules, cell), next.apply(rules, first.apply(rules, cell)));
            }
        }
    }
}
