//! `tictactoe convert`: a filter from game records to positions, to another format, or to diagrams.

mod diagrams;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use tic_tac_toe::{
    Game, Loss, MoveTextSeparator, Opening, Record, RecordFormat, record_losses, write_record,
};

use self::diagrams::{DiagramFlags, Drawer};
use crate::line::counted;
use crate::look::Look;
use crate::record_files::{Messages, RecordFiles, STANDARD_INPUT, for_output};
use crate::title::title;
use crate::trimmed::Trimmed;

#[derive(clap::Args)]
pub struct Options {
    /// Move text, PlayOK, psq, SGF, RenLib, RenjuNet, positions or links. - is standard input
    #[arg(value_name = "FILE", default_value = STANDARD_INPUT)]
    paths: Vec<PathBuf>,
    /// The format to print. psq and moves hold only five in a row with X starting, and svg is a diagram
    #[arg(long, value_name = "FORMAT", default_value = "position", ignore_case = true)]
    #[arg(value_parser = Trimmed(written_formats()))]
    to: Output,
    /// Print a line about each game in place of its moves: its number, players, date, result, rule and length
    #[arg(long, conflicts_with = "to")]
    list: bool,
    #[command(flatten)]
    files: RecordFiles,
    #[command(flatten)]
    diagram: DiagramFlags,
}

#[derive(Clone, Copy, PartialEq)]
enum Output {
    Record(RecordFormat),
    Svg,
}

fn written_formats() -> impl TypedValueParser<Value = Output> {
    PossibleValuesParser::new(["position", "sgf", "psq", "moves", "svg"]).try_map(|name| {
        if name.eq_ignore_ascii_case("svg") {
            Ok(Output::Svg)
        } else {
            RecordFormat::from_str(&name).map(Output::Record)
        }
    })
}

pub fn run(options: &Options) -> io::Result<ExitCode> {
    match options.to {
        Output::Svg => {
            let mut drawer = Drawer::new(&options.diagram);
            convert_all(options, |path, record, messages| drawer.draw(path, record, messages))
        }
        _ if options.diagram != DiagramFlags::default() => {
            clap::Error::raw(ErrorKind::ArgumentConflict, "the flags of a diagram need --to svg\n").exit()
        }
        _ if options.list => convert_all(options, |_, record, _| list(record).map(|()| true)),
        Output::Record(format) => {
            let mut printer = Printer { format, separator: MoveTextSeparator::default() };
            convert_all(options, |_, record, messages| printer.print(record, messages))
        }
    }
}

/// `convert` says whether it could use a game whole.
fn convert_all(
    options: &Options,
    mut convert: impl FnMut(&Path, &Record, &mut Messages) -> io::Result<bool>,
) -> io::Result<ExitCode> {
    let mut is_whole = true;
    for path in &options.paths {
        is_whole &= options.files.for_each_game(path, |record, messages| convert(path, record, messages))?;
    }
    Ok(if is_whole { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn list(record: &Record) -> io::Result<()> {
    let game = record.game();
    let opening = if record.opening() == Opening::None { "" } else { ", Swap2" };
    let moves = counted(game.ply(), "move", "moves");
    let (size, rule) = (game.rules().with_exact(false), game.rules().variant());
    writeln!(io::stdout(), "{}  [{size} {rule}{opening}, {moves}]", title(record, Look::of(&game)))
}

struct Printer {
    format: RecordFormat,
    separator: MoveTextSeparator,
}

impl Printer {
    /// Whether the game was written, with no text lost to a wrong encoding.
    fn print(&mut self, record: &Record, messages: &mut Messages) -> io::Result<bool> {
        let text = match write_record(record, self.format) {
            Ok(text) => text,
            Err(error) => {
                return messages.error(format_args!("game {}: {error}", record.number)).map(|()| false);
            }
        };
        let game = record.game();
        let gap = if self.format == RecordFormat::Moves { self.separator.before(&game) } else { "" };
        writeln!(io::stdout(), "{gap}{}", for_output(text))?;
        let losses = record_losses(record, self.format);
        for &loss in &losses {
            messages.notice_once(self.describe(loss, &game))?;
        }
        Ok(!losses.contains(&Loss::UndecodedText))
    }

    fn describe(&self, loss: Loss, game: &Game) -> String {
        let can_be_named = self.format == RecordFormat::Moves && game.rules().require_known().is_ok();
        match loss {
            Loss::Board | Loss::Rule if can_be_named => {
                format!("move text has no size or rule, so read it back with --board {}", game.rules())
            }
            Loss::UndecodedText => format!("the output leaves out {loss}"),
            _ => format!("the output leaves out {loss}; --to sgf keeps everything"),
        }
    }
}
