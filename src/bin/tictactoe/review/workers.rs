//! Reviews games side by side, and hands the reviews over in order.

use std::collections::HashMap;
use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::mpsc;
use std::time::Duration;
use std::{io, thread};

use clap::value_parser;
use indicatif::MultiProgress;
use tic_tac_toe::{Limits, Review, ReviewOptions};

use super::effort::{DEFAULT_MILLISECONDS, PATIENCE};
use super::entry::Entry;
use super::progress::Progress;
use crate::positions::milliseconds;
use crate::threads::{self, Threads};
use crate::trimmed::Trimmed;

/// Up to so many games each get the whole patience. More share what those would have had.
const PATIENT_GAMES: u32 = 5;
/// However many games there are, each gets this much.
const LEAST_PATIENCE: u32 = 20;
/// Each game at a time has a table of its own, so the default stops here to bound the memory.
const MOST_DEFAULT_JOBS: usize = 8;
/// As much as the main thread has.
const STACK_BYTES: usize = 8 << 20;

#[derive(clap::Args)]
pub struct Workers {
    /// Milliseconds for each position of a game, at most 3,600,000
    #[arg(long, value_name = "MS", allow_negative_numbers = true)]
    #[arg(default_value_t = DEFAULT_MILLISECONDS, value_parser = milliseconds())]
    time: u64,
    /// How many times --time a game may go on checking its advice, at most 10,000 [default: 60, and down to 20
    /// with more than five games]
    #[arg(long, value_name = "TIMES", allow_negative_numbers = true)]
    #[arg(value_parser = Trimmed(value_parser!(u32).range(0..=10_000)))]
    patience: Option<u32>,
    #[command(flatten)]
    threads: Threads,
    /// How many games to review at a time, from 1 to 64 [default: as many as the cores allow, at most 8]
    #[arg(long, value_name = "COUNT", allow_negative_numbers = true, value_parser = threads::count())]
    jobs: Option<usize>,
}

impl Workers {
    /// If `take` fails, the reviews that are under way stop.
    pub fn review(
        &self,
        entries: &[Entry],
        mut take: impl FnMut(&Entry, &Review) -> io::Result<()>,
    ) -> io::Result<()> {
        let queue = &Queue {
            entries,
            options: self.options(entries.len()),
            threads: self.threads,
            bars: MultiProgress::new(),
            next: AtomicUsize::new(0),
            is_stopped: AtomicBool::new(false),
        };
        thread::scope(|scope| {
            let (sender, reviews) = mpsc::channel();
            let started = (0..self.jobs().min(entries.len())).try_for_each(|_| {
                let sender = sender.clone();
                let builder = thread::Builder::new().stack_size(STACK_BYTES);
                builder.spawn_scoped(scope, move || queue.work(&sender)).map(drop)
            });
            drop(sender);
            let outcome = started.and_then(|()| {
                in_order(reviews, |place, review| queue.bars.suspend(|| take(&entries[place], &review)))
            });
            queue.is_stopped.store(true, Relaxed);
            outcome
        })
    }

    fn options(&self, games: usize) -> ReviewOptions {
        let share = (PATIENCE * PATIENT_GAMES) as usize / games.max(1);
        let patience = self.patience.unwrap_or((share as u32).clamp(LEAST_PATIENCE, PATIENCE));
        ReviewOptions::from(Limits::default().with_time(Duration::from_millis(self.time)))
            .with_patience(patience)
    }

    fn jobs(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        self.jobs.unwrap_or_else(|| (cores() / self.threads.count).clamp(1, MOST_DEFAULT_JOBS))
    }
}

/// What the threads share.
struct Queue<'a> {
    entries: &'a [Entry],
    options: ReviewOptions,
    threads: Threads,
    bars: MultiProgress,
    /// The place of the first game that no thread has taken.
    next: AtomicUsize,
    is_stopped: AtomicBool,
}

impl Queue<'_> {
    /// Sends each review with its game's place, until no game is left or nobody listens.
    fn work(&self, reviews: &mpsc::Sender<(usize, Review)>) {
        loop {
            let place = self.next.fetch_add(1, Relaxed);
            if place >= self.entries.len() || reviews.send((place, self.review(place))).is_err() {
                return;
            }
        }
    }

    fn review(&self, place: usize) -> Review {
        let entry = &self.entries[place];
        let bar = Progress::start(&self.bars, entry, place, self.entries.len());
        self.threads.analyser().review_match(
            &entry.contest,
            self.options,
            |so_far| bar.show(so_far),
            |_| {
                if self.is_stopped.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            },
        )
    }
}

/// Hands over each review as soon as all those before it have come.
fn in_order(
    reviews: mpsc::Receiver<(usize, Review)>,
    mut take: impl FnMut(usize, Review) -> io::Result<()>,
) -> io::Result<()> {
    let (mut early, mut next) = (HashMap::new(), 0);
    for (place, review) in reviews {
        early.insert(place, review);
        while let Some(review) = early.remove(&next) {
            take(next, review)?;
            next += 1;
        }
    }
    Ok(())
}
