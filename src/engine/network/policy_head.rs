//! The policy head: the logarithm of how likely each move is to be the best, up to a constant.
//!
//! A move is good for what it makes of its own cell, and for what it prepares on others of its lines. So
//! each move sends some of its features along its four lines, and is rated by the lines' sums too.

use wide::{i16x8, i32x4};

use super::dense::ACTIVATION_UNIT;
use super::inputs;
use super::layers::{Hidden, Network, indices};
use crate::engine::cell::Cell;
use crate::engine::patterns::{Board, CellPatterns};
use crate::game::{ByDirection, Direction};

impl Network {
    /// Adds each move's logit to the number that it comes with.
    pub fn add_logits(&self, board: &Board, hidden: &Hidden, cells: &[Cell], logits: &mut [i32]) {
        if board.rules().has_fouls() {
            self.rate(board, hidden, cells, logits, |cell| inputs::in_renju(board.patterns(cell)));
        } else {
            self.rate(board, hidden, cells, logits, |cell| board.patterns(cell));
        }
    }

    fn rate(
        &self,
        board: &Board,
        hidden: &Hidden,
        cells: &[Cell],
        logits: &mut [i32],
        patterns_of: impl Fn(Cell) -> CellPatterns,
    ) {
        let (query, tables) = (self.query(hidden), &*self.pairs[board.side_to_move()]);
        let last_moves = inputs::last_moves(board);
        let mut lines = ByDirection([[i16x8::ZERO; Cell::LINES]; 4]);
        for (&cell, logit) in cells.iter().zip(&mut *logits) {
            let patterns = patterns_of(cell);
            let features = tables.features(patterns);
            // With this shift, what is sent comes out in half the unit of the activations.
            let sent: i16x8 = features[0] << 5;
            for (direction, pair) in Direction::ALL.into_iter().zip(indices(patterns)) {
                let [send, _] = tables.gates[pair];
                lines[direction][cell.line_index(direction)] += sent.mul_scale_round(send);
            }
            let products =
                (0..query.len()).fold(i32x4::ZERO, |sum, part| sum + query[part].dot(features[part]));
            let bias = |turn: usize| {
                let (rows, columns) = cell.offset(last_moves[turn]);
                i32::from(self.offset_bias[turn][rows][columns])
            };
            *logit += products.reduce_add() + (bias(0) + bias(1)) * ACTIVATION_UNIT;
        }
        for (&cell, logit) in cells.iter().zip(logits) {
            let mut products = i32x4::ZERO;
            for (direction, pair) in Direction::ALL.into_iter().zip(indices(patterns_of(cell))) {
                let [_, receive] = tables.gates[pair];
                products += lines[direction][cell.line_index(direction)].dot(receive);
            }
            *logit += 2 * products.reduce_add();
        }
    }
}
