//! What the mate search keeps about a position in the transposition table.

use crate::engine::cell::Cell;
use crate::engine::patterns::Board;
use crate::engine::table::TranspositionTable;

/// These entries have keys of their own, so a failed search never overwrites the playing search's proof.
/// The low bits are left alone, so that both probes read the same bucket.
const MATE_KEY: u64 = 1 << 61;

/// A move that is proven to win, and the most plies that it takes, itself included.
#[derive(Clone, Copy, Debug)]
pub struct Mate {
    pub cell: Cell,
    pub plies: usize,
}

/// About a position with the attacker to move.
#[derive(Clone, Copy, Default)]
pub struct MateEntry {
    /// The quickest that is known.
    pub mate: Option<Mate>,
    /// The last search to find nothing looked this far, with this allowance.
    pub failed_plies: usize,
    pub failed_allowance: i32,
}

impl MateEntry {
    pub fn probe(table: &TranspositionTable, board: &Board) -> Option<Self> {
        let data = table.probe(board.key() ^ MATE_KEY)?;
        let [cell, plies, failed_plies, failed_allowance] = bytemuck::cast::<u64, [u16; 4]>(data);
        Some(Self {
            mate: (plies > 0).then(|| Mate { cell: Cell::unpack(cell.into()), plies: plies.into() }),
            failed_plies: failed_plies.into(),
            failed_allowance: failed_allowance.into(),
        })
    }

    /// The table prefers to keep what took the most nodes.
    pub fn store(self, table: &mut TranspositionTable, board: &Board, nodes: u64) {
        let (cell, plies) = self.mate.map_or((0, 0), |mate| (mate.cell.index(), mate.plies));
        let fields = [cell, plies, self.failed_plies, self.failed_allowance as usize];
        table.store(
            board.key() ^ MATE_KEY,
            (nodes + 1).ilog2(),
            bytemuck::cast(fields.map(|field| field as u16)),
        );
    }
}
