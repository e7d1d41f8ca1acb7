//! Which vertices are worth trying, and in what order.
//!
//! A vertex *dominates* another if every winning set with the other, of either side, has it too.
//! Sound: whatever a player could do after taking the lesser vertex, it can do after taking the greater,
//! with the two exchanged. Vertices that dominate each other are *twins*. Each side gets one of them, by
//! answering one with the other, so their sets can be dropped. Both rest on a monotone position: with
//! flanks, the greater vertex may be the one that makes an overline, so none dominates another.

use std::array::from_fn;

use super::hypergraph::Hypergraph;
use super::potential;
use super::vertex::Vertex;
use super::vertex_set::VertexSet;

/// How much each side's sets count in move ordering: those that lack two vertices, and larger ones.
/// These are heuristics, chosen for the fewest nodes on the empty boards.
struct OrderingWeights {
    attacker: [u32; 2],
    defender: [u32; 2],
}

const FOR_ATTACKER: OrderingWeights = OrderingWeights { attacker: [4, 4], defender: [1, 1] };
const FOR_DEFENDER: OrderingWeights = OrderingWeights { attacker: [2, 4], defender: [4, 2] };

/// The moves of one position, with what dominates each, and how promising it is.
pub struct Candidates {
    /// The vertices worth taking. In a monotone position a pass never helps, so each is in some winning set.
    pub live: VertexSet,
    /// For each vertex, itself and those that dominate it.
    dominators: [VertexSet; Vertex::COUNT],
    scores: [u32; Vertex::COUNT],
}

impl Candidates {
    pub fn for_attacker(position: &Hypergraph) -> Self {
        Self::new(position, &FOR_ATTACKER)
    }

    pub fn for_defender(position: &Hypergraph) -> Self {
        Self::new(position, &FOR_DEFENDER)
    }

    fn new(position: &Hypergraph, weights: &OrderingWeights) -> Self {
        let mut candidates = Self {
            live: VertexSet::EMPTY,
            dominators: [VertexSet::ALL; Vertex::COUNT],
            scores: [0; Vertex::COUNT],
        };
        for (sets, weights) in
            [(&position.attacker, weights.attacker), (&position.defender, weights.defender)]
        {
            for set in sets.iter() {
                candidates.live |= set;
                let score = potential::of_size(set.len()) * weights[usize::from(set.len() > 2)];
                for vertex in set.iter() {
                    candidates.dominators[vertex.index()] &= set;
                    candidates.scores[vertex.index()] += score;
                }
            }
        }
        if let Some(flanked) = &position.flanked {
            candidates.live = flanked.moves();
            candidates.dominators = from_fn(|index| Vertex::new(index).into());
        }
        candidates
    }

    /// Two twins, if there are any.
    pub fn twins(&self) -> Option<VertexSet> {
        self.live.iter().find_map(|vertex| {
            let mut dominators = (self.dominators[vertex.index()] - vertex).iter();
            let twin = dominators.find(|&other| self.dominates(vertex, other))?;
            Some(VertexSet::from(vertex) | twin)
        })
    }

    /// The live vertex of these to try first. It scores no less than any that it dominates.
    pub fn best_of(&self, vertices: VertexSet) -> Option<Vertex> {
        (vertices & self.live).iter().max_by_key(|vertex| self.scores[vertex.index()])
    }

    /// A vertex and those that it dominates. If it fails as a move, so do they.
    pub fn dominated_by(&self, vertex: Vertex) -> VertexSet {
        let if_dominated =
            |other| if self.dominates(vertex, other) { other.into() } else { VertexSet::EMPTY };
        self.live.iter().map(if_dominated).collect()
    }

    fn dominates(&self, vertex: Vertex, other: Vertex) -> bool {
        self.dominators[other.index()].contains(vertex)
    }
}
