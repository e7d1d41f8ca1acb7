//! A row, column or diagonal of the board.

use crate::engine::side::{BySide, Side};
use crate::game::renju::Content;
use crate::game::{End, Rules, Run};

/// Each side's marks, a bit to a place. Off the board both bits are set, so the edge blocks both sides.
#[derive(Clone, Copy)]
pub struct Line(BySide<u32>);

impl Line {
    pub const OFF_BOARD: Self = Self(BySide([u32::MAX; 2]));

    /// Puts a mark on, or takes it off.
    pub fn toggle(&mut self, place: usize, side: Side) {
        self.0[side] ^= 1 << place;
    }

    /// The first side's bits, and above them the second's. The last few places of each are off every board,
    /// so a rotation brings the edge in before place 0.
    pub fn word(self) -> u64 {
        u64::from(self.0[Side::First]) | u64::from(self.0[Side::Second]) << 32
    }

    pub fn empty_places(self) -> u32 {
        !(self.0[Side::First] | self.0[Side::Second])
    }

    /// With one more mark, on an empty place.
    pub fn with(mut self, place: usize, side: Side) -> Self {
        self.toggle(place, side);
        self
    }

    /// Both sides have one off the board.
    pub fn has_mark(self, place: usize, side: Side) -> bool {
        self.0[side] >> place & 1 == 1
    }

    /// What a place is to Black in renju.
    pub fn content(self, place: isize) -> Content {
        let has =
            |side: Side| !(0..u32::BITS as isize).contains(&place) || self.has_mark(place as usize, side);
        match (has(Side::First), has(Side::Second)) {
            (_, true) => Content::Blocked,
            (true, false) => Content::Black,
            (false, false) => Content::Empty,
        }
    }

    /// For each window through `place` that `side` could win by filling, the other places that it lacks.
    #[inline]
    pub fn gaps(self, rules: Rules, place: usize, side: Side) -> impl Iterator<Item = u32> + Clone {
        self.open_windows(rules, place, side).map(move |(_, gap)| gap)
    }

    /// The places on which the opponent would spoil every window that a mark on `place` would leave with at most
    /// `lacking` to fill. It is all of them if there is no such window.
    pub fn spoilers(self, rules: Rules, place: usize, side: Side, lacking: u32) -> u32 {
        let windows = self.open_windows(rules, place, side).filter(|(_, gap)| gap.count_ones() <= lacking);
        windows.fold(u32::MAX, |common, (start, gap)| common & (gap | self.shutters(rules, start, side)))
    }

    /// The first place of each window that [`gaps`](Self::gaps) describes, and its gap.
    #[inline]
    fn open_windows(
        self,
        rules: Rules,
        place: usize,
        side: Side,
    ) -> impl Iterator<Item = (usize, u32)> + Clone {
        let (length, blocked) = (rules.to_win(), self.0[!side]);
        let window_at = move |start: usize| (((1_u64 << length) - 1) << start) as u32;
        // Under a monotone rule any filled window wins, whatever lies beside it.
        let wins_if_filled = move |start| rules.is_monotone() || self.wins_if_filled(rules, start, side);
        (place.saturating_sub(length - 1)..=place)
            .filter(move |&start| window_at(start) & blocked == 0 && wins_if_filled(start))
            .map(move |start| (start, window_at(start) & !self.0[side] & !(1 << place)))
    }

    /// The empty places just outside an open window on which the opponent would shut it. Only caro has any.
    fn shutters(self, rules: Rules, start: usize, side: Side) -> u32 {
        let flanks = [start.checked_sub(1), Some(start + rules.to_win())].into_iter().flatten();
        flanks
            .filter(|&flank| self.empty_places() >> flank & 1 == 1)
            .filter(|&flank| !self.with(flank, !side).wins_if_filled(rules, start, side))
            .fold(0, |places, flank| places | 1 << flank)
    }

    #[inline]
    fn wins_if_filled(self, rules: Rules, start: usize, side: Side) -> bool {
        let (length, own) = (rules.to_win(), self.0[side] & !self.0[!side]);
        let before = ((u64::from(own) << 32 >> start) as u32).leading_ones();
        let after = (u64::from(own) >> (start + length)).trailing_ones();
        let (first, past_last) = (start - before as usize, start + length + after as usize);
        let ends = [first.checked_sub(1), Some(past_last)].map(|place| self.end_at(place));
        rules.is_winning_run(Run { side, length: past_last - first, ends })
    }

    /// What stops a run at a place that is not its own side's. There is no place before the first.
    fn end_at(self, place: Option<usize>) -> End {
        match place.map(|place| self.0.0.map(|marks| marks >> place & 1 == 1)) {
            None | Some([true, true]) => End::Edge,
            Some([false, false]) => End::Empty,
            Some(_) => End::Opponent,
        }
    }
}
