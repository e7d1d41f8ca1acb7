//! The `tictactoe` terminal program.

// `wasm-pack test` builds this program for wasm too, where it has nothing to do.
#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

mod analyse;
mod board;
mod console;
mod dice;
mod gomocup;
mod input;
mod play;
mod protocol;
mod texts;
mod typed;

use std::env;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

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
    /// Run one bare two-player game, for scripts and classrooms
    Console(console::Options),
    /// Roll dice many times and report on their faces
    Dice(dice::Options),
    /// Find the value and the best move of positions
    Analyse(analyse::Options),
    /// Play five in a row through the Gomocup (Piskvork) protocol
    Gomocup(gomocup::Options),
}

impl Command {
    fn run(self) -> io::Result<ExitCode> {
        match self {
            Self::Analyse(options) => return analyse::run(&options),
            Self::Play(options) => play::run(&options)?,
            Self::Console(options) => console::run(&options)?,
            Self::Dice(options) => dice::run(&options)?,
            Self::Gomocup(options) => gomocup::run(&options)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// The command line, in which letter case and stray white space make no difference.
fn arguments() -> Vec<String> {
    let plain = |argument: &str| match input::tidy(argument) {
        version if version == "-V" => version,
        other => other.to_lowercase(),
    };
    let mut arguments: Vec<_> = env::args_os().map(|argument| plain(&argument.to_string_lossy())).collect();
    // Gomocup managers pass no arguments: they expect the program's name to select their protocol.
    let name = arguments.first().and_then(|program| Path::new(program).file_name()?.to_str());
    let is_brain = name.is_some_and(|name| name.starts_with("pbrain-"));
    if is_brain && arguments.get(1).is_none_or(|command| command != "gomocup") {
        arguments.insert(1, "gomocup".into());
    }
    arguments
}

fn main() -> ExitCode {
    let cli = Cli::parse_from(arguments());
    match cli.command.unwrap_or(Command::Play(cli.play)).run() {
        Ok(status) => status,
        Err(error) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            // With standard error closed as well, the status is all that is left to report with.
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
    }
}
