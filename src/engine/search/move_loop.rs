//! The alpha-beta search's loop over a node's moves: which are tried, in what order, and how deeply.

use super::alpha_beta::Search;
use super::move_picker::MovePicker;
use super::pruning::{MAX_RESEARCH_REDUCTION, Node};
use super::score::{INFINITE, is_loss, loss_in};
use super::simulation::Simulation;
use crate::engine::budget::Exhausted;
use crate::engine::cell::Cell;

/// The history learns from a node's first few moves, and from its best.
const MOVES_LEARNT_FROM: usize = 8;

/// The best of the moves that a node has tried.
#[derive(Clone, Copy)]
pub struct Best {
    pub cell: Option<Cell>,
    pub score: i32,
}

impl Best {
    pub const NONE: Self = Self { cell: None, score: -INFINITE };

    fn offer(&mut self, cell: Cell, score: i32) {
        if score > self.score {
            *self = Self { cell: Some(cell), score };
        }
    }
}

impl Search<'_, '_> {
    /// Staged move generation: the table's move, then the candidates, and the isolated cells only if all
    /// of those lose. Returns the best move and its score.
    pub fn search_moves(
        &mut self,
        mut node: Node,
        table_move: Option<Cell>,
    ) -> Result<(Option<Cell>, i32), Exhausted> {
        let mut best = Best::NONE;
        if let Some(cell) = table_move.filter(|&cell| self.board.is_legal(cell)) {
            let reduction = node.table_move_reduction();
            self.search_move(&mut node, &mut best, cell, reduction)?;
        }
        if best.score < node.beta {
            let mut picker = self.spare_pickers.pop().unwrap_or_default();
            picker.load_candidates(self.board, &mut self.evaluator.network, Some(self.history));
            self.search_stage(&mut node, &mut best, &mut picker, table_move)?;
            if !node.must_defend && best.score < node.beta && is_loss(best.score) {
                picker.load_isolated(self.board);
                self.search_stage(&mut node, &mut best, &mut picker, table_move)?;
            }
            self.spare_pickers.push(picker);
        }
        if best.cell.is_none() {
            // There is no defence against the fork, or the board is full. If Black must pass, 0 is a guess.
            best.score = if node.must_defend { loss_in(self.board, 4) } else { 0 };
        }
        Ok((best.cell, best.score))
    }

    fn search_stage(
        &mut self,
        node: &mut Node,
        best: &mut Best,
        picker: &mut MovePicker,
        table_move: Option<Cell>,
    ) -> Result<(), Exhausted> {
        let (alpha, mut tried, mut count) = (node.alpha, [(Cell::new(0, 0), 0); MOVES_LEARNT_FROM], 0);
        let mut previous = best.cell;
        while best.score < node.beta
            && let Some((cell, surprisal)) = picker.next()
        {
            // Once the likelier moves are proven to lose, the others are likelier than they seemed.
            let is_last_hope = best.cell.is_some() && is_loss(best.score);
            let reduction = node.reduction(surprisal >> u32::from(is_last_hope), best.cell.is_none());
            // Late move pruning. The rest are less likely still. But a loss is proven only by trying them all.
            if node.is_too_late(reduction) && !is_loss(best.score) {
                break;
            }
            if Some(cell) != table_move {
                let beaten = previous.replace(cell).filter(|_| is_last_hope);
                match self.simulate(node, cell, beaten)? {
                    Some(score) => best.offer(cell, score),
                    None => self.search_move(node, best, cell, reduction)?,
                }
            }
            if count < tried.len() || best.cell == Some(cell) {
                count = tried.len().min(count + 1);
                tried[count - 1] = (cell, surprisal);
            }
        }
        if node.alpha > alpha {
            self.history.learn(self.board, node.depth, best.cell, &tried[..count]);
        }
        Ok(())
    }

    /// A bound on a move's score, if it loses as a `beaten` one does, and too soon to raise alpha.
    fn simulate(&mut self, node: &Node, cell: Cell, beaten: Option<Cell>) -> Result<Option<i32>, Exhausted> {
        let (Self { board, table, budget, .. }, Some(beaten)) = (self, beaten) else { return Ok(None) };
        let win = Simulation { board, table, budget }.refute(cell, beaten)?;
        Ok(win.map(|win| -win).filter(|&score| score <= node.alpha))
    }

    /// Searches a move up to three times, each dearer than the last, for as long as it beats alpha.
    pub fn search_move(
        &mut self,
        node: &mut Node,
        best: &mut Best,
        cell: Cell,
        reduction: i32,
    ) -> Result<(), Exhausted> {
        let Node { alpha, beta, depth, .. } = *node;
        let is_first = best.cell.is_none();
        let (reduced_depth, full_depth) = (depth - reduction, depth - reduction.min(MAX_RESEARCH_REDUCTION));
        self.table.prefetch(self.board.key_after(cell));
        self.board.play(cell);
        // A search that is skipped counts as passed.
        let mut score = alpha + 1;
        // Late move reduction.
        if !is_first && reduced_depth < full_depth && full_depth > 0 {
            score = -self.negamax(-alpha - 1, -alpha, reduced_depth, true)?;
        }
        // A null window at full depth. A PV node's first move is expected to beat alpha, and skips this.
        if score > alpha && (!is_first || node.has_null_window()) {
            score = -self.negamax(-alpha - 1, -alpha, full_depth, !node.is_cut_node)?;
        }
        // The whole window, for an exact score. A lower bound that reaches beta is enough for a cutoff.
        if score > alpha && !node.has_null_window() && (score < beta || is_first) {
            score = -self.negamax(-beta, -alpha, full_depth, false)?;
        }
        self.board.undo();
        best.offer(cell, score);
        if score > alpha {
            node.alpha = self.record_at_root(cell, score);
        }
        Ok(())
    }
}
