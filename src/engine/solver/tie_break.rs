//! Chooses among the moves that keep a proven value. Whenever the budget ends, its choice is one of them.

use super::mate_search::MateSearch;
use super::proof_search::{Proof, ProofSearch, UNLIMITED};
use super::vertex_set::VertexSet;
use super::{Solution, Solver, potential};
use crate::engine::budget::{Budget, Exhausted};
use crate::engine::cell::Cell;
use crate::engine::table::TranspositionTable;
use crate::engine::value::Value;

/// The nodes for each proof in the first pass over a drawn position. Each pass allows four times as many.
const FIRST_PASS_NODES: u64 = 1_024;
/// With no more empty cells than this, there is nothing to build for beyond the traps.
const ENDGAME_CELLS: usize = 9;

impl Solver {
    /// Changes the solution's move to the quickest win, the slowest loss, or the draw that leaves the
    /// opponent the most losing replies. Of equal moves, it takes the first in `cells`, the empty ones.
    pub fn break_tie(
        &self,
        Solution { value, cell: best }: &mut Solution,
        cells: &[Cell],
        table: &mut TranspositionTable,
        budget: &mut Budget,
    ) {
        let _: Result<(), Exhausted> = match value {
            Value::Win => self.find_quickest_win(cells, best, &mut MateSearch { table, budget }),
            Value::Lose => self.find_slowest_loss(cells, best, &mut MateSearch { table, budget }),
            Value::Draw => self.find_most_traps(cells, best, table, budget),
            Value::Unknown => Ok(()),
        };
    }

    /// Iterative deepening on the moves that the win may take after this one.
    fn find_quickest_win(
        &self,
        cells: &[Cell],
        best: &mut Cell,
        search: &mut MateSearch,
    ) -> Result<(), Exhausted> {
        for moves in 1..cells.len() as u32 {
            for &cell in cells {
                if search.defend(&self.position.after_attack(self.move_at(cell)), moves)? {
                    *best = cell;
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// Each cell is asked only whether it holds out longer than the best so far.
    fn find_slowest_loss(
        &self,
        cells: &[Cell],
        best: &mut Cell,
        search: &mut MateSearch,
    ) -> Result<(), Exhausted> {
        let (position, mut moves) = (self.position.swapped(), 1);
        for &cell in cells {
            while !search.attack(&position.after_defence(self.move_at(cell)), moves)? {
                (*best, moves) = (cell, moves + 1);
            }
        }
        Ok(())
    }

    /// Each pass limits the nodes for one proof, so that a hard one cannot starve the rest.
    fn find_most_traps(
        &self,
        cells: &[Cell],
        best: &mut Cell,
        table: &mut TranspositionTable,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let (mut nodes, mut most_traps) = (FIRST_PASS_NODES, None);
        let strongest = cells.iter().copied().filter(|_| cells.len() > ENDGAME_CELLS).max_by_key(|&cell| {
            let through = |set: VertexSet| set.intersects(self.move_at(cell).vertices());
            potential::of_sets(&self.position.attacker.filtered(through))
        });
        // With no winning set left, no move can go wrong.
        let mut is_exact = self.position.attacker.is_empty() && self.position.defender.is_empty();
        while !is_exact {
            is_exact = true;
            let mut prove = |position| {
                let proof = budget.with_node_limit(nodes, |budget| {
                    ProofSearch::new(&self.symmetries, table, budget).attack(&position, UNLIMITED)
                });
                is_exact &= proof.is_ok();
                // Counting a node tells whether the whole budget ran out, or only this proof's part of it.
                proof.or_else(|Exhausted| budget.count_node().map(|()| Proof::Unproven))
            };
            // With no trap to set, the move that builds the most gives the opponent the most to get wrong.
            if most_traps.is_none()
                && let Some(cell) = strongest
                && let Proof::Fails(_) = prove(self.position.after_attack(self.move_at(cell)).swapped())?
            {
                (*best, most_traps) = (cell, Some(0));
            }
            for &cell in cells {
                let after = self.position.after_attack(self.move_at(cell));
                let holds_the_draw = matches!(prove(after.swapped())?, Proof::Fails(_));
                if holds_the_draw {
                    let mut traps = 0;
                    for &reply in cells.iter().filter(|&&reply| reply != cell) {
                        traps += usize::from(prove(after.after_defence(self.move_at(reply)))? == Proof::Wins);
                    }
                    if most_traps.is_none_or(|most| traps > most) {
                        (*best, most_traps) = (cell, Some(traps));
                    }
                }
            }
            nodes *= 4;
        }
        Ok(())
    }
}
