//! `tictactoe analyse`: a filter from positions to their values, one line at a time.

use std::char::REPLACEMENT_CHARACTER;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::Duration;

use anstream::AutoStream;
use clap::builder::StringValueParser;
use clap::value_parser;
use tic_tac_toe::{Analysis, AnalysisOptions, DEFAULT_TIME, Game, GameState, MAX_TIME, Value, analyse};

use crate::input::{Line, Lines};
use crate::trimmed::Trimmed;
use crate::{board, line};

#[derive(clap::Args)]
pub struct Options {
    /// Positions such as 3x3x3:b2,a1. With none, each line of standard input is one
    #[arg(value_name = "POSITION", value_parser = Trimmed(StringValueParser::new()))]
    positions: Vec<String>,
    /// Milliseconds for each position, at most 3,600,000
    #[arg(long, value_name = "MS", allow_negative_numbers = true)]
    #[arg(default_value_t = DEFAULT_TIME.as_millis() as i64)]
    #[arg(value_parser = Trimmed(value_parser!(i64).range(0..=MAX_TIME.as_millis() as i64)))]
    time: i64,
    /// Value every empty cell too
    #[arg(long)]
    cells: bool,
    /// Show why: the verdict in words, and its line on the board
    #[arg(long)]
    explain: bool,
    /// Print one line of JSON for each position
    #[arg(long)]
    json: bool,
}

/// A line or an argument that is not a position.
#[derive(serde::Serialize)]
struct Refusal {
    line: u64,
    code: &'static str,
    error: String,
}

/// Answers every position that it can read, and fails if there was one that it could not.
pub fn run(options: &Options) -> io::Result<ExitCode> {
    let mut all_read = true;
    if options.positions.is_empty() {
        let mut lines = Lines::new(io::stdin().lock());
        for number in 1.. {
            match lines.read()? {
                None => break,
                Some(Ok(text)) if text.is_empty() || text.starts_with('#') => {}
                Some(line) => all_read &= options.answer(number, line)?,
            }
        }
    }
    for (number, position) in (1..).zip(&options.positions) {
        all_read &= options.answer(number, Ok(position.clone()))?;
    }
    Ok(if all_read { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

impl Options {
    /// Prints the analysis or the refusal, and tells whether the line was a position.
    fn answer(&self, number: u64, line: Line) -> io::Result<bool> {
        let game = read_position(number, line);
        match &game {
            Ok(game) if self.json => print_json(&self.analyse(game))?,
            Ok(game) => print_text(game, &self.analyse(game))?,
            Err(refusal) if self.json => print_json(refusal)?,
            Err(Refusal { line, error, .. }) => {
                let source = if self.positions.is_empty() { "line" } else { "argument" };
                writeln!(io::stderr(), "error: {source} {line}: {error}")?;
            }
        }
        Ok(game.is_ok())
    }

    fn analyse(&self, game: &Game) -> Analysis {
        let time = Duration::from_millis(self.time.unsigned_abs());
        analyse(
            game,
            AnalysisOptions::default().with_time(time).with_cells(self.cells).with_explain(self.explain),
        )
    }
}

fn read_position(number: u64, line: Line) -> Result<Game, Refusal> {
    let refusal = |code, error| Refusal { line: number, code, error };
    let text = line.map_err(|cause| refusal("INVALID_POSITION", cause.to_string()))?;
    restore_times_signs(&text).parse::<Game>().map_err(|error| refusal(error.code(), error.to_string()))
}

/// A `×` that was not saved as UTF-8 decodes to the replacement character. It counts as `x` in the
/// board's size alone: among the moves it would turn any unreadable letter into the column x.
fn restore_times_signs(position: &str) -> String {
    let is_in_size = |letter: char| {
        matches!(letter, '0'..='9' | 'x' | 'X' | '×' | REPLACEMENT_CHARACTER) || letter.is_whitespace()
    };
    let (size, rest) =
        position.split_at(position.find(|letter| !is_in_size(letter)).unwrap_or(position.len()));
    let has_numbers = size.contains(|letter: char| letter.is_ascii_digit());
    if has_numbers { size.replace(REPLACEMENT_CHARACTER, "x") + rest } else { position.into() }
}

fn print_json(value: &impl serde::Serialize) -> io::Result<()> {
    writeln!(io::stdout(), "{}", serde_json::to_string(value)?)
}

fn print_text(game: &Game, analysis: &Analysis) -> io::Result<()> {
    let out = io::stdout().lock();
    let mut out = if out.is_terminal() { AutoStream::auto(out) } else { AutoStream::never(out) };
    let Analysis { position, value, nodes, .. } = analysis;
    let (mover, rules) = (game.turn(), game.rules());
    let Some(best) = analysis.best else {
        let end =
            if game.state() == GameState::Draw { "drawn" } else { &format!("{} has won", mover.other()) };
        return writeln!(out, "{position}  game over, {end}");
    };
    let (best, ms) = (rules.name(best), analysis.time.as_secs_f64() * 1e3);
    writeln!(out, "{position}  {mover} to move: {value}, best {best} (nodes {nodes}, {ms:.2} ms)")?;
    for value in [Value::Win, Value::Draw, Value::Lose, Value::Unknown] {
        let cells = analysis.cells.iter().flatten().filter(|(_, of_cell)| *of_cell == value);
        let names: Vec<_> = cells.map(|&(cell, _)| rules.name(cell)).collect();
        if !names.is_empty() {
            writeln!(out, "  {value}: {}", names.join(" "))?;
        }
    }
    let Analysis { value, plies, exact, ref variation, estimate, .. } = *analysis;
    if !variation.is_empty() {
        writeln!(out, "{}", line::verdict(game, value, plies, exact, estimate))?;
        writeln!(out, "Line: {}", line::moves(game, variation))?;
        writeln!(out, "\n{}", board::with_line(game, variation))?;
    }
    Ok(())
}
