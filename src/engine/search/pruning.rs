//! The margins and reductions that make the search selective. All are heuristics, tuned by matches.
//!
//! Depth is counted in fractional plies. A move's *reduction* is all the depth that it uses up, and grows
//! with its surprisal, as in realization probability search: likely lines are searched the deepest.

use super::surprisal::ONE_BIT;

/// The depth that an iteration of the deepening adds.
pub const ONE_PLY: i32 = 64;

/// Late move reduction: for a move that is certain, and for each bit of surprisal.
const BASE_REDUCTION: i32 = 16;
const REDUCTION_PER_BIT: i32 = 41;
/// What a bit adds to that, with 16 plies to go.
const DEEP_REDUCTION_PER_BIT: i32 = 10;
/// It is less at a PV node, and more at a cut node, where the first move should have been enough.
const PV_NODE_DISCOUNT: i32 = 26;
const CUT_NODE_REDUCTION: i32 = 22;
/// It is more for each 100 points by which the evaluation is below alpha.
const BELOW_ALPHA_REDUCTION: i32 = 17;
const MAX_FIRST_MOVE_REDUCTION: i32 = 108;
/// The most that a move is reduced once it has beaten alpha.
pub const MAX_RESEARCH_REDUCTION: i32 = 49;

/// The transposition table's move is reduced by little, and a forced block by almost nothing.
const TABLE_MOVE_REDUCTION: i32 = 37;
const TABLE_DEFENCE_REDUCTION: i32 = 48;
pub const BLOCK_REDUCTION: i32 = 7;
const DEFENCE_EXTENSION: i32 = 63;
const INTERNAL_ITERATIVE_REDUCTION: i32 = 7;

/// Late move pruning: how far a move's reduction may exceed the depth left, when free and when defending.
const LATE_MOVE_MARGIN: i32 = 79;
const LATE_DEFENCE_MARGIN: i32 = 11;

/// How far below the evaluation a search may plausibly come out: at once, and with each ply.
const REVERSE_FUTILITY_MARGIN: i32 = 65;
const REVERSE_FUTILITY_MARGIN_PER_PLY: i32 = 87;
/// How far above it.
const FUTILITY_MARGIN: i32 = 148;
const FUTILITY_MARGIN_PER_PLY: i32 = 127;

const NULL_MOVE_REDUCTION: i32 = 186;
const NULL_MOVE_REDUCTION_PER_PLY: i32 = 29;

/// The fours that VCF may try at a leaf, and at an inner node that is new.
pub const LEAF_VCF_NODES: u32 = 13;
pub const INNER_VCF_NODES: u32 = 42;

/// A position being searched.
#[derive(Clone, Copy)]
pub struct Node {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    /// Whether it is expected to fail high.
    pub is_cut_node: bool,
    /// Whether the opponent has a fork to play.
    pub must_defend: bool,
    /// The static evaluation, as corrected by the transposition table.
    pub eval: i32,
}

impl Node {
    /// Whether the search only asks which side of a bound the score is on. If not, this is a PV node.
    pub fn has_null_window(&self) -> bool {
        self.beta - self.alpha == 1
    }

    /// A node that must defend is extended a little, since it has few moves and is hard to evaluate.
    pub fn is_leaf(&self) -> bool {
        self.depth + if self.must_defend { DEFENCE_EXTENSION } else { 0 } <= 0
    }

    /// Reverse futility: the evaluation is so far above beta that a search is unlikely to bring it below.
    pub fn is_far_above_beta(&self) -> bool {
        self.eval - REVERSE_FUTILITY_MARGIN - REVERSE_FUTILITY_MARGIN_PER_PLY * self.depth / ONE_PLY
            >= self.beta
    }

    /// Futility: the evaluation is so far below alpha that a search is unlikely to lift it above.
    pub fn is_far_below_alpha(&self) -> bool {
        self.eval + FUTILITY_MARGIN + FUTILITY_MARGIN_PER_PLY * self.depth / ONE_PLY <= self.alpha
    }

    /// The depth to search after a null move, if one is worth a try. Under threat it would simply lose.
    pub fn null_move_depth(&self) -> Option<i32> {
        let is_promising = !self.must_defend && self.eval >= self.beta && self.depth > 2 * ONE_PLY;
        is_promising
            .then(|| self.depth - NULL_MOVE_REDUCTION - self.depth * NULL_MOVE_REDUCTION_PER_PLY / ONE_PLY)
    }

    /// For a node with no move in the table: no earlier iteration found it important.
    pub fn internal_iterative_reduction(&self) -> i32 {
        if self.depth > 3 * ONE_PLY { INTERNAL_ITERATIVE_REDUCTION } else { 0 }
    }

    pub fn table_move_reduction(&self) -> i32 {
        if self.must_defend { TABLE_DEFENCE_REDUCTION } else { TABLE_MOVE_REDUCTION }
    }

    pub fn reduction(&self, surprisal: i32, is_first: bool) -> i32 {
        let per_bit = REDUCTION_PER_BIT + DEEP_REDUCTION_PER_BIT * self.depth / (16 * ONE_PLY);
        let by_policy = surprisal * per_bit / ONE_BIT;
        if is_first {
            return (BASE_REDUCTION + by_policy).min(MAX_FIRST_MOVE_REDUCTION);
        }
        let below_alpha = (self.alpha - self.eval).clamp(-200, 400) * BELOW_ALPHA_REDUCTION / 100;
        let by_window = if self.has_null_window() { below_alpha } else { -PV_NODE_DISCOUNT };
        let by_node_type = if self.is_cut_node { CUT_NODE_REDUCTION } else { 0 };
        BASE_REDUCTION + (by_policy + by_window + by_node_type).max(0)
    }

    /// Late move pruning: the move is too unlikely for the depth that is left.
    pub fn is_too_late(&self, reduction: i32) -> bool {
        reduction > self.depth + if self.must_defend { LATE_DEFENCE_MARGIN } else { LATE_MOVE_MARGIN }
    }
}
