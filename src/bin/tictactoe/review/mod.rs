//! `tictactoe review`: a filter from games to their mistakes.

mod json;
mod text;

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use tic_tac_toe::review;

use crate::output::{print_json, stdout};
use crate::positions::{Positions, milliseconds};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    positions: Positions,
    /// Milliseconds for each position of a game, at most 3,600,000
    #[arg(long, value_name = "MS", allow_negative_numbers = true)]
    #[arg(default_value_t = 250, value_parser = milliseconds())]
    time: u64,
}

pub fn run(options: &Options) -> io::Result<ExitCode> {
    options.positions.answer_each(|game| {
        let review = review(game, Duration::from_millis(options.time), |_| {});
        if options.positions.json {
            print_json(&json::NamedReview::new(game, &review))
        } else {
            writeln!(stdout(), "{}", text::Report { game, review: &review })
        }
    })
}
