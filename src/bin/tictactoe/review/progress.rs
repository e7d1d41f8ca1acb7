//! The progress bar of a review. It goes to standard error, and only if that is a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tic_tac_toe::{Game, Review};

/// It clears itself when it is dropped.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn start(title: String, game: &Game) -> Self {
        let style = ProgressStyle::with_template("{prefix} {wide_bar} {pos}/{len} positions{msg}");
        let bar = ProgressBar::new(game.ply() as u64 + 1)
            .with_style(style.expect("the template is sound"))
            .with_prefix(title)
            .with_finish(ProgressFinish::AndClear);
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
