//! The marks on a board, and which moves are legal and which win.

use crate::grid::{Cell, DIRECTIONS, Grid, Point, Rule};
use crate::renju;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    X,
    O,
}

impl Side {
    pub fn other(self) -> Self {
        if self == Self::X { Self::O } else { Self::X }
    }
}

/// An unbroken row of one side's marks.
pub struct Run {
    pub length: u8,
    /// The cells just past its ends, or none at an edge.
    pub ends: [Option<Cell>; 2],
}

#[derive(Clone)]
pub struct Board<'a> {
    pub grid: &'a Grid,
    pub black: Side,
    marks: Vec<Option<Side>>,
    /// For each side, how many of its marks each window has.
    counts: [Vec<u8>; 2],
}

impl<'a> Board<'a> {
    pub fn new(grid: &'a Grid, black: Side) -> Self {
        let zeros = vec![0; grid.windows.len()];
        Self { grid, black, marks: vec![None; grid.cell_count()], counts: [zeros.clone(), zeros] }
    }

    pub fn marks(&self) -> &[Option<Side>] {
        &self.marks
    }

    pub fn counts(&self, side: Side) -> &[u8] {
        &self.counts[side as usize]
    }

    pub fn is_empty(&self, cell: Cell) -> bool {
        self.marks[cell].is_none()
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.marks.len()).filter(|&cell| self.is_empty(cell))
    }

    /// Marks an empty cell.
    pub fn place(&mut self, cell: Cell, side: Side) {
        self.marks[cell] = Some(side);
        let counts = &mut self.counts[side as usize];
        self.grid.windows_at[cell].iter().for_each(|&window| counts[window] += 1);
    }

    /// Takes back a side's mark.
    pub fn lift(&mut self, cell: Cell, side: Side) {
        self.marks[cell] = None;
        let counts = &mut self.counts[side as usize];
        self.grid.windows_at[cell].iter().for_each(|&window| counts[window] -= 1);
    }

    /// Asks a question with one more mark on the board.
    pub fn with<T>(&mut self, cell: Cell, side: Side, question: impl FnOnce(&mut Self) -> T) -> T {
        self.place(cell, side);
        let answer = question(self);
        self.lift(cell, side);
        answer
    }

    /// The run that a side has through a cell, or would have if it marked it.
    pub fn run(&self, cell: Cell, side: Side, (down, right): Point) -> Run {
        let (row, column) = self.grid.rules.point_of(cell);
        let mut length = 1;
        let ends = [-1, 1].map(|sign| {
            let mut steps = sign;
            loop {
                let next = self.grid.rules.cell_at((row + down * steps, column + right * steps))?;
                if self.marks[next] != Some(side) {
                    return Some(next);
                }
                length += 1;
                steps += sign;
            }
        });
        Run { length, ends }
    }

    /// Whether a side has a winning run through a cell, or would have if it marked it.
    pub fn wins(&self, cell: Cell, side: Side) -> bool {
        let k = self.grid.rules.k;
        DIRECTIONS.into_iter().any(|direction| {
            let Run { length, ends } = self.run(cell, side, direction);
            let is_shut = || ends.iter().all(|end| end.is_some_and(|end| !self.is_empty(end)));
            match self.grid.rules.rule {
                Rule::Freestyle => length >= k,
                Rule::Exact => length == k,
                Rule::Renju => length == k || (length > k && side != self.black),
                Rule::Caro => length > k || (length == k && !is_shut()),
                Rule::ExactCaro => length == k && !is_shut(),
            }
        })
    }

    /// The cells on which a side could win at once, in reading order.
    pub fn winning_cells(&self, side: Side) -> Vec<Cell> {
        let all_but_one = self.grid.rules.k - 1;
        let windows = self.grid.windows.iter().zip(self.counts(side));
        let nearly_filled = windows.filter(|&(_, &count)| count == all_but_one);
        let gaps = nearly_filled.filter_map(|(window, _)| window.cells.iter().find(|&&it| self.is_empty(it)));
        let mut cells: Vec<Cell> = gaps.copied().collect();
        cells.sort_unstable();
        cells.dedup();
        cells.retain(|&cell| self.wins(cell, side));
        cells
    }

    /// Whether the rules forbid a side an empty cell.
    pub fn is_forbidden(&mut self, cell: Cell, side: Side) -> Result<bool, String> {
        Ok(self.grid.rules.rule == Rule::Renju && side == self.black && renju::is_forbidden(self, cell)?)
    }

    pub fn check_empty(&self, cell: Cell) -> Result<(), String> {
        if self.is_empty(cell) { Ok(()) } else { Err(format!("{} is taken", self.grid.rules.name(cell))) }
    }

    pub fn check_legal(&mut self, cell: Cell, side: Side) -> Result<(), String> {
        self.check_empty(cell)?;
        if self.is_forbidden(cell, side)? {
            return Err(format!("{} is forbidden to Black", self.grid.rules.name(cell)));
        }
        Ok(())
    }
}
