//! The progress bars of reviews. They go to standard error, and only if that is a terminal.

use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};
use tic_tac_toe::Review;

use super::entry::Entry;

/// The bar of one game. It clears itself when it is dropped.
pub struct Progress(ProgressBar);

impl Progress {
    /// The game is at that `place`, from 0, among so many `games`.
    pub fn start(bars: &MultiProgress, entry: &Entry, place: usize, games: usize) -> Self {
        let title =
            if entry.file.is_some() { format!("Game {}", entry.record.number) } else { "Reviewing".into() };
        let among = if games > 1 { format!(" ({} of {games})", place + 1) } else { String::new() };
        let style = ProgressStyle::with_template("{prefix} {wide_bar} {pos}/{len} positions{msg}");
        let bar = ProgressBar::new(entry.contest.game().ply() as u64 + 1)
            .with_style(style.expect("the template is sound"))
            .with_prefix(title + &among)
            .with_finish(ProgressFinish::AndClear);
        let bar = bars.add(bar);
        bar.tick();
        Self(bar)
    }

    pub fn show(&self, so_far: &Review) {
        self.0.set_position(so_far.explanations.iter().flatten().count() as u64);
        if so_far.is_checking {
            self.0.set_message(", still checking");
        }
    }
}
