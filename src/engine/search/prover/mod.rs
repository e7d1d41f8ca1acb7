//! Depth-first proof-number search (df-pn), for a win that the alpha-beta search believes in.
//!
//! Alpha-beta looks for the best score, and this for the cheapest proof. Its proof numbers start from the
//! network's value and policy. A node is searched until it is proven, or its cost has risen past a limit.
//!
//! Sound: the defender tries every move that the threats leave it, and those are exact under every rule.
//! It never refutes an attack, and the win that it finds may be far from the quickest.

mod attack;
mod defence;
mod estimates;
mod prospect;
#[cfg(test)]
mod tests;
mod twins;

pub use prospect::Prospect;
use prospect::Prospect::{Costs, Wins};
use prospect::{Cost, HOPELESS};

use super::entry::{Bound, Entry};
use super::evaluator::Evaluator;
use super::history::History;
use super::move_picker::MovePicker;
use super::pruning::{INNER_VCF_NODES, ONE_PLY};
use super::score::{distance, is_win, win_in};
use super::vcf;
use crate::engine::budget::{Budget, Exhausted};
use crate::engine::cell::Cell;
use crate::engine::patterns::{Board, ThreatStatus};
use crate::engine::side::Side;
use crate::engine::table::TranspositionTable;

/// The limit at the root. Only a hopeless position costs more.
const UNLIMITED: Cost = 1e30;
/// A cost grows by this with each ply that it is passed up, so that short proofs are preferred.
const COST_PER_PLY: f32 = 1.17;
/// A node that gives up reports this much over its limit, so that rounding cannot send the search back in.
const OVERSHOOT: f32 = 1.01;
/// The table keeps a proof as it would a search of this depth, and a ply more each time its nodes double.
const PROOF_DEPTH: u32 = 4;

/// If its budget runs out, it leaves the board wherever it was. The table has what it had found.
pub struct Prover<'a, 'b> {
    pub board: &'a mut Board,
    pub evaluator: &'a mut Evaluator,
    pub history: &'a mut History,
    pub table: &'a mut TranspositionTable,
    pub budget: &'a mut Budget<'b>,
    pub spare_pickers: &'a mut Vec<MovePicker>,
    pub attacker: Side,
}

impl Prover<'_, '_> {
    /// Searches until the attacker is proven to win, or has nothing left to try.
    pub fn run(&mut self) -> Result<Prospect, Exhausted> {
        self.prove(UNLIMITED)
    }

    /// It returns a win, or a cost above `limit`.
    fn prove(&mut self, limit: Cost) -> Result<Prospect, Exhausted> {
        self.budget.count_node()?;
        let nodes_before = self.budget.nodes();
        let prospect = match (self.board.threat_status(), self.is_attacking()) {
            (ThreatStatus::Win { cell, plies }, true) => return Ok(Wins { plies, cell: Some(cell) }),
            (ThreatStatus::Loss { block }, false) => return Ok(Wins { plies: 2, cell: block }),
            (ThreatStatus::Win { .. } | ThreatStatus::Loss { .. }, _) => HOPELESS,
            (ThreatStatus::MustBlock(cell), _) => self.prove_after(cell, limit)?,
            (ThreatStatus::MustChooseBlock(blocks), _) => self.prove_blocks(blocks, limit)?,
            // What follows a pass is left to the exhaustive search.
            _ if self.board.is_full() || self.board.must_pass() => HOPELESS,
            (status, _) => self.prove_unforced(status == ThreatStatus::MustDefend, limit)?,
        };
        prospect.store(self.table, self.board.key(), self.attacker, self.budget.nodes() - nodes_before);
        Ok(prospect)
    }

    fn prove_after(&mut self, cell: Cell, limit: Cost) -> Result<Prospect, Exhausted> {
        self.table.prefetch(self.board.key_after(cell));
        self.board.play(cell);
        let prospect = self.prove(limit)?;
        self.board.undo();
        Ok(prospect.before(cell))
    }

    fn known_after(&self, cell: Cell) -> Option<Prospect> {
        Some(Prospect::probe(self.table, self.board.key_after(cell), self.attacker)?.before(cell))
    }

    fn is_attacking(&self) -> bool {
        self.board.side_to_move() == self.attacker
    }

    /// The network cannot judge a position with a five to play, so both blocks are searched at once.
    #[inline(never)]
    fn prove_blocks(&mut self, blocks: [Cell; 2], limit: Cost) -> Result<Prospect, Exhausted> {
        let (mut picker, nodes_before) = (self.spare_pickers.pop().unwrap_or_default(), self.budget.nodes());
        picker.load_unrated(&blocks);
        let prospect = if self.is_attacking() {
            self.attack(&mut picker, 0.0, limit)?
        } else {
            self.defend(&mut picker, true, limit)?
        };
        self.spare_pickers.push(picker);
        let prospect = prospect.map_cost(|cost| cost.max(limit * OVERSHOOT));
        if let Wins { plies, cell } = prospect {
            self.publish(plies, cell, 0, self.budget.nodes() - nodes_before);
        }
        Ok(prospect)
    }

    fn prove_unforced(&mut self, must_defend: bool, limit: Cost) -> Result<Prospect, Exhausted> {
        let (entry, nodes_before) = (Entry::probe(self.table, self.board), self.budget.nodes());
        if let Some(Entry { score, best_move: cell, .. }) = entry.filter(|entry| entry.is_proof())
            && let Some(plies) = distance(self.board, score)
        {
            return Ok(if is_win(score) == self.is_attacking() { Wins { plies, cell } } else { HOPELESS });
        }
        let known = Prospect::probe(self.table, self.board.key(), self.attacker);
        match known {
            Some(Costs(cost)) if cost <= limit => {}
            Some(known) => return Ok(known),
            None => {}
        }

        let static_eval = self.evaluator.evaluate(self.board);
        let estimate =
            self.estimate(entry.map_or(static_eval, |entry| entry.refine(static_eval)), must_defend);
        let is_new = known.is_none();
        let prospect = if is_new
            && entry.is_none()
            && self.is_attacking()
            && let Some(win) = vcf::find_win(self.board, self.budget, INNER_VCF_NODES)?
            && let Some(plies) = distance(self.board, win.score)
        {
            Wins { plies, cell: Some(win.cell) }
        } else if is_new && estimate > limit {
            Costs(estimate)
        } else {
            let table_move = entry.and_then(|entry| entry.best_move);
            self.expand(table_move, must_defend, estimate, limit)?
        };
        if let Wins { plies, cell } = prospect {
            self.publish(plies, cell, static_eval, self.budget.nodes() - nodes_before);
        }
        Ok(prospect)
    }

    /// From the score of the side to move.
    fn estimate(&self, eval: i32, must_defend: bool) -> Cost {
        let score = self.evaluator.uncompressed(eval);
        let cost = estimates::of_score(if self.is_attacking() { score } else { -score });
        if self.is_attacking() {
            cost
        } else if must_defend {
            estimates::of_threat(cost)
        } else {
            estimates::of_quiet(cost, self.board.turns_left())
        }
    }

    fn expand(
        &mut self,
        table_move: Option<Cell>,
        must_defend: bool,
        estimate: Cost,
        limit: Cost,
    ) -> Result<Prospect, Exhausted> {
        let mut picker = self.spare_pickers.pop().unwrap_or_default();
        picker.load_candidates(self.board, &mut self.evaluator.network, Some(self.history));
        let prospect = if self.is_attacking() {
            let first = table_move.filter(|&cell| self.board.is_legal(cell)).map(|cell| (cell, 0));
            let others = picker.by_ref().filter(|&(cell, _)| Some(cell) != table_move);
            self.attack(&mut first.into_iter().chain(others), estimate, limit / COST_PER_PLY)?
        } else {
            self.defend(&mut picker, must_defend, limit / COST_PER_PLY)?
        };
        self.spare_pickers.push(picker);
        Ok(prospect.map_cost(|cost| (cost * COST_PER_PLY).max(limit * OVERSHOOT)))
    }

    /// Stores a proof as the alpha-beta search would, for it to use and for the line to be read back.
    fn publish(&mut self, plies: usize, best_move: Option<Cell>, static_eval: i32, nodes: u64) {
        let win = win_in(self.board, plies);
        let (score, bound) = if self.is_attacking() { (win, Bound::Lower) } else { (-win, Bound::Upper) };
        let depth = (PROOF_DEPTH + (nodes + 1).ilog2()) as i32 * ONE_PLY;
        Entry { score, bound, depth, static_eval, best_move }.store(self.table, self.board);
    }
}
