//! A position reduced to one question: can the attacker force a win?
//!
//! All that matters is the lines that each side could still complete. A line is the set of cells that
//! it lacks, a bit to a cell. A line that contains another of the same side is left out, since it
//! cannot be completed any sooner. So positions that look different often become the same contest.

use crate::engine::bits::{ones, scatter};

/// A set of cells, a bit to a cell.
pub(super) type Cells = u64;
pub(super) const MOST_CELLS: usize = Cells::BITS as usize;

#[derive(Clone, Debug, Default)]
pub(super) struct Lines(Vec<Cells>);

impl Lines {
    pub(super) fn all(&self) -> &[Cells] {
        &self.0
    }

    pub(super) fn add(&mut self, new: Cells) {
        if !self.0.iter().any(|&line| line & !new == 0) {
            self.0.retain(|&line| new & !line != 0);
            self.0.push(new);
        }
    }

    /// Every cell of every line.
    pub(super) fn cells(&self) -> Cells {
        self.0.iter().fold(0, |cells, line| cells | line)
    }

    /// The cells that complete a line.
    pub(super) fn wins(&self) -> Cells {
        self.0.iter().fold(0, |wins, &line| wins | if line & line.wrapping_sub(1) == 0 { line } else { 0 })
    }

    /// The lines that lack two cells.
    pub(super) fn pairs(&self) -> impl Iterator<Item = Cells> {
        self.0.iter().copied().filter(|line| line.count_ones() == 2)
    }

    /// The cells that would leave two ways to win.
    pub(super) fn forks(&self) -> Cells {
        self.pairs().fold((0, 0), |(once, twice), line| (once | line, twice | once & line)).1
    }

    /// A hash that ignores the order of the lines.
    pub(super) fn key(&self) -> u64 {
        self.0.iter().fold(0, |key, &line| key.wrapping_add(scatter(line)))
    }

    pub(super) fn filtered(&self, keep: impl Fn(Cells) -> bool) -> Self {
        let (mut lines, mut kept) = (self.0.clone(), 0);
        for &line in &self.0 {
            lines[kept] = line;
            kept += usize::from(keep(line));
        }
        lines.truncate(kept);
        Self(lines)
    }

    /// After the rival takes these cells.
    fn blocked(&self, cells: Cells) -> Self {
        self.filtered(|line| line & cells == 0)
    }

    /// After the owner takes this cell.
    fn advanced(&self, cell: Cells) -> Self {
        let mut lines = self.blocked(cell);
        for shorter in self.0.iter().filter(|&line| line & cell != 0).map(|line| line ^ cell) {
            lines.0.retain(|line| shorter & !line != 0);
            lines.0.push(shorter);
        }
        lines
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Contest {
    pub(super) attack: Lines,
    pub(super) defence: Lines,
}

impl Contest {
    /// The move is a set of one cell, or of none for a pass.
    pub(super) fn after_attack(&self, cell: Cells) -> Self {
        Self { attack: self.attack.advanced(cell), defence: self.defence.blocked(cell) }
    }

    pub(super) fn after_defence(&self, cell: Cells) -> Self {
        Self { attack: self.attack.blocked(cell), defence: self.defence.advanced(cell) }
    }

    /// Without any line through these cells.
    pub(super) fn without(&self, cells: Cells) -> Self {
        Self { attack: self.attack.blocked(cells), defence: self.defence.blocked(cells) }
    }

    /// The same position, with the other side as the attacker.
    pub(super) fn reversed(&self) -> Self {
        Self { attack: self.defence.clone(), defence: self.attack.clone() }
    }

    pub(super) fn key(&self) -> u64 {
        self.attack.key().wrapping_add(self.defence.key().wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }
}

/// The moves left to a side by its rival's threats: all others lose within four plies.
pub(super) fn answers(own: &Lines, rival: &Lines) -> Cells {
    if rival.wins() != 0 {
        return rival.wins();
    }
    let spoilers = |fork: usize| {
        let cells = rival.pairs().filter(|line| line >> fork & 1 == 1).fold(0, |cells, line| cells | line);
        if cells.count_ones() == 3 { cells } else { 1 << fork }
    };
    let spoil_all = ones(rival.forks()).fold(Cells::MAX, |cells, fork| cells & spoilers(fork));
    own.pairs().fold(spoil_all, |cells, line| cells | line)
}

pub(super) fn lowest(cells: Cells) -> Cells {
    cells & cells.wrapping_neg()
}
