//! From the accumulator's sums to the value and the policy.

use fearless_simd::prelude::*;
use fearless_simd::u16x32;

use super::accumulator::{Accumulator, Sums};
use super::block::{Block, LANES};
use super::dense::{ACTIVATION_UNIT, Bias, Dense, bias};
use super::inputs::{self, Role};
use super::offset_bias::OffsetBias;
use super::tables::{Tables, rows_of};
use super::weights::{HIDDEN, HIDDEN_INPUTS, QUERY, WEIGHT_UNIT, Weights};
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
/// The moves that the policy rates at a time.
const BATCH: usize = 16;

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
    /// For each of the last two moves.
    offset_bias: [OffsetBias; 2],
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
            offset_bias: weights.offset_bias.map(OffsetBias::new),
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
        let mover = board.side_to_move();
        let mut query = self.query.forward(simd, bytemuck::cast_slice(hidden), &self.query_bias, LINEAR);
        for block in &mut query {
            *block = block.seen_by(mover);
        }
        for (biases, earlier) in self.offset_bias.iter().zip(inputs::last_moves(board)) {
            let bias = biases.around(earlier);
            for (&cell, logit) in moves.iter().zip(&mut *logits) {
                *logit = logit.wrapping_add(Logit::from(bias(cell)) * (LOGIT_UNIT / WEIGHT_UNIT));
            }
        }
        let mut received = [Block::default(); BATCH];
        for (moves, logits) in moves.chunks(BATCH).zip(logits.chunks_mut(BATCH)) {
            for (&cell, received) in moves.iter().zip(&mut received) {
                receive(simd, (tables, accumulator), board, cell, received);
            }
            for ((&cell, received), logit) in moves.iter().zip(&received).zip(logits) {
                let mut sum = S::i32s::splat(simd, 0);
                let [first, second] = accumulator.features(cell);
                for (features, query) in [first, second, received].into_iter().zip(&query) {
                    for lane in Block::vectors::<S>() {
                        sum += features.vector(simd, lane).pairwise_dot_product(query.vector(simd, lane));
                    }
                }
                *logit = logit.wrapping_add(sum.reduce_sum());
            }
        }
    }
}

/// What a cell receives from its four lines, for the side to move.
#[inline(always)]
fn receive<S: Simd>(
    simd: S,
    (tables, accumulator): (&Tables, &Accumulator),
    board: &Board,
    cell: Cell,
    received: &mut Block,
) {
    let (mover, own) = (board.side_to_move(), &accumulator.features(cell)[0]);
    let (rows, shift) = (rows_of(&tables.rows, board.patterns(cell)), WEIGHT_UNIT.ilog2());
    for lane in Block::vectors::<S>() {
        let mut products = [S::i16s::splat(simd, 0); 2];
        for direction in Direction::ALL {
            let weights = rows[direction as usize].receive[mover as usize].vector(simd, lane);
            // Two products fit in 16 bits.
            products[direction as usize / 2] +=
                accumulator.line(cell, direction).vector(simd, lane) * weights;
        }
        let sum = (products[0] >> shift) + (products[1] >> shift) + own.vector(simd, lane);
        received.set_vector::<S>(lane, sum.max(0));
    }
}
