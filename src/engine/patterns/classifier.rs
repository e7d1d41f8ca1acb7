//! Finds the patterns of an empty cell on a line, by a lookup table where one fits.

use super::line::Line;
use super::pattern::{Pattern, PatternPair};
use crate::engine::side::Side;
use crate::game::Rules;

/// The lookup table covers this many places each way, which is the reach of five in a row.
const TABLE_REACH: usize = 4;
const TABLE_SPAN: usize = 2 * TABLE_REACH + 1;
/// No pattern has the code 6.
const NOT_COMPUTED: PatternPair = 0x66;

pub struct Classifier {
    rules: Rules,
    /// Indexed by both sides' marks around the cell, and filled as they are met.
    /// It is empty if the rules reach further than it does.
    table: Vec<PatternPair>,
}

impl Classifier {
    pub fn new(rules: Rules) -> Self {
        let entries = if rules.reach() <= TABLE_REACH { 1 << (2 * TABLE_SPAN) } else { 0 };
        Self { rules, table: vec![NOT_COMPUTED; entries] }
    }

    #[inline(always)]
    pub fn classify(&mut self, line: Line, place: usize) -> PatternPair {
        // Inverted, so that the zeros shifted in before the line's start read as off the board.
        let around =
            |side| (u64::from(!line.taken_by(side)) << TABLE_REACH >> place) as usize % (1 << TABLE_SPAN);
        let index = around(Side::First) << TABLE_SPAN | around(Side::Second);
        match self.table.get(index) {
            Some(&pair) if pair != NOT_COMPUTED => pair,
            _ => self.compute(line, place, index),
        }
    }

    #[cold]
    fn compute(&mut self, line: Line, place: usize, index: usize) -> PatternPair {
        let pair = self.code(line, place, Side::First) | self.code(line, place, Side::Second) << 4;
        if let Some(entry) = self.table.get_mut(index) {
            *entry = pair;
        }
        pair
    }

    /// The code of one side's [`Pattern`].
    #[inline(never)]
    fn code(&self, line: Line, place: usize, side: Side) -> u8 {
        let gaps = line.gaps(self.rules, place, side);
        let Some(missing) = gaps.clone().map(u32::count_ones).min() else { return Pattern::Dead as u8 };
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
        let to_win = self.rules.to_win() as u32;
        let marks = to_win - 1 - missing;
        let pattern = match missing {
            0 => Pattern::Five,
            1 if windows > 1 => Pattern::OpenFour,
            1 if has_second_best => Pattern::FourAndThree,
            1 => Pattern::Four,
            2 if twice.count_ones() > 1 => Pattern::DoublyOpenThree,
            2 if twice != 0 => Pattern::OpenThree,
            2 if windows > 1 => Pattern::TwoClosedThrees,
            2 if has_second_best => Pattern::ClosedThreeAndTwo,
            2 => Pattern::ClosedThree,
            _ if marks == 0 => Pattern::One,
            3 => return Pattern::Two as u8 + windows.min(4) - 1,
            // A longer line has more steps on the way to a three, which share the four codes of the twos.
            _ => return Pattern::Two as u8 + (4 * (marks - 1) / (to_win - 4)) as u8,
        };
        pattern as u8
    }
}
