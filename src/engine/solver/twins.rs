//! A partial pairing that costs the defender next to nothing.
//!
//! Two vertices are *twins* if they are in the same sets of the attacker's. The defender can answer one with
//! the other, which deals with those sets, and gives up only its own sets that have either. Sound: a defence
//! of what is left is a defence of the whole. The converse fails, since the defender may need those sets.
//! It is used in monotone positions only, where the answer cannot spoil a set.

use super::hypergraph::Hypergraph;
use super::vertex::Vertex;
use super::vertex_set::VertexSet;
use super::winning_sets::WinningSets;

/// The position with all twins paired off, and those vertices, if there are any.
pub fn pair_off(position: &Hypergraph) -> Option<(Hypergraph, VertexSet)> {
    let mut paired = find(&position.attacker)?;
    // Dropping sets can make twins of other vertices.
    while let Some(twins) = find(&position.attacker.blocked_by(paired)) {
        paired |= twins;
    }
    Some((position.filtered(|set| !set.intersects(paired)), paired))
}

fn find(sets: &WinningSets) -> Option<VertexSet> {
    // For each vertex, those that are in all of its sets.
    let mut companions = [VertexSet::ALL; Vertex::COUNT];
    for set in sets.iter() {
        set.iter().for_each(|vertex| companions[vertex.index()] &= set);
    }
    sets.vertices().iter().find_map(|vertex| {
        let mut others = (companions[vertex.index()] - vertex).iter();
        let twin = others.find(|other| companions[other.index()].contains(vertex))?;
        Some(VertexSet::from(vertex) | twin)
    })
}
