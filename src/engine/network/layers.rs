//! The forward pass, from a cell's patterns to the value.

use std::array::from_fn;

use wide::{i16x8, u16x8};

use super::dense::{ACTIVATION_UNIT, Dense};
use super::inputs::{self, CONTEXT, offset_index};
use super::weights::{HIDDEN, TUNED, VALUE_HIDDEN, WEIGHT_UNIT, WIDTH, Weights, WeightsFile};
use crate::engine::cell::Cell;
use crate::engine::patterns::{Board, CellPatterns, Pattern};
use crate::engine::side::{BySide, Side};

/// The heads' outputs are divided by this, so that their weights use the range of a byte.
pub const OUTPUT_DIVISOR: i32 = 4;
/// The score that multiplies the odds of winning by e.
pub const SCORE_UNIT: i32 = 200;
/// The policy logit that makes a move twice as likely.
pub const LOGIT_UNIT: i32 = ACTIVATION_UNIT * WEIGHT_UNIT;

const WEIGHT_BITS: u32 = WEIGHT_UNIT.ilog2();
const PAIRS: usize = Pattern::CODES * Pattern::CODES;
const HIDDEN_INPUTS: usize = (WIDTH + CONTEXT).next_multiple_of(2);

/// In the unit of the weights. Summed over the board, they are read in that of the activations.
pub type Features = [i16x8; WIDTH / 8];
pub type Hidden = [i16x8; HIDDEN / 8];

/// The embeddings of both sides' patterns on a line, added up in advance for one side to move.
#[repr(C, align(64))]
pub(super) struct PairTables {
    features: [Features; PAIRS],
    /// What a cell sends along the line, as a fraction of 2¹⁵, and the weights for what it receives.
    pub(super) gates: [[i16x8; 2]; PAIRS],
}

pub struct Network {
    pub(super) pairs: BySide<Box<PairTables>>,
    hidden: Dense<{ HIDDEN_INPUTS / 2 }, { HIDDEN / 4 }>,
    value_hidden: Dense<{ HIDDEN / 2 }, { VALUE_HIDDEN / 4 }>,
    value: [i16x8; VALUE_HIDDEN / 8],
    query: Dense<{ HIDDEN / 2 }, { WIDTH / 4 }>,
    /// For each of the last two moves, by the rows and the columns that a cell is from it.
    pub(super) offset_bias: [[[i8; Cell::GRID_SIDE]; Cell::GRID_SIDE]; 2],
}

impl Network {
    pub fn tuned() -> Box<Self> {
        Self::from_file(TUNED)
    }

    pub fn from_file(file: &WeightsFile) -> Box<Self> {
        let weights = Weights::<i16>::read(file);
        let bias_at = |biases: &[i16], offset| biases[offset_index(offset)] as i8;
        Box::new(Self {
            pairs: BySide(Side::BOTH.map(|side| PairTables::new(&weights, side))),
            hidden: Dense::new(&weights.hidden),
            value_hidden: Dense::new(&weights.value_hidden),
            value: bytemuck::cast(weights.value),
            query: Dense::new(&weights.query),
            offset_bias: weights
                .offset_bias
                .map(|biases| from_fn(|rows| from_fn(|columns| bias_at(&biases, (rows, columns))))),
        })
    }

    /// From the features of all cells, summed for the side to move.
    pub fn hidden(&self, sum: Features, board: &Board) -> Hidden {
        let sum = sum.map(|part| bytemuck::cast::<_, u16x8>(part).min(u16x8::splat(i16::MAX as u16)));
        let mut input = [0; HIDDEN_INPUTS];
        input[..WIDTH].copy_from_slice(bytemuck::cast_slice(&sum));
        input[WIDTH..][..CONTEXT].copy_from_slice(&inputs::context(board));
        relu(self.hidden.forward(&input, WEIGHT_BITS))
    }

    /// The value head: the score of the side to move.
    pub fn value(&self, hidden: &Hidden) -> i32 {
        let units: [_; VALUE_HIDDEN / 8] =
            relu(self.value_hidden.forward(bytemuck::cast_slice(hidden), WEIGHT_BITS));
        let sum: i32 =
            units.iter().zip(self.value).map(|(units, weights)| units.dot(weights).reduce_add()).sum();
        sum / WEIGHT_UNIT * SCORE_UNIT / (ACTIVATION_UNIT * OUTPUT_DIVISOR)
    }

    /// The features that the policy head looks for in a move.
    pub(super) fn query(&self, hidden: &Hidden) -> Features {
        self.query.forward(bytemuck::cast_slice(hidden), WEIGHT_BITS + OUTPUT_DIVISOR.ilog2())
    }
}

impl PairTables {
    fn new(weights: &Weights<i16>, to_move: Side) -> Box<Self> {
        let mut tables =
            Box::new(Self { features: [Features::default(); PAIRS], gates: [[i16x8::ZERO; 2]; PAIRS] });
        for pair in 0..PAIRS {
            let codes = BySide([pair % Pattern::CODES, pair / Pattern::CODES]);
            let (own, other) = (codes[to_move], codes[!to_move]);
            let [own_row, other_row]: [Features; 2] =
                bytemuck::cast([weights.features[0][own], weights.features[1][other]]);
            tables.features[pair] = from_fn(|part| own_row[part] + other_row[part]);
            let [send, receive] = [&weights.send, &weights.receive]
                .map(|rows| i16x8::from_array(rows[0][own]) + i16x8::from_array(rows[1][other]));
            tables.gates[pair] = [send << 7, receive];
        }
        tables
    }

    /// The tuner keeps these at zero where every line is dead.
    #[inline(always)]
    pub(super) fn features(&self, patterns: CellPatterns) -> Features {
        let [a, b, c, d] = indices(patterns).map(|index| &self.features[index]);
        relu(from_fn(|part| a[part] + b[part] + c[part] + d[part]))
    }
}

/// The remainder changes nothing, but spares the tables their bounds checks.
#[inline(always)]
pub(super) fn indices(patterns: CellPatterns) -> [usize; 4] {
    patterns.pairs().map(|pair| usize::from(pair) % PAIRS)
}

#[inline(always)]
fn relu<const N: usize>(units: [i16x8; N]) -> [i16x8; N] {
    units.map(|units| units.max(i16x8::ZERO))
}
