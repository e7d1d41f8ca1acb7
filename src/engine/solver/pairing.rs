//! Looks for a pairing strategy: disjoint pairs of vertices, with a pair in each of the attacker's sets.
//!
//! Sound: the defender answers a move on a pair with its other vertex, so no set is completed. This wins
//! the Maker-Breaker game, so it holds for any rule under which a win must fill a window.
//! The search is greedy and soon gives up, which only costs a longer proof.

use std::array::from_fn;

use super::moves::Move;
use super::vertex::Vertex;
use super::vertex_set::VertexSet;
use super::winning_sets::WinningSets;
use crate::engine::bits::set_bits;

/// Some of the attacker's winning sets, a bit for each one's index.
type SetMask = u64;

/// The sets with no pair yet, by their *slack*: how many unpaired vertices they have beyond the two for a
/// pair. The last holds those with more too, so it underrates them, which can only make the search fail.
type BySlack = [SetMask; 6];

/// How often it may go back and try a second-best pair.
const MAX_BACKTRACKS: u32 = 20;

/// The paired vertices, with the attacker to move.
pub fn find(attacker: &WinningSets, avoided: VertexSet) -> Option<VertexSet> {
    PairingSearch::new(attacker, avoided)?.find_after(Move::Pass)
}

/// The pairs themselves.
pub fn find_pairs(attacker: &WinningSets, avoided: VertexSet) -> Option<Vec<[Vertex; 2]>> {
    let mut search = PairingSearch::new(attacker, avoided)?;
    let pairs = search.find_after(Move::Pass)?.iter().map(|vertex| [vertex, search.partners[vertex.index()]]);
    Some(pairs.filter(|[first, second]| first.index() < second.index()).collect())
}

/// A search over one position's sets, which can be run for each of several moves of the defender's.
pub struct PairingSearch<'a> {
    sets: &'a [VertexSet],
    /// For each vertex, the sets that contain it.
    containing: [SetMask; Vertex::COUNT],
    by_slack: BySlack,
    avoided: VertexSet,
    backtracks_left: u32,
    /// What each vertex was last paired with.
    partners: [Vertex; Vertex::COUNT],
}

impl<'a> PairingSearch<'a> {
    /// It would rather not pair the vertices in `avoided`. There is none if there are too many sets, or a five.
    pub fn new(attacker: &'a WinningSets, avoided: VertexSet) -> Option<Self> {
        let sets = attacker.as_slice();
        if sets.len() > SetMask::BITS as usize {
            return None;
        }
        let (mut containing, mut by_slack) = ([0; Vertex::COUNT], BySlack::default());
        for (index, set) in sets.iter().enumerate() {
            set.iter().for_each(|vertex| containing[vertex.index()] |= 1 << index);
            by_slack[(set.len().checked_sub(2)? as usize).min(by_slack.len() - 1)] |= 1 << index;
        }
        let partners = [Vertex::new(0); Vertex::COUNT];
        Some(Self { sets, containing, by_slack, avoided, backtracks_left: 0, partners })
    }

    /// The vertex of these that is in the most sets, and so leaves the fewest to pair.
    pub fn busiest_of(&self, vertices: VertexSet) -> Option<Vertex> {
        vertices.iter().max_by_key(|vertex| self.containing[vertex.index()].count_ones())
    }

    /// The paired vertices, for the sets that are left after the defender's move.
    pub fn find_after(&mut self, defence: Move) -> Option<VertexSet> {
        let blocked = if let Move::Take(vertex) = defence { self.containing[vertex.index()] } else { 0 };
        self.backtracks_left = MAX_BACKTRACKS;
        self.cover(self.by_slack.map(|sets| sets & !blocked), VertexSet::EMPTY)
    }

    /// Adds pairs to `paired` until each set has one, taking the most constrained set first.
    fn cover(&mut self, by_slack: BySlack, paired: VertexSet) -> Option<VertexSet> {
        let Some(most_constrained) = by_slack.iter().find_map(|&sets| set_bits(sets).next()) else {
            return Some(paired);
        };
        let [best, next_best] = self.best_pairs(self.sets[most_constrained] - paired, by_slack);
        self.cover_with(best.vertices()?, by_slack, paired).or_else(|| {
            let pair = next_best.vertices()?;
            self.backtracks_left = self.backtracks_left.checked_sub(1)?;
            self.cover_with(pair, by_slack, paired)
        })
    }

    fn cover_with(&mut self, pair: [Vertex; 2], by_slack: BySlack, paired: VertexSet) -> Option<VertexSet> {
        // A set with both vertices is covered, and a set with one has less slack.
        let [a, b] = pair.map(|vertex| self.containing[vertex.index()]);
        let left =
            from_fn(|slack| by_slack[slack] & !(a | b) | by_slack.get(slack + 1).unwrap_or(&0) & (a ^ b));
        (self.partners[pair[0].index()], self.partners[pair[1].index()]) = (pair[1], pair[0]);
        self.cover(left, paired | pair[0] | pair[1])
    }

    /// The two pairs of these vertices that cover the most sets, and take the least slack from the others.
    fn best_pairs(&self, vertices: VertexSet, by_slack: BySlack) -> [RatedPair; 2] {
        let uncovered = by_slack.iter().fold(0, |all, sets| all | sets);
        let count = |sets: SetMask| sets.count_ones() as i32;
        let mut best = [RatedPair::NONE; 2];
        for first in vertices.iter() {
            for second in vertices.before(first).iter() {
                let [a, b] = [first, second].map(|vertex| self.containing[vertex.index()] & uncovered);
                let (tightened, avoided) = (a ^ b, self.avoided & (VertexSet::from(first) | second));
                let score = 8 * count(a & b)
                    - count(tightened)
                    - count(tightened & by_slack[2])
                    - 3 * count(tightened & by_slack[1])
                    - 3 * avoided.len() as i32;
                let is_fatal = tightened & by_slack[0] != 0;
                let pair = if is_fatal { RatedPair::NONE } else { RatedPair::new(score, first, second) };
                best = [best[0].max(pair), best[1].max(best[0].min(pair))];
            }
        }
        best
    }
}

/// A score and two vertices in one number, so that keeping the best takes no branch.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct RatedPair(i32);

impl RatedPair {
    const NONE: Self = Self(i32::MIN);

    /// The vertices are inverted, so that of equal pairs the lowest is the best.
    fn new(score: i32, first: Vertex, second: Vertex) -> Self {
        Self(score << 16 | i32::from(!u16::from_be_bytes([first.index() as u8, second.index() as u8])))
    }

    fn vertices(self) -> Option<[Vertex; 2]> {
        (self != Self::NONE).then(|| (!self.0 as u16).to_be_bytes().map(|index| Vertex::new(index.into())))
    }
}
