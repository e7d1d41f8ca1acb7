//! The root of a search that may play only some of the moves, like `searchmoves` in a chess engine.
//!
//! Its score is not the position's, so it takes none of the shortcuts of other nodes, and stores nothing.

use super::alpha_beta::Search;
use super::move_loop::Best;
use super::pruning::Node;
use super::score::{is_loss, win_in};
use crate::engine::budget::Exhausted;

impl Search<'_, '_> {
    /// As [`negamax`](Self::negamax), over the [`root_moves`](Self::root_moves) alone.
    pub fn search_root_moves(&mut self, alpha: i32, beta: i32, depth: i32) -> Result<i32, Exhausted> {
        self.budget.count_node()?;
        let fives = &self.board.own_threats().fives;
        if let Some(&(five, _)) = self.root_moves.iter().find(|&&(cell, _)| fives.contains(cell)) {
            return Ok(self.record_at_root(five, win_in(self.board, 1)));
        }
        let eval = self.evaluator.evaluate(self.board);
        let mut node = Node { alpha, beta, depth, is_cut_node: false, must_defend: false, eval };
        let mut best = Best::NONE;
        // Surprisals count from the likeliest move that is allowed, as if there were no others.
        let least_surprisal = self.root_moves.iter().map(|&(_, surprisal)| surprisal).min().unwrap_or(0);
        for index in 0..self.root_moves.len() {
            let (cell, surprisal) = self.root_moves[index];
            let reduction = node.reduction(surprisal - least_surprisal, index == 0);
            // Late move pruning. A loss is proven only by trying every move.
            if index > 0 && node.is_too_late(reduction) && !is_loss(best.score) {
                continue;
            }
            self.search_move(&mut node, &mut best, cell, reduction)?;
            if best.cell == Some(cell) && best.score > alpha {
                // The next search tries it first.
                self.root_moves[..=index].rotate_right(1);
            }
            if best.score >= beta {
                break;
            }
        }
        Ok(best.score)
    }
}
