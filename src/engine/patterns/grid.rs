//! The marks, line by line, and the patterns that they give each empty cell.

use std::mem;

use super::change_log::{Change, Writer};
use super::classifier::Classifier;
use super::line::Line;
use super::pattern::CellPatterns;
use crate::engine::bits::set_bits;
use crate::engine::cell::Cell;
use crate::engine::side::Side;
use crate::game::{ByDirection, Direction, Rules};

pub struct Grid {
    reach: usize,
    classifier: Classifier,
    lines: ByDirection<[Line; Cell::LINES]>,
    patterns: [CellPatterns; Cell::COUNT],
}

impl Grid {
    pub fn new(rules: Rules) -> Self {
        let mut grid = Self {
            reach: rules.reach(),
            classifier: Classifier::new(rules),
            lines: ByDirection([[Line::OFF_BOARD; Cell::LINES]; 4]),
            patterns: [CellPatterns::default(); Cell::COUNT],
        };
        let cells = (0..rules.cells()).map(|number| Cell::from_number(rules, number));
        for cell in cells.clone() {
            // Clearing both sides' bits puts the cell on the board.
            Side::BOTH.into_iter().for_each(|side| grid.toggle(cell, side));
        }
        for cell in cells {
            for direction in Direction::ALL {
                let pair = grid.classifier.classify(grid.line(cell, direction), cell.place(direction));
                grid.patterns[cell.index()] = grid.patterns(cell).with(direction, pair);
            }
        }
        grid
    }

    /// A mark changes the patterns of only the empty cells on its four lines.
    #[inline(always)]
    pub fn put(&mut self, cell: Cell, side: Side, log: &mut Writer) {
        self.toggle(cell, side);
        let before = mem::take(&mut self.patterns[cell.index()]);
        log.offer(Change { cell, before, after: CellPatterns::default() });
        // Written out, so that each call is compiled for its own direction.
        self.update_line(cell, Direction::Across, log);
        self.update_line(cell, Direction::Down, log);
        self.update_line(cell, Direction::DownRight, log);
        self.update_line(cell, Direction::DownLeft, log);
    }

    /// Takes off the last mark, given what it changed.
    #[inline(always)]
    pub fn remove(&mut self, cell: Cell, side: Side, changes: &[Change]) {
        self.toggle(cell, side);
        // A move changes each cell at most once, so the order does not matter.
        changes.iter().for_each(|change| self.patterns[change.cell.index()] = change.before);
    }

    pub fn line(&self, cell: Cell, direction: Direction) -> Line {
        self.lines[direction][cell.line_index(direction)]
    }

    pub fn patterns(&self, cell: Cell) -> CellPatterns {
        self.patterns[cell.index()]
    }

    #[inline(always)]
    fn toggle(&mut self, cell: Cell, side: Side) {
        for direction in Direction::ALL {
            self.lines[direction][cell.line_index(direction)].toggle(cell.place(direction), side);
        }
    }

    #[inline(always)]
    fn update_line(&mut self, played: Cell, direction: Direction, log: &mut Writer) {
        let (line, centre) = (self.line(played, direction), played.place(direction));
        let in_reach = (2_u64 << (centre + self.reach)) - (1 << centre.saturating_sub(self.reach));
        for place in set_bits(line.empty_places() & in_reach as u32) {
            let cell = played.at_place(direction, place);
            let before = self.patterns(cell);
            let after = before.with(direction, self.classifier.classify(line, place));
            self.patterns[cell.index()] = after;
            log.offer(Change { cell, before, after });
        }
    }
}
