//! From the accumulator's sums to the value and the policy.

use std::array::from_fn;

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, u16x32};

use super::accumulator::{Accumulator, Sums};
use super::block::{Block, LANES};
use super::dense::{ACTIVATION_UNIT, Bias, Dense, bias};
use super::inputs::{self, Role, offset_index};
use super::tables::{Tables, rows_of};
use super::weights::{CELL_BLOCKS, HIDDEN, HIDDEN_INPUTS, QUERY, WEIGHT_UNIT, Weights};
use crate::engine::cell::Cell;
use crate::engine::patterns::Board;
use crate::engine::side::{BySide, Side};
use crate::game::{Direction, Rules};

/// The score that multiplies the odds of winning by e.
pub const SCORE_UNIT: i32 = 200;

pub type Logit = i32;
/// The logit that makes a move twice as likely. The query counts for a quarter, so that its weights use the range
/// of a byte.
pub const LOGIT_UNIT: Logit = 4 * ACTIVATION_UNIT * WEIGHT_UNIT;

const HIDDEN_BLOCKS: usize = HIDDEN / LANES;
const QUERY_BLOCKS: usize = QUERY / LANES;
/// As the floor of a layer, these make it a ReLU, or leave it linear.
const RELU: i16 = 0;
const LINEAR: i16 = i16::MIN;

/// The layer that both heads start from.
pub type Hidden = [Block; HIDDEN_BLOCKS];

pub struct Heads {
    hidden: Dense<{ HIDDEN_INPUTS / 2 }, HIDDEN_BLOCKS>,
    /// By the side to move.
    hidden_bias: BySide<Bias<HIDDEN_BLOCKS>>,
    value_hidden: Dense<{ HIDDEN / 2 }, 1>,
    value_hidden_bias: Bias<1>,
    value: Block,
    query: Dense<{ HIDDEN / 2 }, QUERY_BLOCKS>,
    query_bias: Bias<QUERY_BLOCKS>,
    /// For each of the last two moves, by the rows and the columns that a cell is from it.
    offset_bias: [[[i8; Cell::GRID_SIDE]; Cell::GRID_SIDE]; 2],
}

impl Heads {
    pub fn new(weights: &Weights, rules: Rules) -> Self {
        Self {
            hidden: Dense::new(&weights.hidden),
            hidden_bias: BySide(
                Side::BOTH.map(|side| bias(&weights.hidden_bias[Role::of(rules, side) as usize])),
            ),
            value_hidden: Dense::new(&weights.value_hidden),
            value_hidden_bias: bias(&weights.value_hidden_bias),
            value: Block(weights.value.map(i16::from)),
            query: Dense::new(&weights.query),
            query_bias: bias(&weights.query_bias),
            offset_bias: weights
                .offset_bias
                .map(|biases| from_fn(|rows| from_fn(|columns| biases[offset_index((rows, columns))]))),
        }
    }

    /// The sums are in the unit of the weights. Read in that of the activations, they count for an eighth.
    #[inline(always)]
    pub fn hidden<S: Simd>(&self, simd: S, sums: &Sums, board: &Board) -> Hidden {
        let (mover, mut input) = (board.side_to_move(), [0; HIDDEN_INPUTS]);
        let (blocks, context) = input.as_chunks_mut();
        for (block, sum) in blocks.iter_mut().zip(sums) {
            // No feature is negative, so a sum that seems to be has outgrown 15 bits.
            let sum: u16x32<S> = sum.load(simd).bitcast();
            *block = Block::of::<S>(sum.min(i16::MAX.cast_unsigned()).bitcast()).seen_by(mover).0;
        }
        context.copy_from_slice(&inputs::context(board));
        self.hidden.forward(simd, &input, &self.hidden_bias[mover], RELU)
    }

    #[inline(always)]
    pub fn value<S: Simd>(&self, simd: S, hidden: &Hidden) -> i32 {
        let [units] =
            self.value_hidden.forward(simd, bytemuck::cast_slice(hidden), &self.value_hidden_bias, RELU);
        let sum = units.load(simd).pairwise_dot_product(self.value.load(simd)).reduce_sum();
        sum / WEIGHT_UNIT * SCORE_UNIT / ACTIVATION_UNIT
    }

    /// A move is good for what it makes of its own cell, and for what it prepares on the others of its lines.
    /// The query says which features to look for in both.
    #[inline(always)]
    pub fn add_logits<S: Simd>(
        &self,
        simd: S,
        (tables, accumulator): (&Tables, &Accumulator),
        hidden: &Hidden,
        board: &Board,
        moves: &[Cell],
        logits: &mut [Logit],
    ) {
        let (mover, last_moves) = (board.side_to_move(), inputs::last_moves(board));
        let mut query = self.query.forward(simd, bytemuck::cast_slice(hidden), &self.query_bias, LINEAR);
        for block in &mut query {
            *block = block.seen_by(mover);
        }
        for (&cell, logit) in moves.iter().zip(logits) {
            let (features, rows) = (accumulator.features(cell), rows_of(&tables.rows, board.patterns(cell)));
            let mut products = [i16x32::splat(simd, 0); 2];
            for direction in Direction::ALL {
                let receive = rows[direction as usize].receive[mover as usize].load(simd);
                // Two products fit in 16 bits.
                products[direction as usize / 2] += accumulator.line(cell, direction).load(simd) * receive;
            }
            let shift = WEIGHT_UNIT.ilog2();
            let received = ((products[0] >> shift) + (products[1] >> shift) + features[0].load(simd)).max(0);
            let mut sum = received.pairwise_dot_product(query[CELL_BLOCKS].load(simd));
            for (features, query) in features.iter().zip(&query) {
                sum += features.load(simd).pairwise_dot_product(query.load(simd));
            }
            let mut bias = 0;
            for (biases, earlier) in self.offset_bias.iter().zip(last_moves) {
                let (rows, columns) = cell.offset(earlier);
                bias += Logit::from(biases[rows][columns]);
            }
            *logit = logit.wrapping_add(sum.reduce_sum()).wrapping_add(bias * (LOGIT_UNIT / WEIGHT_UNIT));
        }
    }
}
