//! The rotations and reflections of a board.
//!
//! Sound: if one maps a hypergraph onto itself, it maps the proof for a move onto a proof for its image.
//! That holds under the exact rule too, so long as it maps flanks onto flanks.

use std::array::from_fn;

use super::flanks::{FlankedSet, FlankedSets};
use super::hypergraph::Hypergraph;
use super::vertex::Vertex;
use super::vertex_set::VertexSet;
use super::winning_sets::WinningSets;
use crate::game::Rules;

/// The image of each vertex, ready to join a set.
#[derive(Clone)]
pub struct Symmetry([VertexSet; Vertex::COUNT]);

impl Symmetry {
    /// All but the identity, for a board whose cells are the vertices, in reading order.
    pub fn all(rules: Rules) -> Vec<Self> {
        let count = if rules.rows() == rules.columns() { 8 } else { 4 };
        // The bits of `kind` flip the rows, flip the columns, and transpose.
        let image = |kind: usize, cell: usize| {
            let (row, column) = rules.row_and_column(cell);
            let row = if kind & 1 == 0 { row } else { rules.rows() - 1 - row };
            let column = if kind & 2 == 0 { column } else { rules.columns() - 1 - column };
            let (row, column) = if kind & 4 == 0 { (row, column) } else { (column, row) };
            VertexSet::from(Vertex::new(row * rules.columns() + column))
        };
        let images =
            |kind| from_fn(|cell| if cell < rules.cells() { image(kind, cell) } else { VertexSet::EMPTY });
        (1..count).map(images).map(Self).collect()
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
