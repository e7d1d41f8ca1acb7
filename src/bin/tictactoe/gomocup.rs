//! `tictactoe gomocup`: an engine for Gomocup (Piskvork) managers and for Yixin-Board.

use std::io::{self, Write};
use std::str::FromStr;

use clap::value_parser;
use tic_tac_toe::Level;

use crate::inbox::{Arrival, Inbox};
use crate::protocol::{Dialect, Manager, Reply, Session};
use crate::threads::Threads;
use crate::trimmed::Trimmed;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = Level::Best, value_parser = Trimmed(Level::from_str))]
    #[arg(help = crate::texts::level_help())]
    level: Level,
    /// A number from 0 to 4,294,967,295 that repeats the moves and openings of the levels below best
    #[arg(long, allow_negative_numbers = true, value_parser = Trimmed(value_parser!(u32)))]
    seed: Option<u32>,
    #[command(flatten)]
    threads: Threads,
    /// Speak Yixin-Board's dialect from the first line, as a copy of the program named engine does
    #[arg(long, overrides_with = "yixin")]
    yixin: bool,
}

pub fn run(options: &Options) -> io::Result<()> {
    let mut pipes = Pipes(Inbox::of_standard_input()?);
    let mut session = Session::new(
        options.level,
        options.seed,
        options.threads.count,
        if options.yixin { Dialect::Yixin } else { Dialect::Gomocup },
    );
    while let Arrival::Line(line) = pipes.0.take(None)?
        && let Reply::Lines(lines) = session.reply_to(line, &mut pipes)
    {
        lines.iter().try_for_each(|line| pipes.tell(line))?;
    }
    Ok(())
}

/// Standard input and output.
struct Pipes(Inbox);

impl Manager for Pipes {
    fn tell(&mut self, line: &str) -> io::Result<()> {
        // Standard output is flushed at each newline, into a pipe too.
        writeln!(io::stdout(), "{line}")
    }

    fn has_sent(&mut self, is_wanted: &dyn Fn(&str) -> bool) -> bool {
        self.0.look_ahead().any(is_wanted)
    }
}
