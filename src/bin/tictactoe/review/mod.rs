//! `tictactoe review`: a filter from games to their mistakes.

mod batch;
mod effort;
mod entry;
mod json;
mod progress;
mod reviewed;
mod sgf;
mod summary;
mod swap2;
mod text;
mod words;
mod workers;

use std::cell::RefCell;
use std::ffi::{OsStr, OsString};
use std::io;
use std::path::Path;
use std::process::ExitCode;

use clap::builder::{NonEmptyStringValueParser, PossibleValuesParser};
use tic_tac_toe::{Loss, Match, Record, RecordFormat, record_losses};

use self::batch::{Batch, Form};
use self::entry::Entry;
use self::workers::Workers;
use crate::positions::Positions;
use crate::record_files::{Messages, RecordFiles, STANDARD_INPUT, file_name};
use crate::trimmed::Trimmed;

#[derive(clap::Args)]
pub struct Options {
    /// Positions such as 3x3x3:b2,a1, or files as convert reads them. With none, each line of standard input is
    /// a position
    #[arg(value_name = "POSITION|FILE")]
    arguments: Vec<OsString>,
    /// Review only this player's games, from their side. A surname or a first name will do, if only one player has it
    #[arg(long, value_name = "NAME", value_parser = Trimmed(NonEmptyStringValueParser::new()))]
    player: Option<String>,
    /// Print the totals, and a row for each game with its result, deciding move and kind of mistake
    #[arg(long)]
    summary: bool,
    /// Print the games with the coach's comments, and its lines as variations
    #[arg(long, value_name = "FORMAT", ignore_case = true, conflicts_with_all = ["summary", "json"])]
    #[arg(value_parser = Trimmed(PossibleValuesParser::new(["sgf"])))]
    to: Option<String>,
    /// Print one line of JSON for each game, or with --summary one for them all
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    workers: Workers,
    #[command(flatten)]
    files: RecordFiles,
}

pub fn run(options: &Options) -> io::Result<ExitCode> {
    let batch = RefCell::new(Batch::new(options.form(), options.player.as_deref(), &options.workers));
    let mut positions = Positions::new(options.json);
    // A program that writes a position may wait for its review, so a position does not wait for other games.
    let answer = |contest: &Match| {
        batch.borrow_mut().add(Entry::of_position(contest))?;
        batch.borrow_mut().flush()
    };
    if options.arguments.is_empty() {
        positions.answer_input(&answer)?;
    }
    let mut is_whole = true;
    for (number, argument) in (1..).zip(&options.arguments) {
        if names_file(argument) {
            is_whole &= options.read(Path::new(argument), &mut batch.borrow_mut())?;
        } else {
            batch.borrow_mut().flush()?;
            positions.answer_argument(number, argument, &answer)?;
        }
    }
    batch.into_inner().finish()?;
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
    fn form(&self) -> Form {
        match (self.summary, self.json) {
            _ if self.to.is_some() => Form::Sgf,
            (true, true) => Form::SummaryJson,
            (true, false) => Form::SummaryText,
            (false, true) => Form::Json,
            (false, false) => Form::Text,
        }
    }

    /// Adds a file's games to the batch. The answer is whether they can all be judged, with nothing lost.
    fn read(&self, path: &Path, batch: &mut Batch) -> io::Result<bool> {
        let is_written = self.form() == Form::Sgf;
        self.files.for_each_game(path, |record, messages| {
            let can_be_judged = can_be_judged(record, messages)?;
            // SGF keeps a game that cannot be judged, so that the output can take the input's place.
            if can_be_judged || is_written {
                batch.add(Entry::of_record(record, file_name(path))?)?;
            }
            Ok((!is_written || keeps_text(record, messages)?) && can_be_judged)
        })
    }
}

fn can_be_judged(record: &Record, messages: &Messages) -> io::Result<bool> {
    if record.tree.rules().require_known().is_ok() {
        return Ok(true);
    }
    let message = format!("game {} is not reviewed, because its rule is not supported", record.number);
    messages.error(message).map(|()| false)
}

/// Whether SGF keeps all the record's text. It leaves out what could not be decoded.
fn keeps_text(record: &Record, messages: &mut Messages) -> io::Result<bool> {
    if !record_losses(record, RecordFormat::Sgf).contains(&Loss::UndecodedText) {
        return Ok(true);
    }
    messages.notice_once(format!("the output leaves out {}", Loss::UndecodedText)).map(|()| false)
}
