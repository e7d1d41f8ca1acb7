//! Zones, which say what the opponent may have besides and leave a step holding.

use std::iter::zip;

use crate::board::{Board, Side};
use crate::grid::{Cell, DIRECTIONS, Grid, Rule, Symmetry};

/// Stands for a window without a margin. It is above every margin, so a merger can take the smaller.
const NO_MARGIN: u8 = u8::MAX;

#[derive(Clone)]
pub struct Zone {
    /// For each cell, whether the zone has it.
    cells: Box<[bool]>,
    /// For each window, its margin.
    margins: Box<[u8]>,
}

impl Zone {
    /// The zone with these cells and no margins.
    pub fn of_cells(grid: &Grid, cells: impl IntoIterator<Item = Cell>) -> Self {
        let margins = vec![NO_MARGIN; grid.windows.len()].into();
        cells.into_iter().fold(Self { cells: vec![false; grid.cell_count()].into(), margins }, Self::with)
    }

    /// The zone of a move that wins, from the board before it.
    pub fn of_win(board: &Board, cell: Cell, prover: Side) -> Option<Self> {
        let (grid, k) = (board.grid, board.grid.rules.k);
        let runs = DIRECTIONS.map(|direction| board.run(cell, prover, direction));
        let ends = runs.iter().filter(|run| run.length >= k).flat_map(|run| run.ends).flatten();
        let mut zone = match grid.rules.rule {
            Rule::Freestyle | Rule::Exact => Self::of_cells(grid, []),
            Rule::Caro | Rule::ExactCaro => Self::of_cells(grid, ends.filter(|&end| board.is_empty(end))),
            Rule::Renju => return None,
        };
        let counts = zip(board.counts(prover), board.counts(prover.other()));
        for (margin, (&own, &opposing)) in zip(&mut zone.margins, counts) {
            *margin = if own == 0 { k - opposing } else { NO_MARGIN };
        }
        Some(zone.with_own_mark(grid, cell).with(cell)).filter(|zone| !zone.margins.contains(&0))
    }

    pub fn with(mut self, cell: Cell) -> Self {
        self.cells[cell] = true;
        self
    }

    pub fn merge(one: Option<Self>, other: Option<&Self>) -> Option<Self> {
        let (mut merged, other) = (one?, other?);
        zip(&mut merged.cells, &other.cells).for_each(|(has, &other)| *has |= other);
        zip(&mut merged.margins, &other.margins).for_each(|(margin, &other)| *margin = other.min(*margin));
        Some(merged)
    }

    /// Removes the replies that this zone covers. If there are any, it returns what is to be merged in.
    pub fn cover(mut self, grid: &Grid, replies: &mut Vec<Cell>) -> Option<Self> {
        let mut is_uncovered = self.cells.clone();
        for (window, _) in zip(&grid.windows, &self.margins).filter(|&(_, &margin)| margin == 1) {
            window.cells.iter().for_each(|&cell| is_uncovered[cell] = true);
        }
        let count = replies.len();
        let mut has_covered = vec![false; grid.windows.len()];
        for reply in replies.extract_if(.., |reply| !is_uncovered[*reply]) {
            grid.windows_at[reply].iter().for_each(|&window| has_covered[window] = true);
        }
        for (margin, has_covered) in zip(&mut self.margins, has_covered) {
            *margin -= u8::from(has_covered && *margin != NO_MARGIN);
        }
        (replies.len() < count).then_some(self)
    }

    /// The zone of the position that a symmetry takes to this zone's own.
    pub fn mirrored_back(&self, symmetry: &Symmetry) -> Self {
        Self {
            cells: symmetry.cells.iter().map(|&image| self.cells[image]).collect(),
            margins: symmetry.windows.iter().map(|&image| self.margins[image]).collect(),
        }
    }

    /// What is left once the prover has an extra mark.
    pub fn with_own_mark(mut self, grid: &Grid, cell: Cell) -> Self {
        self.cells[cell] = false;
        grid.windows_at[cell].iter().for_each(|&window| self.margins[window] = NO_MARGIN);
        self
    }

    /// What is left once the opponent has an extra mark, or why the zone does not allow that mark.
    pub fn less_extra(mut self, grid: &Grid, extra: Cell) -> Result<Self, &'static str> {
        if self.cells[extra] {
            return Err("is on a cell of its zone");
        }
        for &window in &grid.windows_at[extra] {
            match self.margins[window] {
                NO_MARGIN => {}
                1 => return Err("uses up a margin of its zone"),
                _ => self.margins[window] -= 1,
            }
        }
        Ok(self)
    }
}
