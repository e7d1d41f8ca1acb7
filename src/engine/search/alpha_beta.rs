//! Principal variation search: fail-soft alpha-beta, in which all moves but the first get a null window.
//!
//! Its pruning is a heuristic, yet its wins and losses are proofs. A pruned or reduced line returns an
//! estimate, never a win or a loss; and while every move tried so far loses, none is skipped.

use super::correction::Correction;
use super::entry::{Bound, Entry};
use super::evaluator::Evaluator;
use super::history::History;
use super::move_loop::Best;
use super::move_picker::MovePicker;
use super::pruning::{BLOCK_REDUCTION, INNER_VCF_NODES, LEAF_VCF_NODES, Node};
use super::score::{MAX_ESTIMATE, ScoredMove, is_loss, is_win, loss_in, win_in};
use super::surprisal::RatedMove;
use super::vcf;
use crate::engine::budget::{Budget, Exhausted};
use crate::engine::cell::Cell;
use crate::engine::patterns::{Board, ThreatStatus};
use crate::engine::table::TranspositionTable;

/// One search, from one root. If its budget runs out, it leaves the board wherever it was.
pub struct Search<'a, 'b> {
    pub board: &'a mut Board,
    pub evaluator: &'a mut Evaluator,
    pub history: &'a mut History,
    pub correction: &'a mut Correction,
    pub table: &'a mut TranspositionTable,
    pub budget: &'a mut Budget<'b>,
    pub root_ply: usize,
    /// If the root may play only some moves, they are here, with the best so far first.
    pub root_moves: Vec<RatedMove>,
    /// The latest move to raise alpha at the root. It is kept here to outlive a search that is cut short.
    pub root_move: Option<ScoredMove>,
    /// Pickers that no node is using, which spare the next an allocation.
    pub spare_pickers: Vec<MovePicker>,
}

impl Search<'_, '_> {
    /// The score, if it lies between `alpha` and `beta`. At or below `alpha` it is an upper bound, and at or
    /// above `beta` a lower bound.
    pub fn negamax(
        &mut self,
        alpha: i32,
        beta: i32,
        depth: i32,
        is_cut_node: bool,
    ) -> Result<i32, Exhausted> {
        self.budget.count_node()?;
        // Threats come first, at any depth, so no position is evaluated in the middle of a forced sequence.
        let must_defend = match self.board.threat_status() {
            ThreatStatus::Win { cell, plies } => {
                return Ok(self.record_at_root(cell, win_in(self.board, plies)));
            }
            ThreatStatus::Loss { .. } => return Ok(loss_in(self.board, 2)),
            ThreatStatus::MustBlock(cell) => {
                self.board.play(cell);
                let score = -self.negamax(-beta, -alpha, depth - BLOCK_REDUCTION, !is_cut_node)?;
                self.board.undo();
                return Ok(if score > alpha { self.record_at_root(cell, score) } else { score });
            }
            ThreatStatus::MustChooseBlock(blocks) => {
                let node = Node { alpha, beta, depth, is_cut_node, must_defend: true, eval: 0 };
                return self.choose_block(node, blocks);
            }
            status => status == ThreatStatus::MustDefend,
        };

        // Mate distance pruning. With no five or fork to play, a win takes at least five plies. If one as
        // quick is known already, nothing here can beat alpha.
        let quickest_win = win_in(self.board, 5);
        if quickest_win <= alpha {
            return Ok(quickest_win);
        }
        let node = Node { alpha, beta, depth, is_cut_node, must_defend, eval: 0 };
        if node.is_leaf() { self.leaf(node) } else { self.inner_node(node) }
    }

    /// Searches both of caro's blocks, at any depth. The position is never evaluated, and is stored for the sake
    /// of its move.
    #[inline(never)]
    fn choose_block(&mut self, mut node: Node, mut blocks: [Cell; 2]) -> Result<i32, Exhausted> {
        let Node { alpha, beta, depth, .. } = node;
        let (entry, is_root) = (Entry::probe(self.table, self.board), self.board.ply() == self.root_ply);
        if let Some(entry) = entry.filter(|entry| node.has_null_window() && !is_root && entry.cuts_off(&node))
        {
            return Ok(entry.score);
        }
        if entry.is_some_and(|entry| entry.best_move == Some(blocks[1])) {
            blocks.reverse();
        }
        let mut best = Best::NONE;
        for cell in blocks {
            if best.score < beta {
                self.search_move(&mut node, &mut best, cell, BLOCK_REDUCTION)?;
            }
        }
        let Best { cell: best_move, score } = best;
        if let Some(proof) = entry.filter(|entry| !is_root && entry.is_proof() && entry.contradicts(score)) {
            return Ok(proof.score);
        }
        let bound = Bound::of(score, alpha, beta);
        Entry { score, bound, depth: depth.max(0), static_eval: 0, best_move }.store(self.table, self.board);
        Ok(score)
    }

    /// Quiescence.
    fn leaf(&mut self, node: Node) -> Result<i32, Exhausted> {
        // An earlier search of this position knows more than the evaluation, and has tried VCF.
        if let Some(entry) = Entry::probe(self.table, self.board) {
            return Ok(if entry.cuts_off(&node) { entry.score } else { entry.refine(entry.static_eval) });
        }
        // VCF can only raise the score, so a leaf that reaches beta without it stands pat.
        let eval = self.evaluator.evaluate(self.board) + self.correction.of(self.board);
        if eval >= node.beta {
            return Ok(eval);
        }
        Ok(vcf::find_win(self.board, self.budget, LEAF_VCF_NODES)?.map_or(eval, |win| win.score))
    }

    fn inner_node(&mut self, mut node: Node) -> Result<i32, Exhausted> {
        let Node { alpha, beta, depth, .. } = node;
        // The root must find a move, and a PV node an exact score.
        let may_cut_off = node.has_null_window() && self.board.ply() != self.root_ply;

        // Transposition table cutoff, or else static evaluation.
        let entry = Entry::probe(self.table, self.board);
        let static_eval = match entry {
            Some(entry) if may_cut_off && entry.cuts_off(&node) => return Ok(entry.score),
            Some(entry) => entry.static_eval,
            None => self.evaluator.evaluate(self.board),
        };
        let corrected = static_eval + self.correction.of(self.board);
        node.eval = entry.map_or(corrected, |entry| entry.refine(corrected));

        // A window among the wins or the losses asks for a proof, and pruning has only estimates to give.
        let may_prune = may_cut_off && !is_loss(beta) && !is_win(alpha);

        // Reverse futility pruning. No search backs the evaluation, so it is trusted only halfway.
        if may_prune && node.is_far_above_beta() {
            return Ok(node.eval.midpoint(beta));
        }

        // VCF, on the first visit only. It comes before futility pruning, since fours win many a position
        // that evaluates badly.
        if entry.is_none()
            && let Some(ScoredMove { cell, score }) = vcf::find_win(self.board, self.budget, INNER_VCF_NODES)?
        {
            let win = Entry { score, bound: Bound::Lower, depth: 0, static_eval, best_move: Some(cell) };
            win.store(self.table, self.board);
            return Ok(self.record_at_root(cell, score));
        }

        // Futility pruning.
        if may_prune && node.is_far_below_alpha() {
            return Ok(node.eval);
        }

        // Null move pruning: if even a pass reaches beta, so will a move. That rests on a monotone rule,
        // under which there is no zugzwang. Two passes in a row would only search the same position again.
        if may_prune
            && self.board.rules().is_monotone()
            && let [Some(_), _] = self.board.last_moves()
            && let Some(depth) = node.null_move_depth()
        {
            self.board.pass();
            let score = -self.negamax(-beta, -alpha, depth, !node.is_cut_node)?;
            self.board.undo();
            if score >= beta {
                // A pass is not a legal move, so a win after one is not passed off as a proof.
                return Ok(score.min(MAX_ESTIMATE));
            }
        }

        let table_move = entry.and_then(|entry| entry.best_move);
        if table_move.is_none() {
            node.depth -= node.internal_iterative_reduction();
        }
        let (cell, score) = self.search_moves(node, table_move)?;
        // Reductions can hide a proof that is known. It then stands, since it may be dear to find again.
        if let Some(proof) = entry.filter(|entry| entry.is_proof() && entry.contradicts(score))
            && self.board.ply() != self.root_ply
        {
            return Ok(proof.score);
        }
        // After a fail low the moves' scores are only upper bounds, and do not tell which is best.
        let best_move = if score > alpha { cell } else { table_move };
        let entry = Entry { score, bound: Bound::of(score, alpha, beta), depth, static_eval, best_move };
        if entry.contradicts(corrected) {
            self.correction.learn(self.board, score - static_eval, depth);
        }
        entry.store(self.table, self.board);
        Ok(score)
    }

    /// Returns the score.
    pub fn record_at_root(&mut self, cell: Cell, score: i32) -> i32 {
        if self.board.ply() == self.root_ply {
            self.root_move = Some(ScoredMove { cell, score });
        }
        score
    }
}
