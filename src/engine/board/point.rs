//! Cells on a grid 32 wide, where a row is a shift away, and sets of them.

use crate::engine::bits::ones;
use crate::game::Rules;

const WIDTH: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) struct Point(u16);

impl Point {
    pub(in crate::engine) const BITS: u32 = 10;
    pub(in crate::engine) const COUNT: usize = 1 << Self::BITS;
    /// Off every board.
    pub(in crate::engine) const NOWHERE: Self = Self(Self::COUNT as u16 - 1);

    pub(in crate::engine) fn new(row: usize, column: usize) -> Self {
        Self((row * WIDTH + column) as u16)
    }

    /// The point whose [`index`](Self::index) is the lowest [`BITS`](Self::BITS) of a number.
    pub(in crate::engine) fn unpack(number: u32) -> Self {
        Self((number as usize % Self::COUNT) as u16)
    }

    pub(in crate::engine) fn of_cell(rules: Rules, cell: usize) -> Self {
        let (row, column) = rules.row_and_column(cell);
        Self::new(row, column)
    }

    pub(in crate::engine) fn cell(self, rules: Rules) -> usize {
        self.row() * rules.columns() + self.column()
    }

    /// The remainder changes nothing, but spares each array its bounds check.
    pub(in crate::engine) fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    pub(in crate::engine) fn row(self) -> usize {
        self.index() / WIDTH
    }

    pub(in crate::engine) fn column(self) -> usize {
        self.index() % WIDTH
    }

    /// How many rows and how many columns lie between two points.
    pub(in crate::engine) fn offset(self, other: Self) -> (usize, usize) {
        (self.row().abs_diff(other.row()), self.column().abs_diff(other.column()))
    }

    /// Which line of a direction passes through here, and this point's place on it.
    /// The directions are across, down, and the two diagonals.
    pub(super) fn on_line(self, direction: usize) -> (usize, usize) {
        let (row, column) = (self.row(), self.column());
        [(row, column), (column, row), (WIDTH + column - row, row), (row + column, row)][direction]
    }

    /// The point at another place on the same line.
    pub(super) fn along(self, direction: usize, place: usize) -> Self {
        let step = [1, WIDTH, WIDTH + 1, WIDTH - 1][direction];
        Self((self.index() + place * step).wrapping_sub(self.on_line(direction).1 * step) as u16)
    }
}

/// A bitboard that knows which of its rows are in use, since most are not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::engine) struct PointSet {
    rows: [u32; WIDTH],
    used_rows: u32,
}

impl PointSet {
    pub(in crate::engine) fn set(&mut self, point: Point, is_member: bool) {
        let row = &mut self.rows[point.row()];
        *row = *row & !(1 << point.column()) | u32::from(is_member) << point.column();
        self.used_rows = self.used_rows & !(1 << point.row()) | u32::from(*row != 0) << point.row();
    }

    pub(in crate::engine) fn contains(&self, point: Point) -> bool {
        self.rows[point.row()] >> point.column() & 1 == 1
    }

    pub(in crate::engine) fn is_empty(&self) -> bool {
        self.used_rows == 0
    }

    pub(in crate::engine) fn first(&self) -> Option<Point> {
        let row = ones(self.used_rows).next()?;
        Some(Point::new(row, self.rows[row % WIDTH].trailing_zeros() as usize))
    }

    pub(in crate::engine) fn has_several(&self) -> bool {
        ones(self.used_rows)
            .next()
            .is_some_and(|row| !self.used_rows.is_power_of_two() || !self.rows[row % WIDTH].is_power_of_two())
    }

    pub(in crate::engine) fn iter(&self) -> impl Iterator<Item = Point> {
        let (mut rows_left, mut row, mut columns) = (ones(self.used_rows), 0, 0_u32);
        std::iter::from_fn(move || {
            if columns == 0 {
                row = rows_left.next()?;
                columns = self.rows[row % WIDTH];
            }
            let column = columns.trailing_zeros() as usize;
            columns &= columns - 1;
            Some(Point::new(row, column))
        })
    }
}
