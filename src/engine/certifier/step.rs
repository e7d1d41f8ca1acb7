//! A strategy, as a graph of the steps that a certificate has.

use std::sync::Arc;

use crate::engine::cell::Cell;
use crate::engine::cell_set::CellSet;
use crate::engine::mirror::Mirror;
use crate::engine::patterns::Board;
use crate::engine::side::Side;
use crate::game::{Direction, Mark, Rules, Setup};

pub enum Step {
    /// A move that wins at once.
    Win(Cell),
    Move(Cell, Box<Step>),
    Replies(Box<[Answer]>),
    /// A lemma, where it was proven. It is written out here, unless it is used elsewhere too.
    Lemma(Arc<Lemma>),
    /// A lemma that fits the position's image in a mirror.
    Use(Arc<Lemma>, Mirror),
    Pairing(Box<[[Cell; 2]]>),
    Potential,
}

/// The answer to a reply.
pub struct Answer {
    /// There is none for a pass.
    pub reply: Option<Cell>,
    pub step: Step,
    /// The other replies that it serves for. A pass leaves this out, and serves for all that are left.
    #[cfg_attr(not(feature = "training"), allow(dead_code, reason = "only the book's writer reads it"))]
    pub covered: Option<Box<CellSet>>,
}

/// A position with the prover to move, and its step.
pub struct Lemma {
    pub marks: Marks,
    pub step: Step,
}

/// The cells that the prover holds, and those that its opponent does.
#[derive(Clone)]
pub struct Marks {
    pub own: Box<[Cell]>,
    pub opponent: Box<[Cell]>,
}

impl Marks {
    pub fn on(board: &Board, prover: Side) -> Self {
        Self { own: board.marks_of(prover).collect(), opponent: board.marks_of(!prover).collect() }
    }

    pub fn count(&self) -> usize {
        self.own.len() + self.opponent.len()
    }

    /// Splits moves into those that come first of their kind, and those that a symmetry of the position makes the same
    /// as an earlier one.
    pub fn set_images_apart(&self, rules: Rules, moves: impl IntoIterator<Item = Cell>) -> [Vec<Cell>; 2] {
        let keeps = |mirror: Mirror, cells: &[Cell]| {
            cells.iter().all(|&cell| cells.contains(&mirror.apply(rules, cell)))
        };
        let symmetries: Vec<_> = Mirror::all(rules)
            .filter(|&mirror| keeps(mirror, &self.own) && keeps(mirror, &self.opponent))
            .collect();
        let mut images = CellSet::default();
        let (first, repeated) = moves.into_iter().partition(|&cell| {
            let is_new = !images.contains(cell);
            images.extend(symmetries.iter().map(|mirror| mirror.apply(rules, cell)));
            is_new
        });
        [first, repeated]
    }

    /// The empty cells just past each run that the prover would make long enough to win, by taking a cell.
    pub fn open_ends(&self, rules: Rules, cell: Cell) -> impl Iterator<Item = Cell> {
        let end_of = move |direction, sign: isize| {
            let at = |steps: isize| {
                rules
                    .step(cell.number(rules), direction, sign * steps)
                    .map(|number| Cell::from_number(rules, number))
            };
            let marks =
                (1..).take_while(|&steps| at(steps).is_some_and(|cell| self.own.contains(&cell))).count();
            (marks, at(marks as isize + 1))
        };
        let runs =
            Direction::ALL.into_iter().map(move |direction| [-1, 1].map(|sign| end_of(direction, sign)));
        let long = runs.filter(move |[before, after]| before.0 + 1 + after.0 >= rules.to_win());
        long.flatten().filter_map(|(_, end)| end).filter(|end| !self.opponent.contains(end))
    }

    /// As a set-up in which the prover has this mark, and `turn` is to move.
    pub fn to_setup(&self, rules: Rules, prover: Mark, turn: Mark) -> Setup {
        let mut setup = Setup::new(rules, turn);
        for (cells, mark) in [(&self.own, prover), (&self.opponent, prover.other())] {
            for cell in cells {
                setup.set(cell.number(rules), Some(mark)).expect("the cell is on the board");
            }
        }
        setup
    }

    pub fn mirrored(&self, rules: Rules, mirror: Mirror) -> Self {
        let image = |cells: &[Cell]| cells.iter().map(|&cell| mirror.apply(rules, cell)).collect();
        Self { own: image(&self.own), opponent: image(&self.opponent) }
    }
}
