//! Finds the patterns of an empty cell on a line, by a lookup table where one fits.

use super::line::Line;
use super::pattern::{LINE_FOUL, Pattern, PatternPair};
use crate::engine::bits::set_bits;
use crate::engine::side::Side;
use crate::game::Rules;
use crate::game::renju::{self, Content};

/// The lookup table covers this many places each way, which is the reach of exactly five.
const TABLE_REACH: u32 = 5;
/// So many of the lowest bits, in each half of a line's word.
const ONE_WAY: u64 = ((1 << TABLE_REACH) - 1) * (1 << 32 | 1);
/// Marks an entry as filled, so that a new table is all zeros. No pair has this bit.
const COMPUTED: PatternPair = 1 << 15;

pub struct Classifier {
    rules: Rules,
    /// Indexed by both sides' marks around the cell, and filled as they are met.
    /// It is empty if the rules reach further than it does.
    table: Vec<PatternPair>,
    /// The places that are in reach before the cell, and after it. Ignoring others keeps the table cached.
    before: u64,
    after: u64,
}

impl Classifier {
    pub fn new(rules: Rules) -> Self {
        let spare = TABLE_REACH.checked_sub(rules.reach() as u32);
        let table = vec![0; if spare.is_some() { 1 << (4 * TABLE_REACH) } else { 0 }];
        let spare = spare.unwrap_or(0);
        let (before, after) = (ONE_WAY & ONE_WAY << spare, (ONE_WAY & ONE_WAY >> spare) << TABLE_REACH);
        Self { rules, table, before, after }
    }

    /// The place must be empty.
    #[inline(always)]
    pub fn classify(&mut self, line: Line, place: usize) -> PatternPair {
        let word = line.word().rotate_left(TABLE_REACH).rotate_right(place as u32);
        // The places before and after, closed up over the empty one.
        let around = word & self.before | word >> 1 & self.after;
        let index = (around | around >> (32 - 2 * TABLE_REACH)) as u32 as usize;
        match self.table.get(index) {
            Some(&entry) if entry != 0 => entry ^ COMPUTED,
            _ => self.compute(line, place, index),
        }
    }

    #[cold]
    fn compute(&mut self, line: Line, place: usize, index: usize) -> PatternPair {
        let mut pair =
            self.code(line, place, Side::First) | self.code(line, place, Side::Second) << Pattern::BITS;
        if self.rules.has_fouls() && is_line_foul(line, place) {
            pair |= LINE_FOUL;
        }
        if let Some(entry) = self.table.get_mut(index) {
            *entry = pair | COMPUTED;
        }
        pair
    }

    /// The code of one side's [`Pattern`].
    #[inline(never)]
    fn code(&self, line: Line, place: usize, side: Side) -> u16 {
        let gaps = line.gaps(self.rules, place, side);
        let Some(missing) = gaps.clone().map(u32::count_ones).min() else { return Pattern::Dead as u16 };
        // The best windows, counting neighbours that lack the same places as one.
        let (mut windows, mut has_second_best) = (0, false);
        // The places that one of them lacks, and those that two do: a mark there advances both.
        let (mut once, mut twice, mut previous) = (0_u32, 0, 0);
        for gap in gaps {
            has_second_best |= gap.count_ones() == missing + 1;
            if gap.count_ones() == missing && gap != previous {
                (once, twice, previous) = (once | gap, twice | once & gap, gap);
                windows += 1;
            }
        }
        // In caro one mark can spoil two fours: it blocks one, and shuts the other.
        let is_open_four =
            |line: Line| !self.rules.can_shut_runs() || line.spoilers(self.rules, place, side, 1) == 0;
        if self.rules.can_shut_runs() {
            twice = set_bits(twice)
                .filter(|&next| is_open_four(line.with(next, side)))
                .map(|next| 1 << next)
                .sum();
        }
        let to_win = self.rules.to_win() as u32;
        let pattern = match missing {
            0 => Pattern::Five,
            1 if windows > 1 && is_open_four(line) => Pattern::OpenFour,
            1 if has_second_best => Pattern::FourAndThree,
            1 => Pattern::Four,
            2 if twice.count_ones() > 1 => Pattern::DoublyOpenThree,
            2 if twice != 0 => Pattern::OpenThree,
            2 if windows > 1 => Pattern::TwoClosedThrees,
            2 if has_second_best => Pattern::ClosedThreeAndTwo,
            2 => Pattern::ClosedThree,
            _ if missing == to_win - 1 => return Pattern::One as u16 + (5 * windows - 1) / to_win as u16,
            3 => return Pattern::Two as u16 + windows.min(4) - 1,
            _ => return Pattern::Distant as u16 + 2 * (8 - missing.min(8) as u16) + u16::from(windows > 1),
        };
        pattern as u16
    }
}

/// Whether Black may not play a place, on a board that is this line and no more.
fn is_line_foul(line: Line, place: usize) -> bool {
    let stones = |(row, column)| if row == 0 { line.content(column) } else { Content::Blocked };
    renju::foul_at(&stones, (0, place as isize)).is_some()
}
