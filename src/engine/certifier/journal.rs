//! The moves that the prover has chosen, kept so that a run which was cut short can catch up without searching.
//!
//! They are only suggestions. A damaged journal can cost time, and never makes a proof wrong.

use std::collections::HashMap;
use std::io::{self, BufWriter, Write};

use crate::engine::cell::Cell;

/// A position's key, and a cell's index. A later record for a key replaces an earlier one.
const RECORD_BYTES: usize = 10;
/// The index that stands for no move.
const NONE: u16 = u16::MAX;

/// The default keeps nothing.
#[derive(Default)]
pub struct Journal {
    moves: HashMap<u64, u16>,
    out: Option<BufWriter<Box<dyn Write + Send>>>,
    error: Option<io::Error>,
}

impl Journal {
    /// Starts from the `records` that were written before, and adds to `out`.
    pub fn new(records: &[u8], out: Box<dyn Write + Send>) -> Self {
        let read = |&[key @ .., low, high]: &[u8; RECORD_BYTES]| {
            (u64::from_le_bytes(key), u16::from_le_bytes([low, high]))
        };
        let (whole, torn) = records.as_chunks();
        let mut journal =
            Self { moves: whole.iter().map(read).collect(), out: Some(BufWriter::new(out)), error: None };
        if !torn.is_empty() {
            // This fills up a record that was cut short, so that the next ones are in step.
            journal.write(|out| out.write_all(&[u8::MAX; RECORD_BYTES][torn.len()..]));
        }
        journal
    }

    /// What a search of the position found, if there was one. It may have found no move.
    pub(super) fn recall(&self, key: u64) -> Option<Option<Cell>> {
        self.moves.get(&key).map(|&index| (index != NONE).then(|| Cell::unpack(index.into())))
    }

    pub(super) fn record(&mut self, key: u64, cell: Option<Cell>) {
        let index = cell.map_or(NONE, |cell| cell.index() as u16);
        self.write(|out| out.write_all(&[&key.to_le_bytes()[..], &index.to_le_bytes()].concat()));
    }

    /// Writes out what is recorded, and fails if that or any earlier write did.
    pub fn flush(&mut self) -> io::Result<()> {
        self.write(Write::flush);
        self.error.take().map_or(Ok(()), Err)
    }

    fn write(&mut self, write: impl FnOnce(&mut BufWriter<Box<dyn Write + Send>>) -> io::Result<()>) {
        if let Some(Err(error)) = self.out.as_mut().map(write) {
            (self.out, self.error) = (None, Some(error));
        }
    }
}
