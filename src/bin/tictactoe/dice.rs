//! `tictactoe dice`: the experiment.

use std::io::{self, Write};

use clap::error::ErrorKind;
use clap::value_parser;
use tic_tac_toe::{Dice, Experiment};

use crate::trimmed::Trimmed;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Options {
    /// The number of dice, from 1 to 1,000
    #[arg(long, value_name = "COUNT", default_value_t = Dice::DEFAULT_COUNT as i64)]
    #[arg(value_parser = Trimmed(value_parser!(i64)))]
    dice: i64,
    /// The number of rolls. Dice times rolls is at most 100,000,000
    #[arg(long, value_name = "COUNT", default_value_t = Experiment::DEFAULT_ROLLS as i64)]
    #[arg(value_parser = Trimmed(value_parser!(i64)))]
    rolls: i64,
    /// A number from 0 to 4,294,967,295 that repeats the same rolls
    #[arg(long, value_parser = Trimmed(value_parser!(u32)))]
    seed: Option<u32>,
    /// Also chart the total of each roll, beside the exact distribution
    #[arg(long)]
    totals: bool,
}

pub fn run(options: &Options) -> io::Result<()> {
    // A negative count is as far out of range as none, and the library's message gives the range.
    let count = |given: i64| usize::try_from(given.max(0)).unwrap_or(usize::MAX);
    let (faces, totals) = Dice::new(count(options.dice), options.seed)
        .and_then(|mut dice| Experiment::run_with_totals(&mut dice, count(options.rolls)))
        .unwrap_or_else(|error| clap::Error::raw(ErrorKind::ValueValidation, format!("{error}\n")).exit());
    write!(io::stdout(), "{faces}")?;
    if options.totals {
        write!(io::stdout(), "\n{totals}")?;
    }
    Ok(())
}
