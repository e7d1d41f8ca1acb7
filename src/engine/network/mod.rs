//! A neural network with a value head and a policy head, trained by self-play. It is efficiently updatable
//! (NNUE): see [`Accumulator`]. It is a heuristic, and no proof rests on it.
//!
//! ```text
//! a cell's four pairs of patterns -> embed, add, clip -> the cell's features
//! some of those, gated by its pattern on a line -> add along the line -> the line's features
//! the features of all cells and of all lines -> add; with the context -> hidden layer -> the value, and a query
//! the query . (a cell's features, and what it receives from its four lines)
//!   + biases for its offsets from the last two moves -> its policy logit
//! ```
//!
//! A line's features show what no one cell's can: that a mark which makes one threat also prepares another.
//! Nothing in the network depends on a direction, so a turned or flipped position gets the same answers.
//!
//! It is all in integers, so it gives the same bits with every set of vector instructions.
//! `training/model.py` is the same network in floats.

mod accumulator;
mod block;
pub mod dense;
pub mod heads;
pub mod inputs;
mod offset_bias;
mod tables;
#[cfg(test)]
mod tests;
pub mod weights;

use std::sync::{Arc, OnceLock};

use accumulator::Accumulator;
use fearless_simd::{Level, dispatch};
use heads::{Heads, Hidden};
pub use heads::{LOGIT_UNIT, Logit};
use inputs::Role;
use strum::EnumCount;
use tables::Tables;
use weights::Weights;

use super::cell::Cell;
use super::patterns::Board;
use super::side::Side;
use crate::game::Rules;

/// The weights, laid out for the sides' roles under some rules. All searches under such rules share them.
struct Layers {
    tables: Tables,
    heads: Heads,
}

impl Layers {
    fn new(weights: &Weights, rules: Rules) -> Arc<Self> {
        Arc::new(Self { tables: Tables::new(weights, rules), heads: Heads::new(weights, rules) })
    }
}

/// The network, with the position that it saw last. It must only be shown boards with the rules that it was made for.
#[derive(Clone)]
pub struct Network {
    layers: Arc<Layers>,
    /// The widest vector instructions that this processor has.
    level: Level,
    accumulator: Accumulator,
    hidden: Hidden,
    /// The key of the position that `hidden` is for.
    key: Option<u64>,
}

impl Network {
    /// The trained network, or on the smallest boards a rule of thumb in its place.
    pub fn for_rules(rules: Rules) -> Self {
        // Laying the weights out takes longer than a small search, so it is done once for each role.
        static TRAINED: [OnceLock<Arc<Layers>>; Role::COUNT] = [const { OnceLock::new() }; _];
        static RULE_OF_THUMB: OnceLock<Arc<Layers>> = OnceLock::new();
        let layers = if rules.uses_network() {
            TRAINED[Role::of(rules, Side::First) as usize]
                .get_or_init(|| Layers::new(&Weights::trained(), rules))
        } else {
            RULE_OF_THUMB.get_or_init(|| Layers::new(&Weights::rule_of_thumb(), rules))
        };
        Self::with_layers(Arc::clone(layers), rules)
    }

    #[cfg(any(feature = "training", all(test, not(target_arch = "wasm32"))))]
    pub fn new(weights: &Weights, rules: Rules) -> Self {
        Self::with_layers(Layers::new(weights, rules), rules)
    }

    fn with_layers(layers: Arc<Layers>, rules: Rules) -> Self {
        Self {
            layers,
            level: Level::new(),
            accumulator: Accumulator::new(rules),
            hidden: Hidden::default(),
            key: None,
        }
    }

    /// The score of the side to move.
    pub fn value(&mut self, board: &Board) -> i32 {
        self.look_at(board);
        dispatch!(self.level, simd => self.layers.heads.value(simd, &self.hidden))
    }

    /// Adds each move's logit, the logarithm of how likely it is to be the best, to the number that it comes with.
    pub fn add_logits(&mut self, board: &Board, moves: &[Cell], logits: &mut [Logit]) {
        self.look_at(board);
        let Self { layers, accumulator, hidden, .. } = self;
        dispatch!(self.level, simd => layers.heads.add_logits(simd, (&layers.tables, accumulator), hidden, board, moves, logits));
    }

    /// Brings the accumulator and the hidden layer up to date.
    fn look_at(&mut self, board: &Board) {
        if self.key.replace(board.key()) != Some(board.key()) {
            let Self { layers, accumulator, .. } = self;
            self.hidden = dispatch!(self.level, simd => {
                let sums = accumulator.update(simd, &layers.tables, board);
                layers.heads.hidden(simd, &sums, board)
            });
        }
    }
}
