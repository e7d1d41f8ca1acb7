//! What each move changed, for undoing it and for the network's accumulator to catch up on.

use std::ops::Range;

use super::pattern::CellPatterns;
use crate::engine::cell::Cell;

/// More than any move makes: its own cell, and all the others on its four lines.
const MOST_PER_MOVE: usize = 4 * Cell::GRID_SIDE;

/// A change in one cell's patterns.
#[derive(Clone, Copy)]
pub struct Change {
    pub cell: Cell,
    pub before: CellPatterns,
    pub after: CellPatterns,
}

/// A stack of changes, with room above its top. Each ply knows where its own lie.
#[derive(Default)]
pub struct ChangeLog(Vec<Change>);

impl ChangeLog {
    pub fn get(&self, range: Range<usize>) -> &[Change] {
        &self.0[range]
    }

    /// Writes one move's changes, over whatever lies from `start` on.
    #[inline(always)]
    pub fn writer(&mut self, start: usize) -> Writer<'_> {
        if self.0.len() < start + MOST_PER_MOVE {
            let blank = CellPatterns::default();
            self.0
                .resize(start + MOST_PER_MOVE, Change { cell: Cell::new(0, 0), before: blank, after: blank });
        }
        Writer { room: self.0[start..].first_chunk_mut().expect("there is room for a move"), count: 0 }
    }
}

pub struct Writer<'a> {
    room: &'a mut [Change; MOST_PER_MOVE],
    count: usize,
}

impl Writer<'_> {
    /// Keeps the change if it is one. It is written either way, since a branch would often be mispredicted.
    #[inline(always)]
    pub fn offer(&mut self, change: Change) {
        self.room[self.count % MOST_PER_MOVE] = change;
        self.count += usize::from(change.before != change.after);
    }

    pub fn count(&self) -> usize {
        self.count
    }
}
