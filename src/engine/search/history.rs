//! The history heuristic: a move that has done better in this search than the policy expected is likelier
//! to do so again. Most of the board is the same all over the tree, so this learns what the network misses.

use super::pruning::ONE_PLY;
use super::surprisal::{CERTAIN, ONE_BIT, RatedMove, probability};
use crate::engine::bits::fibonacci_hash;
use crate::engine::cell::Cell;
use crate::engine::patterns::Board;

const INDEX_BITS: u32 = 15;
/// Counters are this much finer than surprisals.
const PRECISION: i32 = 16;
const LIMIT: i32 = 3 * ONE_BIT * PRECISION;
/// What a counter gains, for each ply of depth, if a move that had no chance is the best.
const STEP_PER_PLY: i32 = 160;
/// Deeper nodes count for no more than this.
const MAX_DEPTH: i32 = 8 * ONE_PLY;

/// One table has three counters for a move: by its cell, by the move that it answers (continuation
/// history), and by its patterns. Collisions only blur a heuristic.
pub struct History(Box<[i16; 1 << INDEX_BITS]>);

/// The part of a move's indices that is the same for all of a position's moves.
#[derive(Clone, Copy)]
pub struct Situation {
    plain: usize,
    reply: usize,
}

impl Situation {
    pub fn of(board: &Board) -> Self {
        let is_defending = !board.opponent_threats().forks.is_empty();
        let plain = (2 * usize::from(is_defending) + board.side_to_move() as usize) * Cell::COUNT;
        let last_move = board.last_moves()[0].map_or(0, Cell::index);
        Self { plain, reply: fibonacci_hash((plain + last_move + 1) as u64, INDEX_BITS) }
    }

    #[inline(always)]
    fn indices(self, board: &Board, cell: Cell) -> [usize; 3] {
        [self.plain, self.reply, self.plain + fibonacci_hash(board.patterns(cell).word(), INDEX_BITS)]
            .map(|start| (start + cell.index()) % (1 << INDEX_BITS))
    }
}

impl History {
    pub fn new() -> Self {
        Self(bytemuck::zeroed_box())
    }

    /// What to take off a move's surprisal.
    #[inline(always)]
    pub fn bonus(&self, board: &Board, situation: Situation, cell: Cell) -> i32 {
        let counters = situation.indices(board, cell).map(|index| i32::from(self.0[index]));
        counters.iter().sum::<i32>() >> PRECISION.ilog2()
    }

    /// Rewards the best move of a node by how unexpected it was, and penalises others by how much was
    /// expected of them. The nearer a counter is to its limit, the less it moves that way (history gravity).
    pub fn learn(&mut self, board: &Board, depth: i32, best: Option<Cell>, tried: &[RatedMove]) {
        let (situation, most) =
            (Situation::of(board), (depth.min(MAX_DEPTH) + ONE_PLY) * STEP_PER_PLY / ONE_PLY);
        for &(cell, surprisal) in tried {
            // Even a move that did as expected counts for a little.
            let outcome = if best == Some(cell) { CERTAIN + CERTAIN / 8 } else { -CERTAIN / 32 };
            let step = (outcome - probability(surprisal)) * most / CERTAIN;
            for index in situation.indices(board, cell) {
                let counter = i32::from(self.0[index]);
                self.0[index] = (counter + step - counter * step.abs() / LIMIT) as i16;
            }
        }
    }
}
