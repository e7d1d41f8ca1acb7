//! The embeddings of the patterns, added up in advance for one set of rules.

use std::array::from_fn;

use bytemuck::Zeroable;

use super::block::{Block, HALF};
use super::inputs::Role;
use super::weights::{CELL_BLOCKS, Embedding, Weights};
use crate::engine::patterns::{CellPatterns, Pattern};
use crate::engine::side::{BySide, Side};
use crate::game::Rules;

const PAIRS: usize = Pattern::CODES * Pattern::CODES;

/// Features are clipped to this. With the next two limits, it keeps every product within 16 bits.
pub const MAX_FEATURE: i16 = 255;
const MAX_SEND: i16 = 127;
const MAX_RECEIVE: i16 = 63;

/// What one pair of patterns on a line means for its cell.
#[derive(Clone, Copy, Zeroable)]
pub struct Row {
    pub features: [Block; CELL_BLOCKS],
    /// How much of its first block of features the cell sends along the line.
    pub send: Block,
    /// What the policy makes of the line's features there, by the side to move.
    pub receive: [Block; 2],
}

pub struct Tables {
    pub rows: Box<[Row; PAIRS]>,
    /// Of a line's features, only what lies above this counts for the value.
    pub line_threshold: Block,
}

impl Tables {
    pub fn new(weights: &Weights, rules: Rules) -> Self {
        let mut rows: Box<[Row; PAIRS]> = bytemuck::zeroed_box();
        for (pair, row) in rows.iter_mut().enumerate() {
            let codes = BySide(Pattern::codes(pair));
            let view = |embedding: &Embedding, side: Side, limit: i16| {
                let sums = embedding.sum(Role::of(rules, side), codes[side], codes[!side]);
                sums.map(|sum| sum.clamp(-limit, limit))
            };
            let both_views =
                |embedding, limit| Block::of_halves(Side::BOTH.map(|side| view(embedding, side, limit)));
            let receive =
                |mover| Block::of_halves(from_fn(|half| view(&weights.receive[half], mover, MAX_RECEIVE)));
            *row = Row {
                features: from_fn(|block| both_views(&weights.features[block], i16::MAX)),
                send: both_views(&weights.send, MAX_SEND),
                receive: Side::BOTH.map(|mover| receive(mover).seen_by(mover)),
            };
        }
        let threshold: [i16; HALF] = weights.line_threshold.map(i16::from);
        Self { rows, line_threshold: Block::of_halves([threshold; 2]) }
    }
}

/// For each direction. The remainder drops the flags, and spares the table its bounds check.
#[inline(always)]
pub fn rows_of(rows: &[Row; PAIRS], patterns: CellPatterns) -> [&Row; 4] {
    patterns.pairs().map(|pair| &rows[usize::from(pair) % PAIRS])
}
