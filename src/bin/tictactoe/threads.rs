//! The flag `--threads`, which every command that searches has.

use clap::builder::TypedValueParser;
use clap::value_parser;
use tic_tac_toe::{Analyser, MAX_THREADS};

use crate::trimmed::Trimmed;

#[derive(Clone, Copy, clap::Args)]
pub struct Threads {
    /// How many threads to search with, from 1 to 64. More than the processor has cores gain nothing
    #[arg(long = "threads", value_name = "COUNT", default_value_t = 1, allow_negative_numbers = true)]
    #[arg(value_parser = count())]
    pub count: usize,
}

impl Threads {
    pub fn analyser(self) -> Analyser {
        let mut analyser = Analyser::new();
        analyser.set_threads(self.count);
        analyser
    }
}

/// Reads the flag's value. It is read as signed, so that a negative one is refused with the range.
pub fn count() -> impl TypedValueParser<Value = usize> {
    Trimmed(value_parser!(i64).range(1..=MAX_THREADS as i64)).map(|count| count as usize)
}
