//! Turns what the engine finds into a strategy that can be written out and checked. `docs/certificates.md` has the format.
//!
//! The searches keep their proofs in a lossy table, and take shortcuts that a checker would have to trust. So here they
//! only [suggest](guide) the prover's moves, and the [builder] plays out every reply that a [zone] does not cover.

mod attack;
mod builder;
mod guide;
mod job;
mod journal;
mod lemmas;
mod opponent_turn;
mod proof;
mod prover_turn;
mod replies;
pub(super) mod step;
mod strategy;
mod windows;
mod zone;

use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Duration;

use builder::{Builder, Path, STACK_BYTES};
use guide::Guide;
pub use job::Tally;
use job::{Job, Pool};
pub use journal::Journal;
use proof::Proof;
pub use proof::{Failure, Goal};
pub use strategy::Strategy;
use windows::Windows;

use super::budget::Budget;
use super::patterns::Board;
use super::table::TranspositionTable;
use crate::game::{Game, Mark};

/// How often the calling thread looks at its budget while other threads work.
const WATCH_INTERVAL: Duration = Duration::from_millis(20);

pub struct Certifier<'a> {
    /// In progress, under a known rule.
    pub game: &'a Game,
    /// WebAssembly has one, whatever this says.
    pub threads: usize,
    pub journal: &'a Mutex<Journal>,
    pub tally: &'a Tally,
}

impl Certifier<'_> {
    /// How the `prover` reaches a goal. That is a `share` of the tally's whole.
    pub fn strategy(
        &self,
        prover: Mark,
        goal: Goal,
        share: f64,
        budget: &mut Budget,
    ) -> Result<Strategy, Failure> {
        let &Self { game, threads, journal, tally } = self;
        let (windows, lemmas) = (Windows::new(game.rules()), Default::default());
        let job = Job { windows, prover: game.side_of(prover), goal, lemmas, journal, tally, pool: None };
        let mut board = Board::new(game.rules());
        board.set_position(game);
        let path = Path { share, ..Path::default() };
        let proof = if cfg!(target_arch = "wasm32") || threads == 1 {
            let guide = Guide::new(TranspositionTable::new());
            budget.without_results(|budget| Builder::new(&job, board, guide).prove(path, budget))
        } else {
            build_together(job, board, threads, path, budget)
        };
        Ok(Strategy::new(game.rules(), prover, proof?.step))
    }
}

/// Other threads do all the work, so that this one is always free to report, and to stop them.
fn build_together(
    job: Job,
    board: Box<Board>,
    threads: usize,
    path: Path,
    budget: &mut Budget,
) -> Result<Proof, Failure> {
    let mut table = TranspositionTable::new();
    table.reserve(usize::MAX);
    budget.with_crew(|budget, crew| {
        let guide = Guide::new(table.share());
        let pool =
            Pool { crew: crew.clone(), table, idle: (threads as i64 - 1).into(), guides: Mutex::default() };
        let (job, (sender, result)) = (&Job { pool: Some(pool), ..job }, mpsc::channel());
        thread::scope(|scope| {
            let _dismissal = crew.dismiss_on_drop();
            let build = move || {
                _ = sender
                    .send(Builder::new(job, board, guide).prove(path, &mut Budget::of_helper(crew.clone())));
            };
            thread::Builder::new()
                .stack_size(STACK_BYTES)
                .spawn_scoped(scope, build)
                .expect("a thread can be started");
            loop {
                match result.recv_timeout(WATCH_INTERVAL) {
                    Ok(proof) => return proof,
                    Err(mpsc::RecvTimeoutError::Timeout) if !budget.is_exhausted() => {}
                    Err(_) => return Err(Failure::Exhausted),
                }
            }
        })
    })
}
