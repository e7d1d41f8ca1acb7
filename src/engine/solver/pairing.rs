//! Looks for pairs of cells, none shared, such that each of the attacker's lines holds a pair.
//!
//! Sound: the defender answers a move on a pair with its other cell, so no line is completed.
//! The search is greedy and soon gives up, which only costs a longer proof.

use super::contest::{Cells, MOST_CELLS};
use crate::engine::bits::ones;

/// A set of lines, a bit to a line.
type LineSet = u64;

/// How often it may go back and try a second-best pair.
const RETRIES: u32 = 12;

/// The paired cells.
pub(super) fn find(lines: &[Cells]) -> Option<Cells> {
    if lines.len() > LineSet::BITS as usize {
        return None;
    }
    let mut pairing = Pairing { lines, through: [0; MOST_CELLS], retries: RETRIES };
    let mut open = 0;
    for (index, &line) in lines.iter().enumerate() {
        ones(line).for_each(|cell| pairing.through[cell] |= 1 << index);
        open |= 1 << index;
    }
    pairing.cover(open, 0)
}

#[derive(Clone, Copy)]
struct Pair {
    cells: Cells,
    covered: LineSet,
    merit: i32,
}

struct Pairing<'a> {
    lines: &'a [Cells],
    through: [LineSet; MOST_CELLS],
    retries: u32,
}

impl Pairing<'_> {
    /// Adds pairs to `used` for the `open` lines, starting with the line that has the least choice.
    fn cover(&mut self, open: LineSet, used: Cells) -> Option<Cells> {
        // The open lines that have two, three, four, and more cells to choose from.
        let mut by_room = [0; 4];
        for index in ones(open) {
            let room = (self.lines[index] & !used).count_ones().checked_sub(2)?;
            by_room[room.min(3) as usize] |= 1 << index;
        }
        let Some(tightest) = by_room.iter().find_map(|&lines: &LineSet| ones(lines).next()) else {
            return Some(used);
        };
        let [first, second] = self.best_pairs(self.lines[tightest] & !used, open, by_room);
        let first = first?;
        self.cover(open & !first.covered, used | first.cells).or_else(|| {
            let second = second?;
            self.retries = self.retries.checked_sub(1)?;
            self.cover(open & !second.covered, used | second.cells)
        })
    }

    /// The two pairs of these cells that cover the most lines, and take the least room from others.
    fn best_pairs(&self, cells: Cells, open: LineSet, by_room: [LineSet; 4]) -> [Option<Pair>; 2] {
        let count = |lines: LineSet| lines.count_ones() as i32;
        let mut best = [None::<Pair>; 2];
        for first in ones(cells) {
            for second in ones(cells & ((1 << first) - 1)) {
                let (a, b) = (self.through[first] & open, self.through[second] & open);
                let [ruined, tight, snug, roomy] = by_room.map(|lines| count(lines & (a ^ b)));
                let merit = 8 * count(a & b) - 4 * tight - 2 * snug - roomy;
                let beats =
                    |rival: Option<Pair>| ruined == 0 && rival.is_none_or(|rival| merit > rival.merit);
                let pair = Some(Pair { cells: 1 << first | 1 << second, covered: a & b, merit });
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
