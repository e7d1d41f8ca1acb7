//! Relevance zones: where a proof still holds if the opponent has more marks.
//!
//! `docs/certificates.md` defines them, and argues their soundness. A checker works them out again, and must find
//! that they cover at least what they cover here.

use super::step::Marks;
use super::windows::Windows;
use crate::engine::cell::Cell;
use crate::engine::cell_set::CellSet;
use crate::engine::mirror::Mirror;

/// For a window that the opponent cannot fill, however many marks it has there.
const NO_MARGIN: u8 = u8::MAX;

#[derive(Clone)]
pub struct Zone {
    /// The empty cells that the prover needs.
    cells: CellSet,
    /// For each window, how many more of the opponent's marks might fill it in time. It is at least 1.
    margins: Box<[u8]>,
}

impl Zone {
    /// With no margins.
    pub fn of_cells(windows: &Windows, cells: CellSet) -> Self {
        Self { cells, margins: vec![NO_MARGIN; windows.count()].into() }
    }

    /// For a move that wins at once. There is none in renju, or if the opponent has filled a window without winning.
    pub fn of_win(windows: &Windows, marks: &Marks, win: Cell) -> Option<Self> {
        let rules = Some(windows.rules).filter(|rules| !rules.has_fouls())?;
        let margins = vec![rules.to_win() as u8; windows.count()].into();
        let mut zone = Self { cells: CellSet::default(), margins };
        marks.own.iter().chain([&win]).for_each(|&cell| zone.block(windows, cell));
        zone.cells.set(win, true);
        if rules.can_shut_runs() {
            zone.cells.extend(marks.open_ends(rules, win));
        }
        marks.opponent.iter().try_for_each(|&cell| zone.concede(windows, cell)).map(|()| zone)
    }

    /// For the position before a move of the prover's.
    pub fn before(mut self, cell: Cell) -> Self {
        self.cells.set(cell, true);
        self
    }

    pub fn merge(&mut self, other: &Self) {
        self.cells = self.cells.union(&other.cells);
        self.margins.iter_mut().zip(&other.margins).for_each(|(own, &other)| *own = other.min(*own));
    }

    /// The cells on which it allows no extra mark of the opponent's.
    pub fn barred(&self, windows: &Windows) -> CellSet {
        let tight = self.margins.iter().enumerate().filter(|&(_, &margin)| margin == 1);
        let mut barred = self.cells;
        tight.for_each(|(window, _)| barred.extend(windows.cells_of(window).iter().copied()));
        barred
    }

    /// Those of the `replies` that it covers, and what is left of it once any one of them is played.
    pub fn cover(&self, windows: &Windows, replies: &CellSet) -> Option<(CellSet, Self)> {
        let covered = Some(replies.without(&self.cells))
            .filter(|rest| !rest.is_empty())?
            .without(&self.barred(windows));
        let mut rest = (!covered.is_empty()).then(|| self.clone())?;
        for (cells, margin) in windows.iter().zip(&mut rest.margins) {
            *margin -= u8::from(*margin != NO_MARGIN && cells.iter().any(|&cell| covered.contains(cell)));
        }
        Some((covered, rest))
    }

    /// What is left of the zone of a proof for `proven`, in a position with the marks `actual`, if the proof holds
    /// there. The prover must have all the marks that it had, and may have more only under a monotone rule.
    pub fn carried_to(&self, windows: &Windows, proven: &Marks, actual: &Marks) -> Option<Self> {
        if actual.opponent.iter().any(|&cell| self.cells.contains(cell)) {
            return None;
        }
        let mut zone = self.clone();
        actual
            .own
            .iter()
            .filter(|cell| !proven.own.contains(cell))
            .for_each(|&cell| zone.block(windows, cell));
        let mut extra = actual.opponent.iter().filter(|cell| !proven.opponent.contains(cell));
        extra.try_for_each(|&cell| zone.concede(windows, cell)).map(|()| zone)
    }

    /// The zone whose image in a mirror this is.
    pub fn mirrored_back(self, windows: &Windows, mirror: Mirror) -> Self {
        if mirror == Mirror::default() {
            return self;
        }
        Self {
            cells: self.cells.iter().map(|cell| mirror.inverse().apply(windows.rules, cell)).collect(),
            margins: windows.images(mirror).map(|image| self.margins[image]).collect(),
        }
    }

    /// Counts a mark of the prover's.
    fn block(&mut self, windows: &Windows, cell: Cell) {
        self.cells.set(cell, false);
        windows.through(cell).for_each(|window| self.margins[window] = NO_MARGIN);
    }

    /// Counts a mark of the opponent's, and fails if that uses up a margin.
    fn concede(&mut self, windows: &Windows, cell: Cell) -> Option<()> {
        for window in windows.through(cell) {
            match &mut self.margins[window] {
                1 => return None,
                &mut NO_MARGIN => {}
                margin => *margin -= 1,
            }
        }
        Some(())
    }
}
