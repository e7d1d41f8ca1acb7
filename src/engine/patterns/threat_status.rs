//! What the threats on the board leave the side to move.
//!
//! All of this is exact under every rule, so proofs may use it. A pass that Black must make counts as a ply.

use super::board::Board;
use crate::engine::cell::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThreatStatus {
    /// A five wins in one ply, and a fork in three.
    Win { cell: Cell, plies: usize },
    /// No move stops all of the opponent's fives. `block` stops one, unless that is forbidden.
    Loss { block: Option<Cell> },
    /// The opponent has a five to play, and only this cell stops it.
    MustBlock(Cell),
    /// In caro, either of two cells stops the opponent's five, and neither is a fork.
    MustChooseBlock([Cell; 2]),
    /// The opponent has a fork to play. All but the [defences](Board::for_each_defence) lose in four plies.
    MustDefend,
    /// Neither side has a five or a fork to play.
    Quiet,
}

impl ThreatStatus {
    /// The move to play, where the threats leave nothing to choose.
    pub fn forced_move(self) -> Option<Cell> {
        match self {
            Self::Win { cell, .. } | Self::MustBlock(cell) => Some(cell),
            Self::Loss { block } => block,
            Self::MustChooseBlock(_) | Self::MustDefend | Self::Quiet => None,
        }
    }
}

impl Board {
    #[inline(always)]
    pub fn threat_status(&self) -> ThreatStatus {
        let (own, opponent) = (self.own_threats(), self.opponent_threats());
        if let Some(cell) = own.fives.first() {
            ThreatStatus::Win { cell, plies: 1 }
        } else if let Some(five) = opponent.fives.first() {
            if !self.rules().has_plain_threats() {
                self.status_by_blocks(five)
            } else if opponent.fives.has_several() {
                ThreatStatus::Loss { block: Some(five) }
            } else {
                ThreatStatus::MustBlock(five)
            }
        } else if let Some(cell) = own.forks.first() {
            ThreatStatus::Win { cell, plies: 3 }
        } else if opponent.forks.is_empty() {
            ThreatStatus::Quiet
        } else {
            ThreatStatus::MustDefend
        }
    }

    /// Against a `five` in renju, where its block may be forbidden, and in caro, where it may have two.
    #[inline(never)]
    fn status_by_blocks(&self, five: Cell) -> ThreatStatus {
        let blocks = self.blocks();
        let mut cells = blocks.iter();
        match [cells.next(), cells.next()] {
            [None, _] => ThreatStatus::Loss { block: Some(five).filter(|&five| !self.is_forbidden(five)) },
            [Some(block), None] => ThreatStatus::MustBlock(block),
            _ if let Some(cell) = blocks.iter().find(|&cell| self.own_threats().forks.contains(cell)) => {
                ThreatStatus::Win { cell, plies: 3 }
            }
            // The five's own cell is the more natural, and comes first.
            [Some(one), Some(other)] => {
                ThreatStatus::MustChooseBlock(if other == five { [other, one] } else { [one, other] })
            }
        }
    }
}
