//! `tictactoe analyse`: a filter from positions to their values, one line at a time.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use tic_tac_toe::{Analysis, AnalysisOptions, DEFAULT_TIME, Game, Match, Progress, Value};

use crate::look::Look;
use crate::output::{print_json, stdout};
use crate::positions::{Positions, milliseconds};
use crate::threads::Threads;
use crate::{board, line, texts};

#[derive(clap::Args)]
pub struct Options {
    /// Positions such as 3x3x3:b2,a1. With none, each line of standard input is one
    #[arg(value_name = "POSITION")]
    arguments: Vec<OsString>,
    /// Milliseconds for each position, at most 3,600,000
    #[arg(long, value_name = "MS", allow_negative_numbers = true)]
    #[arg(default_value_t = DEFAULT_TIME.as_millis() as u64, value_parser = milliseconds())]
    time: u64,
    #[command(flatten)]
    threads: Threads,
    /// Value every legal cell too
    #[arg(long)]
    cells: bool,
    /// Show why: the verdict in words, and its line on the board
    #[arg(long)]
    explain: bool,
    /// Print one line of JSON for each position
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> io::Result<ExitCode> {
    let asked = AnalysisOptions::default()
        .with_time(Duration::from_millis(options.time))
        .with_cells(options.cells)
        .with_explain(options.explain);
    let answer = |contest: &Match| {
        let game = contest.game();
        let analysis = options.threads.analyser().analyse(game, asked, Progress::ignore);
        if options.json { print_json(&analysis) } else { print_text(game, &analysis) }
    };
    let mut positions = Positions::new(options.json);
    if options.arguments.is_empty() {
        positions.answer_input(&answer)?;
    }
    for (number, argument) in (1..).zip(&options.arguments) {
        positions.answer_argument(number, argument, &answer)?;
    }
    Ok(positions.status())
}

fn print_text(game: &Game, analysis: &Analysis) -> io::Result<()> {
    let mut out = stdout();
    let Analysis { position, value, nodes, .. } = analysis;
    let (rules, look) = (game.rules(), Look::of(game));
    let mover = look.name(game.turn());
    let Some(best) = analysis.best else {
        if game.must_pass() {
            return writeln!(out, "{position}  {}: {value}", texts::standing(game));
        }
        return writeln!(out, "{position}  game over, {}", texts::standing(game));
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
    let forbidden = game.forbidden();
    if !forbidden.is_empty() {
        writeln!(out, "  forbidden: {}", texts::cells(rules, &forbidden))?;
    }
    let Analysis { value, plies, exact, ref variation, estimate, .. } = *analysis;
    if !variation.is_empty() {
        writeln!(out, "{}", line::verdict(game, value, plies, exact, estimate))?;
        writeln!(out, "Line: {}", line::moves(game, variation))?;
        if let Some(block) = analysis.forbidden_block {
            writeln!(out, "{}", texts::forbidden_block(rules, block))?;
        }
        writeln!(out, "\n{}", board::with_line(game, variation, look))?;
    }
    Ok(())
}
