//! Looks for a pairing strategy: disjoint pairs of vertices, with a pair in each of the attacker's sets.
//!
//! Sound: the defender answers a move on a pair with its other vertex, so no set is completed. This wins
//! the Maker-Breaker game, so it holds for any rule under which a win must fill a window.
//! The search is greedy and soon gives up, which only costs a longer proof.

use super::vertex::Vertex;
use super::vertex_set::VertexSet;
use super::winning_sets::WinningSets;
use crate::engine::bits::set_bits;

/// Some of the attacker's winning sets, a bit for each one's index.
type SetMask = u64;

/// How often it may go back and try a second-best pair.
const MAX_BACKTRACKS: u32 = 12;

/// The paired vertices.
pub fn find(attacker: &WinningSets) -> Option<VertexSet> {
    let sets = attacker.as_slice();
    if sets.len() > SetMask::BITS as usize {
        return None;
    }
    let mut search = PairingSearch { sets, containing: [0; Vertex::COUNT], backtracks_left: MAX_BACKTRACKS };
    let mut uncovered = 0;
    for (index, set) in sets.iter().enumerate() {
        set.iter().for_each(|vertex| search.containing[vertex.index()] |= 1 << index);
        uncovered |= 1 << index;
    }
    search.cover(uncovered, VertexSet::EMPTY)
}

#[derive(Clone, Copy)]
struct Pair {
    vertices: VertexSet,
    covered: SetMask,
    score: i32,
}

struct PairingSearch<'a> {
    sets: &'a [VertexSet],
    /// For each vertex, the sets that contain it.
    containing: [SetMask; Vertex::COUNT],
    backtracks_left: u32,
}

impl PairingSearch<'_> {
    /// Adds pairs to `paired` until each set has one, taking the most constrained set first.
    fn cover(&mut self, uncovered: SetMask, paired: VertexSet) -> Option<VertexSet> {
        // The uncovered sets that have two, three, four, and more unpaired vertices. With fewer, it has failed.
        let mut by_slack: [SetMask; 4] = [0; 4];
        for index in set_bits(uncovered) {
            let slack = (self.sets[index] - paired).len().checked_sub(2)?;
            by_slack[slack.min(3) as usize] |= 1 << index;
        }
        let Some(most_constrained) = by_slack.iter().find_map(|&sets| set_bits(sets).next()) else {
            return Some(paired);
        };
        let [first, second] = self.best_pairs(self.sets[most_constrained] - paired, uncovered, by_slack);
        let first = first?;
        self.cover(uncovered & !first.covered, paired | first.vertices).or_else(|| {
            let second = second?;
            self.backtracks_left = self.backtracks_left.checked_sub(1)?;
            self.cover(uncovered & !second.covered, paired | second.vertices)
        })
    }

    /// The two pairs of these vertices that cover the most sets, and take the least slack from the others.
    fn best_pairs(
        &self,
        vertices: VertexSet,
        uncovered: SetMask,
        by_slack: [SetMask; 4],
    ) -> [Option<Pair>; 2] {
        let count = |sets: SetMask| sets.count_ones() as i32;
        let mut best = [None::<Pair>; 2];
        for first in vertices.iter() {
            for second in vertices.before(first).iter() {
                let [a, b] = [first, second].map(|vertex| self.containing[vertex.index()] & uncovered);
                // A set with just one of the two loses a vertex and gains no pair: fatal with no slack.
                let [slack_0, slack_1, slack_2, more_slack] = by_slack.map(|sets| count(sets & (a ^ b)));
                let score = 8 * count(a & b) - 4 * slack_1 - 2 * slack_2 - more_slack;
                let beats =
                    |other: Option<Pair>| slack_0 == 0 && other.is_none_or(|other| score > other.score);
                let pair = Some(Pair { vertices: VertexSet::from(first) | second, covered: a & b, score });
                if beats(best[0]) {
                    best = [pair, best[0]];
                } else if beats(best[1]) {
                    best[1] = pair;
                }
            }
        }
        best
    }
}
