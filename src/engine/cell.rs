//! A cell, as the engine knows it.

use crate::game::{Direction, Rules};

/// A cell on a square grid that holds any board, so that finding its row takes a shift and no division.
/// The public API numbers cells by the board's own width; [`number`](Self::number) converts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(u16);

impl Cell {
    /// The rows of the grid, and its columns.
    pub const GRID_SIDE: usize = 32;
    pub const COUNT: usize = Self::GRID_SIDE * Self::GRID_SIDE;
    /// More than the lines in any one direction.
    pub const LINES: usize = 2 * Self::GRID_SIDE;
    /// The bits that an [`index`](Self::index) takes.
    pub const BITS: u32 = Self::COUNT.ilog2();

    pub const fn new(row: usize, column: usize) -> Self {
        Self((row * Self::GRID_SIDE + column) as u16)
    }

    pub fn from_number(rules: Rules, number: usize) -> Self {
        let (row, column) = rules.row_and_column(number);
        Self::new(row, column)
    }

    /// Its number in the public API.
    pub fn number(self, rules: Rules) -> usize {
        self.row() * rules.columns() + self.column()
    }

    /// The cell whose [`index`](Self::index) is in the lowest [`BITS`](Self::BITS) of a word.
    pub fn unpack(word: u32) -> Self {
        Self((word as usize % Self::COUNT) as u16)
    }

    /// Below [`COUNT`](Self::COUNT). The remainder changes nothing, but spares each array its bounds check.
    pub fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    pub fn row(self) -> usize {
        self.index() / Self::GRID_SIDE
    }

    pub fn column(self) -> usize {
        self.index() % Self::GRID_SIDE
    }

    /// How many rows and how many columns away another cell is.
    pub fn offset(self, other: Self) -> (usize, usize) {
        (self.row().abs_diff(other.row()), self.column().abs_diff(other.column()))
    }

    /// The Chebyshev distance: the moves of a chess king.
    pub fn distance(self, other: Self) -> usize {
        let (rows, columns) = self.offset(other);
        rows.max(columns)
    }

    /// Which of the lines in a direction passes through here. It is below [`LINES`](Self::LINES).
    pub fn line_index(self, direction: Direction) -> usize {
        match direction {
            Direction::Across => self.row(),
            Direction::Down => self.column(),
            Direction::DownRight => Self::GRID_SIDE + self.column() - self.row(),
            Direction::DownLeft => self.row() + self.column(),
        }
    }

    /// Its place on that line.
    pub fn place(self, direction: Direction) -> usize {
        if direction == Direction::Across { self.column() } else { self.row() }
    }

    /// The cell at another place on that line.
    pub fn at_place(self, direction: Direction, place: usize) -> Self {
        let (down, right) = direction.step();
        let stride = (down * Self::GRID_SIDE as isize + right) as usize;
        Self((self.index() + place * stride).wrapping_sub(self.place(direction) * stride) as u16)
    }
}
