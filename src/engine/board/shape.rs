//! What one more mark would make of a line.
//!
//! A *window* is `k` cells in a row with no rival mark. Shapes are defined by how many marks the best
//! window would still lack, so they hold for any `k`, though they carry their five-in-a-row names.
//! Proofs rest on the fours and the five, which are exact. The lesser shapes only guide.

use crate::engine::bits::ones;

/// Each side's marks on a row, column or diagonal, a bit to a cell. Both bits are set off the board.
pub(super) type Line = [u32; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::engine) enum Shape {
    /// No window holds the cell.
    Dead = 0,
    /// Its windows are empty.
    Blank = 1,
    /// Three marks short, in one window. The next three codes are for two, three, and more windows.
    Two = 2,
    /// Two marks short.
    Three = 7,
    /// The same, with a two in another window.
    WideThree = 8,
    /// Two marks short in two ways, which one mark cannot both advance.
    SplitThree = 9,
    /// One more mark would make an open four.
    OpenThree = 10,
    /// Either of two marks would.
    FreeThree = 11,
    /// One mark short, which forces a reply.
    Four = 12,
    /// The same, with a three in another window.
    WideFour = 13,
    /// One mark short in two ways.
    OpenFour = 14,
    /// A win.
    Five = 15,
}

/// The shapes of a cell: a byte for each direction, with side 0 in its low half and side 1 in its high.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(4))]
pub(in crate::engine) struct Shapes(pub(in crate::engine) [u8; 4]);

impl Shapes {
    /// Whether no mark bears on the cell. A taken cell counts as quiet.
    pub(in crate::engine) fn is_quiet(self) -> bool {
        u32::from_le_bytes(self.0) & 0xeeee_eeee == 0
    }

    /// The same bits, with every shape below a four cleared.
    pub(super) fn fours(self) -> u32 {
        let bits = u32::from_le_bytes(self.0);
        bits & ((bits >> 3 & bits >> 2 & 0x1111_1111) * 0xf)
    }

    /// In how many directions a side would make `shape` or better.
    pub(in crate::engine) fn count(self, side: usize, shape: Shape) -> u32 {
        let own = u32::from_le_bytes(self.0) >> (4 * side) & 0x0f0f_0f0f;
        ((own + (16 - shape as u32) * 0x0101_0101) & 0x1010_1010).count_ones()
    }
}

/// The longest winning line whose surroundings are few enough to remember.
const REMEMBERED_LENGTH: usize = 5;
const REACH: usize = REMEMBERED_LENGTH - 1;
const SPAN: usize = 2 * REACH + 1;
/// No cell has an unused code for both sides.
const NOT_YET_KNOWN: u8 = 0x66;

/// Finds shapes for one length of winning line.
pub(super) struct ShapeFinder {
    to_win: usize,
    known: Vec<u8>,
}

impl ShapeFinder {
    pub(super) fn new(to_win: usize) -> Self {
        let surroundings = if to_win <= REMEMBERED_LENGTH { 1 << (2 * SPAN) } else { 0 };
        Self { to_win, known: vec![NOT_YET_KNOWN; surroundings] }
    }

    /// One byte of [`Shapes`], for the empty cell at `place`.
    #[inline(always)]
    pub(super) fn both_sides(&mut self, line: Line, place: usize) -> u8 {
        let around = |marks: u32| (u64::from(!marks) << REACH >> place) as usize % (1 << SPAN);
        let key = around(line[0]) << SPAN | around(line[1]);
        match self.known.get(key) {
            Some(&shapes) if shapes != NOT_YET_KNOWN => shapes,
            _ => self.learn(line, place, key),
        }
    }

    /// For each window through `place`, the other cells that a side would still have to take.
    pub(super) fn gaps(&self, line: Line, place: usize, side: usize) -> impl Iterator<Item = u32> + Clone {
        let (window, own, rival) = ((1_u64 << self.to_win) - 1, line[side], line[side ^ 1]);
        (place.saturating_sub(self.to_win - 1)..=place)
            .map(move |start| (window << start) as u32)
            .filter(move |window| window & rival == 0)
            .map(move |window| window & !own & !(1 << place))
    }

    #[cold]
    fn learn(&mut self, line: Line, place: usize, key: usize) -> u8 {
        let shapes = self.shape(line, place, 0) | self.shape(line, place, 1) << 4;
        if let Some(known) = self.known.get_mut(key) {
            *known = shapes;
        }
        shapes
    }

    #[inline(never)]
    fn shape(&self, line: Line, place: usize, side: usize) -> u8 {
        let gaps = self.gaps(line, place, side);
        let Some(lack) = gaps.clone().map(u32::count_ones).min() else { return Shape::Dead as u8 };
        let (mut windows, mut is_wide) = (0, false);
        // The cells that one of the best windows lacks, and those that two different ones lack.
        let (mut once, mut twice, mut previous) = (0, 0, 0);
        for gap in gaps {
            is_wide |= gap.count_ones() == lack + 1;
            if gap.count_ones() == lack && gap != previous {
                (once, twice, previous) = (once | gap, twice | once & gap, gap);
                windows += 1;
            }
        }
        let marks = self.to_win as u32 - 1 - lack;
        let shape = match lack {
            0 => Shape::Five,
            1 if windows > 1 => Shape::OpenFour,
            1 if is_wide => Shape::WideFour,
            1 => Shape::Four,
            2 if ones(twice).count() > 1 => Shape::FreeThree,
            2 if twice != 0 => Shape::OpenThree,
            2 if windows > 1 => Shape::SplitThree,
            2 if is_wide => Shape::WideThree,
            2 => Shape::Three,
            _ if marks == 0 => Shape::Blank,
            3 => return Shape::Two as u8 + windows.min(4) - 1,
            // A longer game has more steps on the way to a three, which share the codes of the twos.
            _ => return Shape::Two as u8 + (4 * (marks - 1) / (self.to_win as u32 - 4)) as u8,
        };
        shape as u8
    }
}
