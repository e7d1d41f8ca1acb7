//! The ways in which one side can still win.

use super::vertex::Vertex;
use super::vertex_set::VertexSet;
use crate::engine::bits::splitmix64;

/// For each window that is still open to the side, the vertices that it lacks there.
///
/// A set that contains another is left out, since it cannot be completed any sooner. That lasts beyond the
/// next move only in a monotone position, where nothing can spoil the smaller set and leave the larger.
#[derive(Clone, Debug, Default)]
pub struct WinningSets(Vec<VertexSet>);

impl WinningSets {
    pub fn as_slice(&self) -> &[VertexSet] {
        &self.0
    }

    pub fn iter(&self) -> impl Iterator<Item = VertexSet> {
        self.0.iter().copied()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn add(&mut self, new: VertexSet) {
        if !self.iter().any(|set| set.is_subset(new)) {
            self.0.retain(|&set| !new.is_subset(set));
            self.0.push(new);
        }
    }

    /// Every vertex of every set.
    pub fn vertices(&self) -> VertexSet {
        self.iter().collect()
    }

    /// Every vertex of the sets that do not contain this one.
    pub fn vertices_apart_from(&self, vertex: Vertex) -> VertexSet {
        self.iter().map(|set| if set.contains(vertex) { VertexSet::EMPTY } else { set }).collect()
    }

    /// The vertices that win at once.
    pub fn fives(&self) -> VertexSet {
        // Mapping, where a filter would branch, lets this vectorise.
        self.iter().map(|set| if set.has_several() { VertexSet::EMPTY } else { set }).collect()
    }

    /// The sets that lack two vertices. Taking either makes a four.
    pub fn threes(&self) -> impl Iterator<Item = VertexSet> {
        self.iter().filter(|set| set.len() == 2)
    }

    /// The vertices that make two fours at once.
    pub fn forks(&self) -> VertexSet {
        let (mut once, mut twice) = (VertexSet::EMPTY, VertexSet::EMPTY);
        self.threes().for_each(|set| (once, twice) = (once | set, twice | once & set));
        twice
    }

    /// The moves that the opponent's threats leave this side. All others lose within four plies.
    pub fn non_losing_moves(&self, opponent: &Self) -> VertexSet {
        let threats = opponent.fives();
        if !threats.is_empty() {
            return threats;
        }
        // A fork is stopped on its own vertex. If it would threaten just two fives, either of those does too.
        let vertices_that_stop = |fork: Vertex| {
            let involved: VertexSet = opponent.threes().filter(|set| set.contains(fork)).collect();
            if involved.len() == 3 { involved } else { fork.into() }
        };
        let defences =
            opponent.forks().iter().fold(VertexSet::ALL, |all, fork| all & vertices_that_stop(fork));
        // A four gains a tempo, since it must be blocked first.
        defences | self.threes().collect::<VertexSet>()
    }

    /// A hash that ignores the order of the sets.
    pub fn key(&self) -> u64 {
        self.iter().fold(0, |key, set| key.wrapping_add(splitmix64(set.bits())))
    }

    pub fn filtered(&self, keep: impl Fn(VertexSet) -> bool) -> Self {
        // Every set is written and only some are counted, since a branch here would often be mispredicted.
        let (mut sets, mut kept) = (self.0.clone(), 0);
        for set in self.iter() {
            sets[kept] = set;
            kept += usize::from(keep(set));
        }
        sets.truncate(kept);
        Self(sets)
    }

    /// After the opponent takes these vertices.
    pub fn blocked_by(&self, vertices: VertexSet) -> Self {
        self.filtered(|set| !set.intersects(vertices))
    }

    /// After this side takes a vertex. The sets that shrink may make others supersets.
    pub fn after_taking(&self, vertex: Vertex) -> Self {
        // Supersets are blanked and then squeezed out, since neither pass then has a branch.
        let (mut sets, mut kept) = (self.0.clone(), 0);
        for shrunk in self.iter().filter(|set| set.contains(vertex)).map(|set| set - vertex) {
            sets.iter_mut()
                .for_each(|set| *set = if shrunk.is_subset(*set) { VertexSet::EMPTY } else { *set });
        }
        for (index, set) in self.iter().enumerate() {
            let is_kept = set.contains(vertex) | !sets[index].is_empty();
            sets[kept] = set - vertex;
            kept += usize::from(is_kept);
        }
        sets.truncate(kept);
        Self(sets)
    }
}

impl FromIterator<VertexSet> for WinningSets {
    fn from_iter<I: IntoIterator<Item = VertexSet>>(sets: I) -> Self {
        let mut minimal = Self::default();
        sets.into_iter().for_each(|set| minimal.add(set));
        minimal
    }
}
