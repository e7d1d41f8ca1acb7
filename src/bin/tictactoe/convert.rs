//! `tictactoe convert`: a filter from game records to positions, or to another format.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use tic_tac_toe::{Game, Record, RecordFormat, write_record};

use crate::record_files::{Messages, RecordFiles, STANDARD_INPUT};
use crate::trimmed::Trimmed;

/// The board that move text is read on unless another is chosen.
const ASSUMED_BOARD: &str = "15x15x5";

#[derive(clap::Args)]
pub struct Options {
    /// Move text, PlayOK, psq, SGF, positions or links. - is standard input
    #[arg(value_name = "FILE", default_value = STANDARD_INPUT)]
    paths: Vec<PathBuf>,
    /// The format to print. psq and moves hold only five in a row with X starting
    #[arg(long, value_name = "FORMAT", default_value = "position", ignore_case = true)]
    #[arg(value_parser = Trimmed(written_formats()))]
    to: RecordFormat,
    #[command(flatten)]
    files: RecordFiles,
}

fn written_formats() -> impl TypedValueParser<Value = RecordFormat> {
    PossibleValuesParser::new(["position", "sgf", "psq", "moves"])
        .try_map(|name| RecordFormat::from_str(&name))
}

pub fn run(options: &Options) -> io::Result<ExitCode> {
    let mut printer = Printer { format: options.to, move_lines: MoveLines::default() };
    let mut is_whole = true;
    for path in &options.paths {
        is_whole &= options.files.for_each_game(path, |record, messages| printer.print(record, messages))?;
    }
    Ok(if is_whole { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

struct Printer {
    format: RecordFormat,
    move_lines: MoveLines,
}

impl Printer {
    /// Whether the format could hold the game.
    fn print(&mut self, record: &Record, messages: &mut Messages) -> io::Result<bool> {
        let text = match write_record(record, self.format) {
            Ok(text) => text,
            Err(error) => {
                return messages.error(format_args!("game {}: {error}", record.number)).map(|()| false);
            }
        };
        let is_move_text = self.format == RecordFormat::Moves;
        let gap = if is_move_text { self.move_lines.gap_before(&record.game) } else { "" };
        writeln!(io::stdout(), "{gap}{text}")?;
        let board = record.game.rules().to_string();
        if is_move_text && board != ASSUMED_BOARD {
            messages.notice_once(format!(
                "move text has no size or rule, so read it back with --board {board}"
            ))?;
        }
        Ok(true)
    }
}

/// Lines of move text read back as one game that wraps, unless blank lines part them or two of them clash.
#[derive(Default)]
struct MoveLines {
    last: Option<Game>,
    has_clash: bool,
}

impl MoveLines {
    /// What must go before the next game's line.
    fn gap_before(&mut self, game: &Game) -> &'static str {
        let Some(last) = self.last.replace(game.clone()) else { return "" };
        let is_taken = |&cell: &usize| last.cells()[cell].is_some();
        // Lines of one or two moves are one game even if they clash.
        self.has_clash |=
            last.moves().len() > 2 && last.rules() == game.rules() && game.moves().iter().any(is_taken);
        if self.has_clash { "" } else { "\n" }
    }
}
