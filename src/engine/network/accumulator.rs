//! The network's first layer, updated from a board's log of changes in place of summing every cell.
//!
//! Updates are lazy, since most positions in a search are forced or lost, and are never evaluated.

use std::array::from_fn;
use std::convert::identity;
use std::hint::select_unpredictable;

use super::inputs::in_renju;
use super::layers::{Features, Network};
use crate::engine::patterns::{Board, CellPatterns};
use crate::engine::side::BySide;

/// The features of all cells, summed for the position that has this key.
#[derive(Clone, Copy, Default)]
struct Sum {
    key: u64,
    features: Features,
}

#[derive(Default)]
pub struct Accumulator {
    /// For each ply, as each side sees it. One whose key is not the board's is left from another line.
    sums: Vec<BySide<Sum>>,
}

impl Accumulator {
    /// The features of all cells, summed for the side to move.
    pub fn sum(&mut self, network: &Network, board: &Board) -> Features {
        if board.rules().has_fouls() {
            self.update(network, board, in_renju)
        } else {
            self.update(network, board, identity)
        }
    }

    /// It is compiled once for each way in which patterns are `shown`, since this loop is the hottest.
    fn update(
        &mut self,
        network: &Network,
        board: &Board,
        shown: impl Fn(CellPatterns) -> CellPatterns,
    ) -> Features {
        let (side, ply) = (board.side_to_move(), board.ply());
        if self.sums.len() <= ply {
            self.sums.resize(ply + 1, BySide::default());
        }
        let tables = &*network.pairs[side];
        // An isolated cell counts as a dead one, so that the size of the board does not matter.
        let features = |patterns: CellPatterns| {
            let patterns = shown(patterns);
            tables.features(select_unpredictable(patterns.is_isolated(), CellPatterns::default(), patterns))
        };
        let up_to_date = (0..=ply).rfind(|&ply| self.sums[ply][side].key == board.key_at(ply));
        let mut sum = up_to_date.map_or(Features::default(), |ply| self.sums[ply][side].features);
        for ply in up_to_date.map_or(0, |ply| ply + 1)..=ply {
            for change in board.changes_at(ply) {
                let before = features(change.before);
                let after = features(change.after);
                sum = from_fn(|part| sum[part] - before[part] + after[part]);
            }
            self.sums[ply][side] = Sum { key: board.key_at(ply), features: sum };
        }
        sum
    }
}
