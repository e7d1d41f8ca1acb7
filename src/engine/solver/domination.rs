//! Which cells are worth trying, and in what order.
//!
//! A cell *dominates* another if every line through the other, of either side, passes through it too.
//! Sound: whatever a player could do after taking the lesser cell, it can do after taking the greater,
//! with the two exchanged. Cells that dominate each other are *twins*. Each side gets one of them, by
//! answering one with the other, so their lines can be dropped.

use super::contest::{Cells, Contest, MOST_CELLS};
use super::potential::weight;
use crate::engine::bits::ones;

/// What each side's lines count for in ordering moves: those that lack two cells, and longer ones.
/// These are heuristics, chosen for the fewest nodes on the empty boards.
pub(super) struct Taste {
    attack: [u32; 2],
    defence: [u32; 2],
}

impl Taste {
    pub(super) const ATTACKER: Self = Self { attack: [4, 4], defence: [1, 1] };
    pub(super) const DEFENDER: Self = Self { attack: [2, 4], defence: [4, 2] };
}

pub(super) struct Survey {
    /// The cells on some line. Taking any other is a pass, which never helps.
    pub(super) live: Cells,
    /// For each cell, itself and the cells that dominate it.
    above: [Cells; MOST_CELLS],
    weights: [u32; MOST_CELLS],
}

impl Survey {
    pub(super) fn of(contest: &Contest, taste: &Taste) -> Self {
        let mut survey = Self { live: 0, above: [Cells::MAX; MOST_CELLS], weights: [0; MOST_CELLS] };
        for (lines, shares) in [(&contest.attack, taste.attack), (&contest.defence, taste.defence)] {
            for &line in lines.all() {
                survey.live |= line;
                let weight = weight(line) * shares[usize::from(line.count_ones() > 2)];
                for cell in ones(line) {
                    survey.above[cell] &= line;
                    survey.weights[cell] += weight;
                }
            }
        }
        survey
    }

    /// Two twins, or no cells.
    pub(super) fn twins(&self) -> Cells {
        let twin = |cell: usize| {
            let other =
                ones(self.above[cell] ^ 1 << cell).find(|&other| self.above[other] >> cell & 1 == 1)?;
            Some(1 << cell | 1 << other)
        };
        ones(self.live).find_map(twin).unwrap_or(0)
    }

    /// The live cell to try first. It comes before any that it dominates.
    pub(super) fn heaviest(&self, cells: Cells) -> Option<Cells> {
        ones(cells & self.live).max_by_key(|&cell| self.weights[cell]).map(|cell| 1 << cell)
    }

    /// A cell and those that it dominates.
    pub(super) fn below(&self, cell: Cells) -> Cells {
        ones(self.live).fold(0, |cells, other| cells | Cells::from(self.above[other] & cell != 0) << other)
    }
}
