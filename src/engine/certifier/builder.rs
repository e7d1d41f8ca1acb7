//! Builds a strategy, depth first: a move of the prover's, and then an answer to every reply that no zone covers.

use super::guide::Guide;
use super::job::Job;
use super::proof::{Failure, Goal, Proof};
use super::step::Marks;
use crate::engine::budget::Budget;
use crate::engine::cell::Cell;
use crate::engine::patterns::Board;

/// A strategy is as deep as the game is long, and the searches recurse below it.
pub const STACK_BYTES: usize = 16 << 20;

/// One thread's part in a job.
pub struct Builder<'a> {
    pub(super) job: &'a Job<'a>,
    pub(super) board: Box<Board>,
    pub(super) guide: Guide,
    /// The prover's moves on the way here that only stopped a four.
    pub(super) blocks: Vec<Cell>,
}

/// What the way to a position means for the work on it.
#[derive(Clone, Copy, Default)]
pub struct Path {
    /// Its share of the whole job. A proof of it counts all of that as finished, and a failure none.
    pub share: f64,
    /// Whether the job can do without it, as after a pass. A hard one is then soon given up.
    pub is_optional: bool,
    /// How many more of the prover's moves may be guessed.
    pub guesses: u32,
}

impl<'a> Builder<'a> {
    pub fn new(job: &'a Job<'a>, board: Box<Board>, guide: Guide) -> Self {
        Self { job, board, guide, blocks: Vec::new() }
    }

    /// For the position on the board, whoever is to move.
    pub fn prove(&mut self, path: Path, budget: &mut Budget) -> Result<Proof, Failure> {
        budget.count_node()?;
        self.job.tally.count_step()?;
        let is_own_turn = self.board.side_to_move() == self.job.prover;
        let known = if is_own_turn { self.win_or_lemma() } else { self.blockade(budget)? };
        match known {
            Some(proof) => {
                self.job.tally.finish(path.share);
                Ok(proof)
            }
            None if self.board.is_full() => Err(Failure::NotFound),
            None if is_own_turn => {
                let (proof, marks) = (self.prover_turn(path, budget)?, self.marks());
                Ok(self.job.lemmas.write().expect("no thread has panicked").add(
                    &self.job.windows,
                    marks,
                    proof,
                ))
            }
            None => self.opponent_turn(path, budget),
        }
    }

    /// After either side's move or pass.
    pub(super) fn after(
        &mut self,
        played: Option<Cell>,
        path: Path,
        budget: &mut Budget,
    ) -> Result<Proof, Failure> {
        match played {
            Some(cell) => self.board.play(cell),
            None => self.board.pass(),
        }
        let proof = self.prove(path, budget);
        self.board.undo();
        proof
    }

    pub(super) fn marks(&self) -> Marks {
        Marks::on(&self.board, self.job.prover)
    }

    /// The prover is to move.
    fn win_or_lemma(&self) -> Option<Proof> {
        let (windows, marks) = (&self.job.windows, self.marks());
        if let Some(five) = self.board.own_threats().fives.first() {
            Some(Proof::of_win(windows, &marks, five))
        } else if self.board.is_full() && self.job.goal == Goal::AvoidLoss {
            Some(Proof::of_pairing(windows, &marks, Vec::new()))
        } else {
            self.job.lemmas().find(windows, &marks, &self.blocks)
        }
    }

    /// The opponent is to move. A proof that it can fill no window, with no search.
    fn blockade(&mut self, budget: &mut Budget) -> Result<Option<Proof>, Failure> {
        if !self.board.own_threats().fives.is_empty() {
            return Err(Failure::NotFound);
        } else if self.job.goal == Goal::Win {
            return Ok(None);
        }
        let (windows, marks) = (&self.job.windows, self.marks());
        // A pairing has the smaller zone.
        match self.guide.pairing(&self.board, budget) {
            Ok(Some(pairs)) => Ok(Some(Proof::of_pairing(windows, &marks, pairs))),
            _ if let Some(proof) = Proof::of_potential(windows, &marks) => Ok(Some(proof)),
            unpaired => unpaired.and(Ok(None)),
        }
    }
}
