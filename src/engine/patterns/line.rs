//! A row, column or diagonal of the board.

use crate::engine::side::{BySide, Side};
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

    /// For each window through `place` that `side` could win by filling, the other places that it lacks.
    #[inline]
    pub fn gaps(self, rules: Rules, place: usize, side: Side) -> impl Iterator<Item = u32> + Clone {
        let (length, blocked) = (rules.to_win(), self.0[!side]);
        let own = self.0[side] & !blocked;
        let window_at = move |start: usize| (((1_u64 << length) - 1) << start) as u32;
        let run_if_filled = move |start: usize| {
            let before = ((u64::from(own) << 32 >> start) as u32).leading_ones();
            let after = (u64::from(own) >> (start + length)).trailing_ones();
            let (first, past_last) = (start - before as usize, start + length + after as usize);
            let ends = [first.checked_sub(1), Some(past_last)].map(|place| self.end_at(place));
            Run { side, length: past_last - first, ends }
        };
        // Under a monotone rule any filled window wins, whatever lies beside it.
        let wins_if_filled = move |start| rules.is_monotone() || rules.is_winning_run(run_if_filled(start));
        (place.saturating_sub(length - 1)..=place)
            .filter(move |&start| window_at(start) & blocked == 0 && wins_if_filled(start))
            .map(move |start| window_at(start) & !own & !(1 << place))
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
