//! The `tictactoe` terminal program.

// `wasm-pack test` builds this program for wasm too, where it has nothing to do.
#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

mod analyse;
mod board;
mod command_line;
mod console;
mod convert;
mod dice;
mod gomocup;
mod inbox;
mod input;
mod line;
mod look;
mod output;
mod play;
mod positions;
mod prompt;
mod protocol;
mod prove;
mod puzzle;
mod puzzle_texts;
mod record_files;
mod review;
mod texts;
mod threads;
mod title;
mod trimmed;
mod typed;

use std::env;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

/// Tic-tac-toe, and k in a row on any board up to 26×26.
///
/// With no command it plays, and takes the options of `play`.
#[derive(Parser)]
#[command(name = "tictactoe", version, propagate_version = true, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Play round after round against the computer or a second person
    Play(play::Options),
    /// Solve puzzles: find a forced win, or the only defence
    Puzzle(puzzle::Options),
    /// Run one bare two-player game, for scripts and classrooms
    Console(console::Options),
    /// Roll dice many times and report on their faces, and with --totals on their totals
    Dice(dice::Options),
    /// Find the value and the best move of positions
    Analyse(analyse::Options),
    /// Write a certificate: a proof of a position's value, which tictactoe-check can check
    Prove(prove::Options),
    /// Find the mistakes of games, each with a better move and its refutation
    Review(review::Options),
    /// Read game records, and print them as positions, SGF, psq, move text or SVG diagrams
    Convert(convert::Options),
    /// Play five in a row for a Gomocup (Piskvork) manager, or in Yixin-Board
    Gomocup(gomocup::Options),
}

impl Command {
    fn run(self) -> io::Result<ExitCode> {
        match self {
            Self::Analyse(options) => return analyse::run(&options),
            Self::Review(options) => return review::run(&options),
            Self::Convert(options) => return convert::run(&options),
            Self::Play(options) => play::run(&options)?,
            Self::Prove(options) => prove::run(&options)?,
            Self::Puzzle(options) => puzzle::run(&options)?,
            Self::Console(options) => console::run(&options)?,
            Self::Dice(options) => dice::run(&options)?,
            Self::Gomocup(options) => gomocup::run(&options)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn main() -> ExitCode {
    let cli = Cli::parse_from(command_line::normalise(env::args_os()));
    let command = cli.command.unwrap_or(Command::Play(cli.play));
    if let Command::Play(options) = &command
        && let Some(conflict) = options.conflict()
    {
        Cli::command().error(clap::error::ErrorKind::ArgumentConflict, conflict).exit();
    }
    match command.run() {
        Ok(status) => status,
        Err(error) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            // With standard error closed as well, the status is all that is left to report with.
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
    }
}
