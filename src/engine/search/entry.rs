//! What the playing search keeps about a position in the transposition table.

use super::pruning::{Node, ONE_PLY};
use super::score::{MAX_ESTIMATE, is_loss, is_win};
use crate::engine::cell::Cell;
use crate::engine::patterns::Board;
use crate::engine::table::TranspositionTable;

/// What a score says of the true one. The codes are bits: an exact score is both bounds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    /// The search failed high: the true score is no less.
    Lower = 1,
    /// It failed low: the true score is no more.
    Upper = 2,
    Exact = 3,
}

impl Bound {
    pub fn of(score: i32, alpha: i32, beta: i32) -> Self {
        if score <= alpha {
            Self::Upper
        } else if score >= beta {
            Self::Lower
        } else {
            Self::Exact
        }
    }
}

// An entry's last 16 bits hold its move's cell, and above that, these.
const HAS_MOVE: i32 = 1 << Cell::BITS;
const BOUND_SHIFT: u32 = Cell::BITS + 1;

#[derive(Clone, Copy)]
pub struct Entry {
    pub score: i32,
    pub bound: Bound,
    pub depth: i32,
    pub static_eval: i32,
    /// The last move to have raised alpha here.
    pub best_move: Option<Cell>,
}

impl Entry {
    #[inline]
    pub fn probe(table: &TranspositionTable, board: &Board) -> Option<Self> {
        Self::probe_key(table, board.key())
    }

    #[inline]
    pub fn probe_key(table: &TranspositionTable, key: u64) -> Option<Self> {
        let data = table.probe(key)?;
        let [score, depth, static_eval, last] = bytemuck::cast::<u64, [i16; 4]>(data).map(i32::from);
        let bound = match last >> BOUND_SHIFT {
            1 => Bound::Lower,
            2 => Bound::Upper,
            _ => Bound::Exact,
        };
        let best_move = (last & HAS_MOVE != 0).then(|| Cell::unpack(last as u32));
        Some(Self { score, bound, depth, static_eval, best_move })
    }

    /// The table prefers to keep deeper searches.
    pub fn store(self, table: &mut TranspositionTable, board: &Board) {
        let best_move = self.best_move.map_or(0, |cell| HAS_MOVE | cell.index() as i32);
        let fields =
            [self.score, self.depth, self.static_eval, best_move | (self.bound as i32) << BOUND_SHIFT];
        table.store(
            board.key(),
            (self.depth / ONE_PLY) as u32,
            bytemuck::cast(fields.map(|field| field as i16)),
        );
    }

    pub fn is_at_least(self, score: i32) -> bool {
        self.bound != Bound::Upper && self.score >= score
    }

    pub fn is_at_most(self, score: i32) -> bool {
        self.bound != Bound::Lower && self.score <= score
    }

    /// Whether it shows that the side to move wins, or that it loses.
    pub fn is_proof(self) -> bool {
        is_win(self.score) && self.is_at_least(self.score)
            || is_loss(self.score) && self.is_at_most(self.score)
    }

    /// Whether it puts the score outside the node's window. An estimate must come from a search at least
    /// as deep, but a proof holds at any depth.
    pub fn cuts_off(self, node: &Node) -> bool {
        let is_deep = self.depth >= node.depth;
        self.is_at_least(node.beta) && (is_deep || is_win(self.score))
            || self.is_at_most(node.alpha) && (is_deep || is_loss(self.score))
    }

    /// Whether its bound shows a score to be wrong.
    pub fn contradicts(self, eval: i32) -> bool {
        self.is_at_least(eval + 1) || self.is_at_most(eval - 1)
    }

    /// An evaluation, or the search's score where that contradicts it.
    pub fn refine(self, eval: i32) -> i32 {
        if self.contradicts(eval) { self.score.clamp(-MAX_ESTIMATE, MAX_ESTIMATE) } else { eval }
    }
}
