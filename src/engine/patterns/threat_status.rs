//! What the threats on the board leave the side to move.
//!
//! All of this is exact, so proofs may use it. It needs only the fours and fives, and so holds for any
//! rule that the patterns follow.

use super::board::Board;
use crate::engine::bits::set_bits;
use crate::engine::cell::Cell;
use crate::game::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThreatStatus {
    /// A five wins in one ply, and a fork in three.
    Win { cell: Cell, plies: usize },
    /// The opponent has two fives to play, and a move can block only one.
    Loss { block: Cell },
    /// The opponent has one five to play, on this cell.
    MustBlock(Cell),
    /// The opponent has a fork to play. All but the [defences](Board::for_each_defence) lose in four plies.
    MustDefend,
    /// Neither side has a five or a fork to play.
    Quiet,
}

impl ThreatStatus {
    /// The move to play, where the threats leave nothing to choose.
    pub fn forced_move(self) -> Option<Cell> {
        match self {
            Self::Win { cell, .. } | Self::Loss { block: cell } | Self::MustBlock(cell) => Some(cell),
            Self::MustDefend | Self::Quiet => None,
        }
    }
}

impl Board {
    #[inline]
    pub fn threat_status(&self) -> ThreatStatus {
        let (own, opponent) = (self.own_threats(), self.opponent_threats());
        if let Some(cell) = own.fives.first() {
            ThreatStatus::Win { cell, plies: 1 }
        } else if let Some(block) = opponent.fives.first() {
            if opponent.fives.has_several() {
                ThreatStatus::Loss { block }
            } else {
                ThreatStatus::MustBlock(block)
            }
        } else if let Some(cell) = own.forks.first() {
            ThreatStatus::Win { cell, plies: 3 }
        } else if opponent.forks.is_empty() {
            ThreatStatus::Quiet
        } else {
            ThreatStatus::MustDefend
        }
    }

    /// Calls `visit` with each move that stops all of the opponent's forks, or gains a tempo with a four.
    pub fn for_each_defence(&self, visit: &mut dyn FnMut(Cell)) {
        let mut forks = self.opponent_threats().forks.iter().map(|fork| self.cells_that_stop(fork));
        let mut common = forks.next().unwrap_or_default();
        for cells in forks {
            common = common.map(|cell| cell.filter(|_| cells.contains(&cell)));
        }
        let fours = &self.own_threats().fours;
        common.into_iter().flatten().filter(|&cell| !fours.contains(cell)).for_each(&mut *visit);
        fours.iter().for_each(visit);
    }

    /// A fork is stopped on its own cell. If it would threaten just two fives, taking either one stops it too.
    fn cells_that_stop(&self, fork: Cell) -> [Option<Cell>; 3] {
        let (mut cells, mut count) = ([Some(fork), None, None], 1);
        for direction in Direction::ALL {
            let gaps = self.gaps(fork, direction, !self.side_to_move());
            let fives = gaps.filter(|gap| gap.is_power_of_two()).fold(0, |fives, gap| fives | gap);
            for place in set_bits(fives) {
                let Some(cell) = cells.get_mut(count) else { return [Some(fork), None, None] };
                *cell = Some(fork.at_place(direction, place));
                count += 1;
            }
        }
        cells
    }
}
