//! The prover's turn: finds a move, and proves it. The cheapest ways to find one come first.
//!
//! A move need not be proven beforehand. With zones, playing out the replies to a quiet move costs the builder far less
//! than it costs the engine, so a good *guess* is soon borne out. A poor one leads to guess after guess, and to a proof many
//! times as large. So only a few may follow each other, and then an earlier one is taken back.

use super::builder::{Builder, Path};
use super::job::lock;
use super::proof::{Failure, Proof};
use crate::engine::budget::Budget;
use crate::engine::cell::Cell;
use crate::engine::patterns::ThreatStatus;

/// The nodes for a win by threats alone, for one with a quiet move or two, and for the whole playing search.
const THREAT_NODES: u64 = 3_000;
const PROVER_NODES: u64 = 100_000;
const ANALYSIS_NODES: u64 = 2_000_000;
/// The nodes for each round of a guess, and the most moves that are tried from it.
const GUESS_NODES: u64 = 500_000;
const MOST_TRIES: usize = 3;
/// A position with this share of the job gets more nodes for its guess. If every move fails, it tries them again, and
/// allows more guesses after them.
const LARGE_SHARE: f64 = 0.002;
const LARGE_GUESS_NODES: u64 = 8_000_000;
const GUESSES_AFTER: [u32; 3] = [2, 4, 8];

/// A proof, or none if another move may yet give one.
type Attempt = Result<Option<Proof>, Failure>;

/// A way to find a move.
#[derive(Clone, Copy)]
enum Way {
    Solver,
    Threats,
    Simulation,
    Prover,
    Analysis,
    Guess,
}

/// One turn of the prover's.
struct Turn<'a, 'b, 'c> {
    builder: &'a mut Builder<'b>,
    budget: &'a mut Budget<'c>,
    path: Path,
}

impl Builder<'_> {
    /// The prover is to move, and cannot win at once.
    pub(super) fn prover_turn(&mut self, path: Path, budget: &mut Budget) -> Result<Proof, Failure> {
        let status = self.board.threat_status();
        let mut turn = Turn { builder: self, budget, path };
        let attempt = match status {
            ThreatStatus::Win { cell, .. } => turn.play(cell, path),
            ThreatStatus::Loss { .. } => Ok(None),
            ThreatStatus::MustBlock(cell) => turn.block(cell),
            ThreatStatus::MustChooseBlock(cells) => turn.first_of(cells, |turn, cell| turn.play(cell, path)),
            // A certificate has no step for a pass of the prover's.
            _ if turn.builder.board.must_pass() => Ok(None),
            ThreatStatus::MustDefend | ThreatStatus::Quiet => turn.choose(),
        };
        attempt?.ok_or(Failure::NotFound)
    }
}

impl Turn<'_, '_, '_> {
    fn choose(&mut self) -> Attempt {
        let (job, board) = (self.builder.job, &self.builder.board);
        let ways: &[Way] = if job.goal.is_for_solver(board.rules()) {
            &[Way::Solver]
        } else if self.path.is_optional {
            &[Way::Threats, Way::Simulation, Way::Prover]
        } else {
            &[Way::Threats, Way::Simulation, Way::Prover, Way::Analysis, Way::Guess]
        };
        let recalled = lock(job.journal).recall(board.key());
        match recalled {
            Some(None) if self.path.is_optional => return Ok(None),
            Some(Some(cell)) if board.is_legal(cell) => {
                if let proof @ Some(_) = self.play(cell, self.sure_path())? {
                    return Ok(proof);
                }
            }
            _ => {}
        }
        let proof = self.first_of(ways.iter().copied(), Self::try_way)?;
        if proof.is_none() {
            self.record(None)?;
        }
        Ok(proof)
    }

    fn try_way(&mut self, way: Way) -> Attempt {
        let Builder { job, board, guide, .. } = self.builder;
        let proven = match way {
            Way::Solver => guide.solve(board, job.goal, self.budget)?,
            Way::Threats => guide.attack(board, self.budget).prove(THREAT_NODES),
            Way::Simulation => return self.simulate(),
            Way::Prover => guide.attack(board, self.budget).prove(PROVER_NODES),
            Way::Analysis => guide.attack(board, self.budget).analyse(ANALYSIS_NODES),
            Way::Guess => return self.guess(),
        };
        let Some(cell) = proven else { return Ok(None) };
        self.record(Some(cell))?;
        self.play(cell, self.sure_path())
    }

    /// The move of a proof for much the same position. It is given up at the first real difficulty, unless
    /// much is at stake.
    fn simulate(&mut self) -> Attempt {
        let Builder { job, board, .. } = &*self.builder;
        let found = job.lemmas().familiar_move(board.rules(), &self.builder.marks());
        let Some(cell) = found.filter(|&cell| board.is_legal(cell)) else { return Ok(None) };
        let path = if self.path.share >= LARGE_SHARE {
            Path { guesses: 1, ..self.path }
        } else {
            Path { is_optional: true, ..self.path }
        };
        let proof = self.play(cell, path)?;
        if proof.is_some() {
            self.record(Some(cell))?;
        }
        Ok(proof)
    }

    fn guess(&mut self) -> Attempt {
        let (nodes, allowances) = match self.path.guesses.checked_sub(1) {
            _ if self.path.share >= LARGE_SHARE => (LARGE_GUESS_NODES, GUESSES_AFTER.to_vec()),
            Some(left) => (GUESS_NODES, vec![left]),
            None => return Ok(None),
        };
        let moves = self.builder.guide.attack(&self.builder.board, self.budget).guess(nodes);
        self.first_of(allowances, |turn, guesses| {
            turn.first_of(moves.iter().take(MOST_TRIES), |turn, &cell| {
                turn.record(Some(cell))?;
                turn.play(cell, Path { guesses, ..turn.path })
            })
        })
    }

    /// After a move that is known to win. Parts of that proof may have been forgotten, and have to be guessed.
    fn sure_path(&self) -> Path {
        Path { guesses: self.path.guesses.max(GUESSES_AFTER[0]), ..self.path }
    }

    fn block(&mut self, cell: Cell) -> Attempt {
        self.builder.blocks.push(cell);
        let attempt = self.play(cell, self.path);
        self.builder.blocks.pop();
        attempt
    }

    fn play(&mut self, cell: Cell, path: Path) -> Attempt {
        match self.builder.after(Some(cell), path, self.budget) {
            Ok(proof) => Ok(Some(proof.before(cell))),
            Err(Failure::NotFound) => Ok(None),
            Err(failure) => Err(failure),
        }
    }

    fn first_of<T>(
        &mut self,
        options: impl IntoIterator<Item = T>,
        mut attempt: impl FnMut(&mut Self, T) -> Attempt,
    ) -> Attempt {
        options.into_iter().find_map(|option| attempt(self, option).transpose()).transpose()
    }

    /// Notes a choice in the journal. It fails if the budget has run out, since a search that was cut short may have
    /// found anything.
    fn record(&mut self, cell: Option<Cell>) -> Result<(), Failure> {
        if self.budget.is_exhausted() {
            return Err(Failure::Exhausted);
        }
        lock(self.builder.job.journal).record(self.builder.board.key(), cell);
        Ok(())
    }
}
