//! A step that holds, with what is known of it.

use super::step::{Marks, Step};
use super::windows::Windows;
use super::zone::Zone;
use crate::engine::budget::Exhausted;
use crate::engine::cell::Cell;
use crate::engine::cell_set::CellSet;
pub use crate::engine::solver::Goal;
use crate::engine::solver::Solver;
use crate::game::Rules;

impl Goal {
    /// Whether the solver is the one to ask, and not the playing search. Its wins are far from the quickest, so it is
    /// asked for one only on a board that it always takes.
    pub(super) fn is_for_solver(self, rules: Rules) -> bool {
        self == Self::AvoidLoss || Solver::takes_all_of(rules)
    }
}

/// Why there is no proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The search found no way to the goal. There may be one all the same.
    NotFound,
    /// The budget ran out, or the caller asked to stop.
    Exhausted,
    /// It has more steps than may be held in memory.
    TooLarge,
}

impl From<Exhausted> for Failure {
    fn from(_: Exhausted) -> Self {
        Self::Exhausted
    }
}

pub struct Proof {
    pub step: Step,
    pub zone: Option<Zone>,
    /// The steps that were made for it. A lemma that it uses counts as one.
    pub size: u64,
}

impl Proof {
    pub fn of_win(windows: &Windows, marks: &Marks, cell: Cell) -> Self {
        Self { step: Step::Win(cell), zone: Zone::of_win(windows, marks, cell), size: 1 }
    }

    /// The pairs must stop the opponent. They give a zone only if they also lie in the windows that its
    /// overlines have spoiled.
    pub fn of_pairing(windows: &Windows, marks: &Marks, pairs: Vec<[Cell; 2]>) -> Self {
        let is_paired =
            |cells: &[Cell]| pairs.iter().any(|pair| pair.iter().all(|cell| cells.contains(cell)));
        let has_zone = windows.rules.is_monotone() || open_windows(windows, marks).all(is_paired);
        let zone = has_zone.then(|| Zone::of_cells(windows, pairs.iter().flatten().copied().collect()));
        Self { step: Step::Pairing(pairs.into()), zone, size: 1 }
    }

    /// If the opponent's potential is too low, even with the windows that its overlines have spoiled.
    pub fn of_potential(windows: &Windows, marks: &Marks) -> Option<Self> {
        let held: CellSet = marks.opponent.iter().copied().collect();
        let weight = |cells: &[Cell]| 1_u64 << cells.iter().filter(|&&cell| held.contains(cell)).count();
        (open_windows(windows, marks).map(weight).sum::<u64>() < 1 << (windows.rules.to_win() - 1)).then(
            || {
                let cells: CellSet = open_windows(windows, marks).flatten().copied().collect();
                Self {
                    step: Step::Potential,
                    zone: Some(Zone::of_cells(windows, cells.without(&held))),
                    size: 1,
                }
            },
        )
    }

    /// For the position before a move of the prover's.
    pub fn before(self, cell: Cell) -> Self {
        let zone = self.zone.map(|zone| zone.before(cell));
        Self { step: Step::Move(cell, Box::new(self.step)), zone, size: self.size + 1 }
    }
}

fn open_windows<'a>(windows: &'a Windows, marks: &Marks) -> impl Iterator<Item = &'a [Cell]> + use<'a> {
    let own: CellSet = marks.own.iter().copied().collect();
    windows.iter().filter(move |cells| !cells.iter().any(|&cell| own.contains(cell)))
}
