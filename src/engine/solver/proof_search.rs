//! The depth-first AND/OR search that proves whether the attacker can force a win.
//!
//! **Relevance zones.** When the attacker fails, the proof's *zone* is a set of vertices such that it would
//! fail even if it owned all the others. Sound: that proof then refutes every first move outside its zone,
//! so only moves inside all the zones found so far remain to be tried. This rests on a monotone position,
//! where owning more can only help. Any other ignores zones, but first asks its
//! [relaxation](Hypergraph::relaxed), which is monotone.
//!
//! **Limited discrepancy search.** Refuting a wrong attack costs far more than proving the right one. So the
//! search can be allowed only so many *discrepancies*: departures from the attacker's first choice. Sound:
//! the defender is never limited, and an attack that runs out of them is [`Unproven`], not refuted.
//! This holds with flanks too, as do fives and forks: no mark can spoil a set of its opponent's from one.

use std::cell::LazyCell;
use std::ops::Deref;

use super::domination::Candidates;
use super::hypergraph::Hypergraph;
use super::moves::Move;
use super::pairing::PairingSearch;
use super::symmetry::Symmetry;
use super::vertex::Vertex;
use super::vertex_set::VertexSet;
use super::winning_sets::WinningSets;
use super::{pairing, potential, twins};
use crate::engine::budget::{Budget, Exhausted};
use crate::engine::table::TranspositionTable;

/// Discrepancies that are never used up.
pub const UNLIMITED: u64 = 1 << 32;

/// Any move but the first choice is one discrepancy, and one more for each so many places down the order.
const RANKS_PER_DISCREPANCY: u64 = 3;
/// So many of the defender's moves are tried for a pairing, before any is searched.
const PAIRING_MOVES: usize = 5;

// A zone takes all of an entry's data, so each kind of proof is stored under a key of its own. These leave
// the low bits alone, so that all three probes read the same bucket.
const WINS_KEY: u64 = 1 << 63;
const UNPROVEN_KEY: u64 = 1 << 62;

/// How the attacker fares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    Wins,
    /// With the relevance zone.
    Fails(VertexSet),
    Unproven,
}
use Proof::{Fails, Unproven, Wins};

impl Proof {
    fn map_zone(self, widen: impl FnOnce(VertexSet) -> VertexSet) -> Self {
        if let Fails(zone) = self { Fails(widen(zone)) } else { self }
    }
}

pub struct ProofSearch<'a, 'b> {
    table: &'a mut TranspositionTable,
    budget: &'a mut Budget<'b>,
    symmetries: &'a [Symmetry],
    /// The moves that the latest OR node has yet to try. A pairing that avoids them refutes them too.
    untried: VertexSet,
}

impl<'a, 'b> ProofSearch<'a, 'b> {
    pub fn new(
        symmetries: &'a [Symmetry],
        table: &'a mut TranspositionTable,
        budget: &'a mut Budget<'b>,
    ) -> Self {
        Self { table, budget, symmetries, untried: VertexSet::EMPTY }
    }

    /// Has its pairings keep off these vertices, where they can.
    pub fn avoiding(self, untried: VertexSet) -> Self {
        Self { untried, ..self }
    }

    /// An OR node: the attacker is to move, and needs one move that wins.
    pub fn attack(&mut self, position: &Hypergraph, discrepancies: u64) -> Result<Proof, Exhausted> {
        self.budget.count_node()?;
        if !position.attacker.fives().is_empty() {
            return Ok(Wins);
        }
        let threats = position.defender.fives();
        if let Some(block) = threats.first() {
            let proof = if threats.has_several() {
                Fails(VertexSet::EMPTY)
            } else {
                self.defend(&position.after_attack(block.into()), discrepancies)?
            };
            // This proof needs the defender's threat to stand, and the attacker to have no win of its own.
            return Ok(proof.map_zone(|zone| rule_out_fives(&position.attacker, zone | threats)));
        }
        if !position.attacker.forks().is_empty() {
            return Ok(Wins);
        }

        let key = position.key();
        if let Some(zone) = self.table.probe(key) {
            return Ok(Fails(VertexSet::from_bits(zone)));
        } else if self.table.probe(key ^ WINS_KEY).is_some() {
            return Ok(Wins);
        } else if self.table.probe(key ^ UNPROVEN_KEY).is_some_and(|allowed| allowed >= discrepancies) {
            // A search at least as wide has come to nothing already.
            return Ok(Unproven);
        }
        let nodes_before = self.budget.nodes();
        let proof = self.attack_quiet(position, discrepancies)?;
        let (key, data) = match proof {
            Fails(zone) => (key, zone.bits()),
            Wins => (key ^ WINS_KEY, 0),
            Unproven => (key ^ UNPROVEN_KEY, discrepancies),
        };
        // The table prefers to keep what took the most work.
        self.table.store(key, (self.budget.nodes() - nodes_before + 1).ilog2(), data);
        Ok(proof)
    }

    /// Tries the attacker's `untried` moves. If one wins, it comes with the proof.
    pub fn find_attack(
        &mut self,
        position: &Hypergraph,
        candidates: &Candidates,
        mut untried: VertexSet,
        discrepancies: u64,
    ) -> Result<(Proof, Option<Move>), Exhausted> {
        let (mut proof, mut rank) = (Fails(VertexSet::EMPTY), 0_u64);
        let symmetries = symmetries_of(position, self.symmetries);
        while let Some(vertex) = candidates.best_of(untried) {
            let cost =
                if discrepancies == UNLIMITED { 0 } else { rank.min(1) + rank / RANKS_PER_DISCREPANCY };
            let Some(left) = discrepancies.checked_sub(cost) else { return Ok((Unproven, None)) };
            (rank, self.untried) = (rank + 1, untried);
            let zone = match self.defend(&position.after_attack(vertex.into()), left)? {
                Wins => return Ok((Wins, Some(vertex.into()))),
                Fails(zone) if position.is_monotone() => zone - vertex,
                Fails(_) => VertexSet::ALL - vertex,
                Unproven => {
                    // With no refutation there is no zone, so every other move stays relevant.
                    proof = Unproven;
                    candidates.live - vertex
                }
            };
            // The refutation answers the moves outside its zone, and those that this move dominates.
            let unrefuted = zone - candidates.dominated_by(vertex);
            // To answer a dominated move inside the zone, the defender uses this vertex in its place. So
            // the vertex joins the zone of the whole proof.
            let mut relevant = if (zone - unrefuted).intersects(untried) { zone | vertex } else { zone };
            untried &= unrefuted;
            // The refutation's mirror image answers the images of those moves, and brings its own zone.
            if !untried.is_empty() {
                for symmetry in symmetries.iter() {
                    untried &= symmetry.apply(unrefuted);
                    relevant |= symmetry.apply(zone | vertex);
                    if untried.is_empty() {
                        break;
                    }
                }
            }
            proof = proof.map_zone(|zone| zone | relevant);
        }
        Ok((proof, None))
    }

    /// Tries the defender's moves. Unless the attacker wins, the move that stopped it comes with the proof.
    pub fn find_defence(
        &mut self,
        position: &Hypergraph,
        discrepancies: u64,
    ) -> Result<(Proof, Option<Move>), Exhausted> {
        if position.attacker.is_empty() {
            return Ok((Fails(VertexSet::EMPTY), Some(Move::Pass)));
        }
        let mut untried = position.defences();
        if let Some((vertex, zone)) = self.find_pairing_move(position, untried)? {
            return Ok((Fails(zone), Some(vertex.into())));
        }
        let (candidates, symmetries) =
            (Candidates::for_defender(position), symmetries_of(position, self.symmetries));
        while let Some(vertex) = candidates.best_of(untried) {
            let proof = self.attack(&position.after_defence(vertex.into()), discrepancies)?;
            if proof != Wins {
                // The defence needs its own vertex to be free.
                return Ok((proof.map_zone(|zone| zone | vertex), Some(vertex.into())));
            }
            // The moves that it dominates lose too, and so do their mirror images.
            let losing = candidates.dominated_by(vertex);
            untried -= symmetries.iter().fold(losing, |all, symmetry| all | symmetry.apply(losing));
        }
        Ok((Wins, None))
    }

    /// An AND node: the defender is to move, with no five of its own, and the attacker must beat every move.
    fn defend(&mut self, position: &Hypergraph, discrepancies: u64) -> Result<Proof, Exhausted> {
        self.budget.count_node()?;
        let threats = position.attacker.fives();
        match threats.first() {
            None => Ok(self.find_defence(position, discrepancies)?.0),
            Some(_) if threats.has_several() => Ok(Wins),
            Some(block) => Ok(self
                .attack(&position.after_defence(block.into()), discrepancies)?
                .map_zone(|zone| zone | block)),
        }
    }

    /// The attacker is to move, and nothing is forced. The proofs that need no search come first.
    fn attack_quiet(&mut self, position: &Hypergraph, discrepancies: u64) -> Result<Proof, Exhausted> {
        if let Some(paired) = pairing::find(&position.attacker, self.untried) {
            return Ok(Fails(paired));
        }
        if potential::is_too_low(potential::of_sets(&position.attacker)) {
            return Ok(Fails(position.attacker.vertices()));
        }
        // These can refute an attack but not prove one, so a search that is after a win skips the twins.
        let easier = match position.relaxed() {
            Some(relaxed) => Some((relaxed, VertexSet::EMPTY)),
            None if discrepancies == UNLIMITED => twins::pair_off(position),
            None => None,
        };
        if let Some((easier, paired)) = easier
            && let Fails(zone) = self.attack(&easier, discrepancies)?
        {
            return Ok(Fails(zone | paired));
        }
        Ok(self.find_attack(position, &Candidates::for_attacker(position), VertexSet::ALL, discrepancies)?.0)
    }

    /// A move of the defender's that leaves a pairing, and the zone. Looking for one costs far less than
    /// searching a move that does not.
    fn find_pairing_move(
        &mut self,
        position: &Hypergraph,
        mut untried: VertexSet,
    ) -> Result<Option<(Vertex, VertexSet)>, Exhausted> {
        let Some(mut search) = PairingSearch::new(&position.attacker, self.untried) else { return Ok(None) };
        untried &= position.attacker.vertices();
        for _ in 0..PAIRING_MOVES {
            let Some(vertex) = search.busiest_of(untried) else { break };
            self.budget.count_node()?;
            if let Some(paired) = search.find_after(vertex.into()) {
                return Ok(Some((vertex, paired | vertex)));
            }
            untried -= vertex;
        }
        Ok(None)
    }
}

/// Those of the board's symmetries that a position has. Finding them is slow, and most nodes never ask.
fn symmetries_of<'a>(
    position: &Hypergraph,
    of_board: &'a [Symmetry],
) -> impl Deref<Target = Vec<&'a Symmetry>> {
    LazyCell::new(|| of_board.iter().filter(|symmetry| symmetry.preserves(position)).collect())
}

/// Widens a zone to hold two vertices of each of the attacker's sets. Then owning all that is outside it
/// would still leave the attacker no five to play.
fn rule_out_fives(attacker: &WinningSets, mut zone: VertexSet) -> VertexSet {
    for set in attacker.iter() {
        let lacking = 2_u32.saturating_sub((set & zone).len());
        zone |= (set - zone).iter().take(lacking as usize).collect::<VertexSet>();
    }
    zone
}
