//! A set of vertices.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use super::vertex::Vertex;
use crate::engine::bits::set_bits;

/// A bitboard. `|`, `&` and `-` are union, intersection and difference, and a vertex on their right stands
/// for the set of that one vertex.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct VertexSet(u64);

impl VertexSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self(u64::MAX);

    pub fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    pub fn bits(self) -> u64 {
        self.0
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub fn contains(self, vertex: Vertex) -> bool {
        self.intersects(vertex.into())
    }

    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub fn first(self) -> Option<Vertex> {
        self.iter().next()
    }

    /// Lowest first.
    pub fn iter(self) -> impl Iterator<Item = Vertex> {
        set_bits(self.0).map(Vertex::new)
    }

    /// The members that come before a vertex.
    pub fn before(self, vertex: Vertex) -> Self {
        Self(self.0 & ((1 << vertex.index()) - 1))
    }
}

impl From<Vertex> for VertexSet {
    fn from(vertex: Vertex) -> Self {
        Self(1 << vertex.index())
    }
}

/// The union of vertices, or of sets.
impl<T: Into<Self>> FromIterator<T> for VertexSet {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        items.into_iter().fold(Self::EMPTY, BitOr::bitor)
    }
}

impl<T: Into<Self>> BitOr<T> for VertexSet {
    type Output = Self;

    fn bitor(self, other: T) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<T: Into<Self>> BitAnd<T> for VertexSet {
    type Output = Self;

    fn bitand(self, other: T) -> Self {
        Self(self.0 & other.into().0)
    }
}

impl<T: Into<Self>> Sub<T> for VertexSet {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        Self(self.0 & !other.into().0)
    }
}

impl<T: Into<Self>> BitOrAssign<T> for VertexSet {
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl<T: Into<Self>> BitAndAssign<T> for VertexSet {
    fn bitand_assign(&mut self, other: T) {
        *self = *self & other;
    }
}

impl<T: Into<Self>> SubAssign<T> for VertexSet {
    fn sub_assign(&mut self, other: T) {
        *self = *self - other;
    }
}
