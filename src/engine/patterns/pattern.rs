//! What one more mark would make of a line.
//!
//! A *window* is as many cells in a row as it takes to win. A pattern is defined by how many marks the
//! best window that is still open would lack. Proofs rest on the fours and the five, and on whether a mark
//! makes a three at all, which are exact. The finer kinds only guide the search.

use crate::engine::side::Side;
use crate::game::ByDirection;

/// In rising order of strength. The codes take four bits, and index the network's weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// No open window holds the cell.
    Dead = 0,
    /// The mark would be the first in its windows.
    One = 1,
    /// Three marks short, in one window. The next three codes are for two, three, and more windows.
    Two = 2,
    /// Two marks short, in one window.
    ClosedThree = 7,
    /// The same, with a two in another window.
    ClosedThreeAndTwo = 8,
    /// Two marks short in two ways, which one mark cannot both advance.
    TwoClosedThrees = 9,
    /// One more mark would make an open four.
    OpenThree = 10,
    /// Either of two marks would.
    DoublyOpenThree = 11,
    /// One mark short, which forces a block.
    Four = 12,
    /// The same, with a three in another window.
    FourAndThree = 13,
    /// One mark short in two ways.
    OpenFour = 14,
    /// A win.
    Five = 15,
}

/// The codes of both sides' patterns on one line, with the first side's in the low four bits.
pub type PatternPair = u8;

/// The patterns that a mark on an empty cell would make. All eight are tested at once, as one word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(4))]
pub struct CellPatterns(pub ByDirection<PatternPair>);

impl CellPatterns {
    pub fn pairs(self) -> [PatternPair; 4] {
        self.0.0
    }

    /// Whether no mark bears on the cell: each pattern is a one at most. A taken cell counts as isolated.
    pub fn is_isolated(self) -> bool {
        self.word() & 0xeeee_eeee == 0
    }

    /// Whether both have the same patterns from a four up.
    pub fn has_same_fours(self, other: Self) -> bool {
        // Those are the codes whose two high bits are set.
        let fours = |word: u32| word & ((word >> 3 & word >> 2 & 0x1111_1111) * 0xf);
        fours(self.word()) == fours(other.word())
    }

    /// In how many directions a side would make `pattern` or better.
    pub fn count(self, side: Side, pattern: Pattern) -> u32 {
        let own = self.word() >> (4 * side as u32) & 0x0f0f_0f0f;
        // Adding what `pattern` lacks of 16 carries into the fifth bit of each byte that is as strong.
        ((own + (16 - pattern as u32) * 0x0101_0101) & 0x1010_1010).count_ones()
    }

    fn word(self) -> u32 {
        u32::from_le_bytes(self.pairs())
    }
}
