//! The rotations and reflections of a board, as they move vertices.
//!
//! Sound: if one maps a hypergraph onto itself, it maps the proof for a move onto a proof for its image.
//! That holds under the exact rule too, so long as it maps flanks onto flanks.

use std::array::from_fn;

use super::flanks::{FlankedSet, FlankedSets};
use super::hypergraph::Hypergraph;
use super::vertex::Vertex;
use super::vertex_set::VertexSet;
use super::winning_sets::WinningSets;
use crate::engine::cell::Cell;
use crate::engine::mirror::Mirror;
use crate::game::Rules;

/// The image of each vertex, ready to join a set.
#[derive(Clone)]
pub struct Symmetry([VertexSet; Vertex::COUNT]);

impl Symmetry {
    /// All but the identity, for a board whose cells are the vertices, in reading order.
    pub fn all(rules: Rules) -> Vec<Self> {
        let image = |mirror: Mirror, number: usize| {
            let cell = mirror.apply(rules, Cell::from_number(rules, number));
            VertexSet::from(Vertex::new(cell.number(rules)))
        };
        let images = |mirror| {
            from_fn(|cell| if cell < rules.cells() { image(mirror, cell) } else { VertexSet::EMPTY })
        };
        Mirror::all(rules).skip(1).map(images).map(Self).collect()
    }

    pub fn apply(&self, vertices: VertexSet) -> VertexSet {
        vertices.iter().map(|vertex| self.0[vertex.index()]).collect()
    }

    pub fn preserves(&self, position: &Hypergraph) -> bool {
        let preserves =
            |sets: &WinningSets| sets.iter().all(|set| sets.as_slice().contains(&self.apply(set)));
        let image =
            |set: FlankedSet| FlankedSet { lacking: self.apply(set.lacking), flanks: self.apply(set.flanks) };
        let preserves_flanked = |sets: &FlankedSets| sets.iter().all(|set| sets.0.contains(&image(set)));
        match &position.flanked {
            Some(flanked) => preserves_flanked(&flanked.attacker) && preserves_flanked(&flanked.defender),
            None => preserves(&position.attacker) && preserves(&position.defender),
        }
    }
}
