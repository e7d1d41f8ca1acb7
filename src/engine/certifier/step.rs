//! A strategy, as a graph of the steps that a certificate has.

use std::sync::Arc;

use crate::engine::cell::Cell;
use crate::engine::cell_set::CellSet;
use crate::engine::mirror::Mirror;
use crate::engine::patterns::Board;
use crate::engine::side::Side;
use crate::game::Rules;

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

    pub fn mirrored(&self, rules: Rules, mirror: Mirror) -> Self {
        let image = |cells: &[Cell]| cells.iter().map(|&cell| mirror.apply(rules, cell)).collect();
        Self { own: image(&self.own), opponent: image(&self.opponent) }
    }
}
