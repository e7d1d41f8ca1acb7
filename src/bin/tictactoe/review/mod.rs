//! `tictactoe review`: a filter from games to their mistakes.

mod effort;
mod json;
mod progress;
mod reviewed;
mod swap2;
mod text;

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use tic_tac_toe::{Limits, Match, Record, RecordFormat, Review, ReviewOptions};

use self::effort::{DEFAULT_MILLISECONDS, PATIENCE};
use self::progress::Progress;
use self::reviewed::Reviewed;
use crate::look::{FirstRow, Look};
use crate::output::{print_json, stdout};
use crate::positions::{Positions, milliseconds};
use crate::record_files::{Messages, RecordFiles, STANDARD_INPUT};
use crate::threads::Threads;

#[derive(clap::Args)]
pub struct Options {
    /// Positions such as 3x3x3:b2,a1, or files as convert reads them. With none, each line of standard input is
    /// a position
    #[arg(value_name = "POSITION|FILE")]
    arguments: Vec<OsString>,
    /// Milliseconds for each position of a game, at most 3,600,000
    #[arg(long, value_name = "MS", allow_negative_numbers = true)]
    #[arg(default_value_t = DEFAULT_MILLISECONDS, value_parser = milliseconds())]
    time: u64,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    files: RecordFiles,
    /// Print one line of JSON for each game
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> io::Result<ExitCode> {
    let mut positions = Positions::new(options.json);
    let answer = |contest: &Match| options.review_position(contest);
    if options.arguments.is_empty() {
        positions.answer_input(&answer)?;
    }
    let mut is_whole = true;
    for (number, argument) in (1..).zip(&options.arguments) {
        if names_file(argument) {
            let take = |record: &Record, messages: &mut Messages| options.review_record(record, messages);
            is_whole &= options.files.for_each_game(Path::new(argument), take)?;
        } else {
            positions.answer_argument(number, argument, &answer)?;
        }
    }
    Ok(if is_whole { positions.status() } else { ExitCode::FAILURE })
}

/// A position stays one even if a file has its name. No position has a dot or a slash, so such an argument is a
/// file even if it is missing.
fn names_file(argument: &OsStr) -> bool {
    let text = argument.to_string_lossy();
    text.parse::<Match>().is_err()
        && (text == STANDARD_INPUT || Path::new(argument).exists() || is_path_like(&text))
}

fn is_path_like(text: &str) -> bool {
    text.contains(['.', '/', '\\']) && !text.contains(':')
}

impl Options {
    fn review_position(&self, contest: &Match) -> io::Result<()> {
        let review = &self.review("Reviewing".into(), contest);
        let reviewed = Reviewed { contest, record: &contest.into(), is_from_file: false, review };
        self.print(reviewed, Look::of(contest.game()))
    }

    /// Whether the game could be judged.
    fn review_record(&self, record: &Record, messages: &Messages) -> io::Result<bool> {
        let game = record.game();
        if game.rules().require_known().is_err() {
            let message =
                format!("game {} is not reviewed, because its rule is not supported", record.number);
            return messages.error(message).map(|()| false);
        }
        let look = match record.format {
            RecordFormat::Position => Look::of(&game),
            _ if record.has_row_one_on_top() => Look::of(&game).with_first_row(FirstRow::Top),
            _ => Look::of(&game).with_first_row(FirstRow::Bottom),
        };
        let contest = &Match::new(game, record.opening()).map_err(io::Error::other)?;
        let review = &self.review(format!("Game {}", record.number), contest);
        self.print(Reviewed { contest, record, is_from_file: true, review }, look).map(|()| true)
    }

    fn review(&self, title: String, contest: &Match) -> Review {
        let bar = Progress::start(title, contest.game());
        let limits = Limits::default().with_time(Duration::from_millis(self.time));
        self.threads.analyser().review_match(
            contest,
            ReviewOptions::from(limits).with_patience(PATIENCE),
            |so_far| bar.show(so_far),
            tic_tac_toe::Progress::ignore,
        )
    }

    fn print(&self, reviewed: Reviewed, look: Look) -> io::Result<()> {
        if self.json {
            return print_json(&json::NamedReview::new(reviewed));
        }
        writeln!(stdout(), "{}", text::Report::new(reviewed, look))
    }
}
