//! A move, as the solver sees it.

use super::vertex::Vertex;
use super::vertex_set::VertexSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Take(Vertex),
    /// A mark on a cell that is in no winning set or flank, which changes nothing but the side to move.
    Pass,
}

impl Move {
    pub fn vertices(self) -> VertexSet {
        if let Self::Take(vertex) = self { vertex.into() } else { VertexSet::EMPTY }
    }
}

impl From<Vertex> for Move {
    fn from(vertex: Vertex) -> Self {
        Self::Take(vertex)
    }
}
