//! What the threads that build one strategy share.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicI64, AtomicU64};
use std::sync::{Mutex, MutexGuard, RwLock, RwLockReadGuard};

use super::guide::Guide;
use super::journal::Journal;
use super::lemmas::Lemmas;
use super::proof::{Failure, Goal};
use super::windows::Windows;
use crate::engine::crew::Crew;
use crate::engine::side::Side;
use crate::engine::table::TranspositionTable;

/// The most steps that are made for one certificate. Each takes some 100 bytes.
pub const MOST_STEPS: u64 = if cfg!(target_arch = "wasm32") { 4_000_000 } else { 60_000_000 };
/// The whole job, in the units that its parts are added up in.
const WHOLE: f64 = 1e15;

pub struct Job<'a> {
    pub windows: Windows,
    pub prover: Side,
    pub goal: Goal,
    pub lemmas: RwLock<Lemmas>,
    pub journal: &'a Mutex<Journal>,
    pub tally: &'a Tally,
    /// There is none if one thread does it all.
    pub pool: Option<Pool>,
}

impl Job<'_> {
    pub fn lemmas(&self) -> RwLockReadGuard<'_, Lemmas> {
        self.lemmas.read().expect("no thread has panicked")
    }
}

/// The means to start another thread.
pub struct Pool {
    pub crew: Crew,
    pub table: TranspositionTable,
    /// How many more threads may be at work. One that waits for another is not.
    pub idle: AtomicI64,
    /// Those of the threads that have ended.
    pub guides: Mutex<Vec<Guide>>,
}

impl Pool {
    /// A guide for a new thread, if one may be started.
    pub fn recruit(&self) -> Option<Guide> {
        self.idle.fetch_update(Relaxed, Relaxed, |idle| (idle > 0).then(|| idle - 1)).ok()?;
        Some(lock(&self.guides).pop().unwrap_or_else(|| Guide::new(self.table.share())))
    }

    pub fn retire(&self, guide: Guide) {
        lock(&self.guides).push(guide);
        self.idle.fetch_add(1, Relaxed);
    }

    /// Lets another thread work while this one waits.
    pub fn while_idle<T>(&self, wait: impl FnOnce() -> T) -> T {
        self.idle.fetch_add(1, Relaxed);
        let result = wait();
        self.idle.fetch_sub(1, Relaxed);
        result
    }
}

/// How far a certificate has got.
#[derive(Default)]
pub struct Tally {
    steps: AtomicU64,
    finished: AtomicI64,
}

impl Tally {
    /// The steps that have been made, including any that came to nothing.
    pub fn steps(&self) -> u64 {
        self.steps.load(Relaxed)
    }

    /// From 0 to 1. The replies to a move count alike, however hard they are.
    pub fn finished(&self) -> f64 {
        (self.finished.load(Relaxed) as f64 / WHOLE).clamp(0.0, 1.0)
    }

    pub(super) fn count_step(&self) -> Result<(), Failure> {
        if self.steps.fetch_add(1, Relaxed) < MOST_STEPS { Ok(()) } else { Err(Failure::TooLarge) }
    }

    /// A negative `share` takes back what came to nothing.
    pub(super) fn finish(&self, share: f64) {
        self.finished.fetch_add((share * WHOLE) as i64, Relaxed);
    }
}

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("no thread has panicked")
}
