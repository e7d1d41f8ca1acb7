//! `tictactoe gomocup`: an engine for Gomocup (Piskvork) managers.

use std::io::{self, Write};
use std::str::FromStr;

use tic_tac_toe::Level;

use crate::input::Lines;
use crate::protocol::{Reply, Session};
use crate::trimmed::Trimmed;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = Level::Best, value_parser = Trimmed(Level::from_str))]
    #[arg(help = crate::texts::level_help())]
    level: Level,
}

pub fn run(options: &Options) -> io::Result<()> {
    let mut lines = Lines::new(io::stdin().lock());
    let mut session = Session::new(options.level);
    while let Some(line) = lines.read()? {
        match session.reply_to(line) {
            // Standard output is flushed at each newline, into a pipe too.
            Reply::Line(text) => writeln!(io::stdout(), "{text}")?,
            Reply::Nothing => {}
            Reply::End => break,
        }
    }
    Ok(())
}
