//! Which vertices are worth trying, and in what order.
//!
//! A vertex *dominates* another if every winning set with the other, of either side, has it too.
//! Sound: whatever a player could do after taking the lesser vertex, it can do after taking the greater,
//! with the two exchanged. That rests on a monotone position: with flanks, the greater vertex may be the one
//! that makes an overline, so none dominates another.

use super::hypergraph::Hypergraph;
use super::vertex::Vertex;
use super::vertex_set::VertexSet;

/// What a set of each side adds to the scores of its vertices, if it lacks two, three, four or five. Beyond
/// that it halves with each one. These are heuristics, chosen for the fewest nodes over several boards.
struct OrderingWeights {
    attacker: [u32; 4],
    defender: [u32; 4],
}

const FOR_ATTACKER: OrderingWeights =
    OrderingWeights { attacker: [256, 128, 64, 32], defender: [64, 32, 16, 8] };
const FOR_DEFENDER: OrderingWeights =
    OrderingWeights { attacker: [160, 90, 64, 28], defender: [256, 56, 24, 18] };
/// How often a weight can be halved and lose nothing.
const FRACTION_BITS: u32 = 12;

/// The moves of one position, with how promising each is.
pub struct Candidates<'a> {
    position: &'a Hypergraph,
    /// The vertices worth taking. In a monotone position a pass never helps, so each is in some winning set.
    pub live: VertexSet,
    scores: [u32; Vertex::COUNT],
}

impl<'a> Candidates<'a> {
    pub fn for_attacker(position: &'a Hypergraph) -> Self {
        Self::new(position, &FOR_ATTACKER)
    }

    pub fn for_defender(position: &'a Hypergraph) -> Self {
        Self::new(position, &FOR_DEFENDER)
    }

    fn new(position: &'a Hypergraph, weights: &OrderingWeights) -> Self {
        let (mut live, mut scores) = (VertexSet::EMPTY, [0; Vertex::COUNT]);
        for (sets, weights) in
            [(&position.attacker, weights.attacker), (&position.defender, weights.defender)]
        {
            for set in sets.iter() {
                live |= set;
                let halvings = set.len().saturating_sub(5);
                let score =
                    weights[set.len().clamp(2, 5) as usize - 2] << FRACTION_BITS.saturating_sub(halvings);
                set.iter().for_each(|vertex| scores[vertex.index()] += score);
            }
        }
        Self { position, live: position.flanked.as_ref().map_or(live, |flanked| flanked.moves()), scores }
    }

    /// The live vertex of these to try first. It scores no less than any that it dominates.
    pub fn best_of(&self, vertices: VertexSet) -> Option<Vertex> {
        (vertices & self.live).iter().max_by_key(|vertex| self.scores[vertex.index()])
    }

    /// A vertex and those that it dominates. If it fails as a move, so do they.
    pub fn dominated_by(&self, vertex: Vertex) -> VertexSet {
        match self.position {
            Hypergraph { attacker, defender, flanked: None } => {
                self.live - attacker.vertices_apart_from(vertex) - defender.vertices_apart_from(vertex)
            }
            _ => vertex.into(),
        }
    }
}
