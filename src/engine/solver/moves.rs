//! A move, as the solver sees it.

use super::vertex::Vertex;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Take(Vertex),
    /// A mark on a cell that is in no winning set, which changes nothing but the side to move.
    Pass,
}

impl From<Vertex> for Move {
    fn from(vertex: Vertex) -> Self {
        Self::Take(vertex)
    }
}
