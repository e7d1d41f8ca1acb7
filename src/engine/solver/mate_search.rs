//! Whether the attacker can win within so many moves, as in a chess problem's "mate in n".
//!
//! Sound: a set that lacks more vertices than there are moves left cannot matter, and domination keeps
//! the length of a game. Relevance zones and twins do not, so they are not used here. It holds with flanks,
//! since the [`Candidates`] know whether a position is monotone.

use super::domination::Candidates;
use super::hypergraph::Hypergraph;
use super::pairing;
use super::vertex::Vertex;
use super::vertex_set::VertexSet;
use crate::engine::bits::splitmix64;
use crate::engine::budget::{Budget, Exhausted};
use crate::engine::table::TranspositionTable;

pub struct MateSearch<'a, 'b> {
    pub table: &'a mut TranspositionTable,
    pub budget: &'a mut Budget<'b>,
}

impl MateSearch<'_, '_> {
    /// The attacker is to move, and has `moves` moves.
    pub fn attack(&mut self, position: &Hypergraph, moves: u32) -> Result<bool, Exhausted> {
        self.budget.count_node()?;
        let has_five = !position.attacker.fives().is_empty();
        if has_five || moves <= 1 {
            return Ok(has_five && moves > 0);
        }
        let position = position.filtered(|set| set.len() <= moves);
        // Hashed twice, since hashing once would give the key of a winning set with the same bits.
        let key = position.key() ^ splitmix64(splitmix64(moves.into()));
        if let Some(wins) = self.table.probe(key) {
            return Ok(wins != 0);
        }
        let wins = pairing::find(&position.attacker, VertexSet::EMPTY).is_none() && {
            let threats = position.defender.fives();
            let untried = if threats.is_empty() { VertexSet::ALL } else { threats };
            any_move(&Candidates::for_attacker(&position), untried, |vertex| {
                self.defend(&position.after_attack(vertex.into()), moves - 1)
            })?
        };
        self.table.store(key, moves, wins.into());
        Ok(wins)
    }

    /// The defender is to move, and then the attacker has `moves` moves.
    pub fn defend(&mut self, position: &Hypergraph, moves: u32) -> Result<bool, Exhausted> {
        self.budget.count_node()?;
        if !position.defender.fives().is_empty() || position.attacker.iter().all(|set| set.len() > moves) {
            return Ok(false);
        }
        let holds = any_move(&Candidates::for_defender(position), position.defences(), |vertex| {
            Ok(!self.attack(&position.after_defence(vertex.into()), moves)?)
        })?;
        Ok(!holds)
    }
}

/// Whether one of the `untried` moves works. It skips those that are dominated by one that did not.
fn any_move(
    candidates: &Candidates,
    mut untried: VertexSet,
    mut works: impl FnMut(Vertex) -> Result<bool, Exhausted>,
) -> Result<bool, Exhausted> {
    while let Some(vertex) = candidates.best_of(untried) {
        if works(vertex)? {
            return Ok(true);
        }
        untried -= candidates.dominated_by(vertex);
    }
    Ok(false)
}
