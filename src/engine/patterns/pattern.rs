//! What one more mark would make of a line.
//!
//! A *window* is as many cells in a row as it takes to win. A pattern is defined by how many marks the
//! best window that is still open would lack. Proofs rest on the fours and the five, and on whether a mark
//! makes a three at all, which are exact, and in renju on the open threes, which are never too few. The finer
//! kinds only guide the search.

use crate::engine::bits::set_bits;
use crate::engine::side::Side;
use crate::game::Direction;

/// In rising order of strength. The codes index the network's weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// No open window holds the cell.
    Dead = 0,
    /// The mark would be the first in its windows. This and the next four codes say how much room it has.
    One = 1,
    /// Eight or more marks short of a long line, in one window. The next code is for more windows, and the
    /// next four pairs for seven to four marks short.
    Distant = 9,
    /// Three marks short, in one window. The next three codes are for two, three, and more windows.
    Two = 19,
    /// Two marks short, in one window.
    ClosedThree = 23,
    /// The same, with a two in another window.
    ClosedThreeAndTwo = 24,
    /// Two marks short in two ways, which one mark cannot both advance.
    TwoClosedThrees = 25,
    /// One more mark would make an open four.
    OpenThree = 26,
    /// Either of two marks would.
    DoublyOpenThree = 27,
    /// One mark short, which forces a block.
    Four = 28,
    /// The same, with a three in another window.
    FourAndThree = 29,
    /// One mark short in two ways, which no one mark can both spoil.
    OpenFour = 30,
    /// A win.
    Five = 31,
}

impl Pattern {
    /// The bits of a code.
    pub const BITS: u32 = 5;
    pub const CODES: usize = 1 << Self::BITS;

    /// The two codes of a [pair](PatternPair), by side.
    pub fn codes(pair: usize) -> [usize; 2] {
        [pair, pair >> Self::BITS].map(|code| code % Self::CODES)
    }
}

/// The codes of both sides' patterns on one line, with the first side's in the low bits.
pub type PatternPair = u16;

/// A flag above a pair's codes: in renju, this line alone forbids the cell, by an overline or by two fours.
pub(super) const LINE_FOUL: PatternPair = 1 << (2 * Pattern::BITS);

/// The patterns that a mark on an empty cell would make. All eight are tested at once, as one word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellPatterns(u64);

/// The lowest bit of each direction's pair, and of each code.
const EACH_PAIR: u64 = 0x0001_0001_0001_0001;
const EACH_CODE: u64 = EACH_PAIR << Pattern::BITS | EACH_PAIR;

impl CellPatterns {
    /// The pair for each direction.
    #[inline(always)]
    pub fn pairs(self) -> [PatternPair; 4] {
        Direction::ALL.map(|direction| (self.0 >> shift(direction)) as PatternPair)
    }

    pub(super) fn with(self, direction: Direction, pair: PatternPair) -> Self {
        Self(self.0 & !(0xffff << shift(direction)) | u64::from(pair) << shift(direction))
    }

    /// Whether no mark bears on the cell: each pattern is a one at most. A taken cell counts as isolated.
    pub fn is_isolated(self) -> bool {
        // Those are the codes whose two high bits are clear.
        self.0 & (EACH_CODE * 0b11000) == 0
    }

    /// Whether both have the same patterns from a four up.
    pub fn has_same_fours(self, other: Self) -> bool {
        // Those are the codes whose three high bits are set.
        let has_four = |word: u64| word >> 4 & word >> 3 & word >> 2;
        let fours = ((has_four(self.0) | has_four(other.0)) & EACH_CODE) * 0b11111;
        self.0 & fours == other.0 & fours
    }

    /// In how many directions a side would make `pattern` or better.
    pub fn count(self, side: Side, pattern: Pattern) -> u32 {
        self.at_least(side, pattern).count_ones()
    }

    /// The directions that [`count`](Self::count) counts.
    pub fn directions(self, side: Side, pattern: Pattern) -> impl Iterator<Item = Direction> {
        set_bits(self.at_least(side, pattern)).map(|bit| Direction::ALL[bit / PatternPair::BITS as usize])
    }

    /// A bit in the pair of each direction that has `pattern` or better.
    fn at_least(self, side: Side, pattern: Pattern) -> u64 {
        let own = self.0 >> (Pattern::BITS * side as u32) & (EACH_PAIR * 0b11111);
        // Adding what `pattern` lacks of 32 carries into the sixth bit of each code that is as strong.
        (own + (32 - pattern as u64) * EACH_PAIR) & EACH_PAIR << Pattern::BITS
    }

    /// Whether a mark would make two fours, in two directions or as an open four, or else a five.
    pub fn is_fork(self, side: Side) -> bool {
        self.count(side, Pattern::Four) + self.count(side, Pattern::OpenFour) > 1
    }

    /// Whether it has the shape of a foul in renju. Every forbidden cell has, since each of the rule's fours and
    /// threes is a pattern too, and a line with a four has no three.
    pub fn looks_like_a_foul(self) -> bool {
        let fours = self.count(Side::First, Pattern::Four);
        let threes = self.count(Side::First, Pattern::OpenThree) - fours;
        fours > 1 || threes > 1 || self.0 & (EACH_PAIR * u64::from(LINE_FOUL)) != 0
    }

    /// For hashing.
    pub fn word(self) -> u64 {
        self.0
    }
}

fn shift(direction: Direction) -> u32 {
    PatternPair::BITS * direction as u32
}
