//! The solver's moves and pairings, one at a time, for writing out a strategy.
//!
//! Each takes cells to `avoid`: the opponent's other moves, which a pairing answers too if it keeps off them.

use super::domination::Candidates;
use super::proof_search::ProofSearch;
use super::question::{Answer, Goal, Question};
use super::vertex_set::VertexSet;
use super::{Solver, pairing};
use crate::engine::budget::{Budget, Exhausted};
use crate::engine::cell::Cell;
use crate::engine::cell_set::CellSet;
use crate::engine::table::TranspositionTable;

impl Solver {
    /// A pairing for the side to move, or else for its opponent, if the greedy search finds one.
    pub fn pairing(&self, is_for_mover: bool, avoid: &CellSet) -> Option<Vec<[Cell; 2]>> {
        let sets = if is_for_mover { &self.position.defender } else { &self.position.attacker };
        let pairs = pairing::find_pairs(sets, self.vertices_at(avoid))?;
        Some(pairs.into_iter().map(|pair| pair.map(|vertex| self.cells[vertex.index()])).collect())
    }

    /// A move that wins, or none if there is proven to be none. Neither side may have a five to play.
    pub fn winning_move(
        &self,
        table: &mut TranspositionTable,
        budget: &mut Budget,
    ) -> Result<Option<Cell>, Exhausted> {
        match Question::new(Goal::Win, &self.position).settle(&self.symmetries, table, budget) {
            Answer::Yes(played) => Ok(Some(self.cell_of(played))),
            Answer::No => Ok(None),
            Answer::Open => Err(Exhausted),
        }
    }

    /// The same for a move that does not lose.
    pub fn holding_move(
        &self,
        avoid: &CellSet,
        table: &mut TranspositionTable,
        budget: &mut Budget,
    ) -> Result<Option<Cell>, Exhausted> {
        let search = &mut ProofSearch::new(&self.symmetries, table, budget).avoiding(self.vertices_at(avoid));
        Ok(match Question::new(Goal::AvoidLoss, &self.position).retrace(search)? {
            Answer::Yes(played) => Some(self.cell_of(played)),
            Answer::No | Answer::Open => None,
        })
    }

    /// The moves of the side to move that matter, the most promising first.
    pub fn ranked_moves(&self) -> Vec<Cell> {
        let (candidates, mut left) = (Candidates::for_attacker(&self.position), self.position.attacks());
        let best = std::iter::from_fn(|| candidates.best_of(left).inspect(|&vertex| left -= vertex));
        best.map(|vertex| self.cell_of(vertex.into())).collect()
    }

    fn vertices_at(&self, cells: &CellSet) -> VertexSet {
        cells.iter().filter_map(|cell| self.vertex_at(cell)).collect()
    }
}
