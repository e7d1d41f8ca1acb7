//! What `analyse` and `review` share: each is a filter from positions to answers, one line at a time.

use std::char::REPLACEMENT_CHARACTER;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::builder::{StringValueParser, TypedValueParser};
use clap::value_parser;
use tic_tac_toe::{Game, MAX_TIME};

use crate::input::{Line, Lines};
use crate::output::print_json;
use crate::trimmed::Trimmed;

const LAST_IN_HELP: usize = 100;

#[derive(clap::Args)]
pub struct Positions {
    /// Positions such as 3x3x3:b2,a1. With none, each line of standard input is one
    #[arg(value_name = "POSITION", value_parser = Trimmed(StringValueParser::new()))]
    arguments: Vec<String>,
    /// Print one line of JSON for each position
    #[arg(long, display_order = LAST_IN_HELP)]
    pub json: bool,
}

/// A line or an argument that is not a position.
#[derive(serde::Serialize)]
struct Refusal {
    line: u64,
    code: &'static str,
    error: String,
}

impl Positions {
    /// Answers every position that it can read, and fails if there was one that it could not.
    pub fn answer_each(&self, mut answer: impl FnMut(&Game) -> io::Result<()>) -> io::Result<ExitCode> {
        let mut status = ExitCode::SUCCESS;
        let mut answer_line = |number, line| match read_position(number, line) {
            Ok(game) => answer(&game),
            Err(refusal) => {
                status = ExitCode::FAILURE;
                self.refuse(&refusal)
            }
        };
        if self.arguments.is_empty() {
            let mut lines = Lines::new(io::stdin().lock());
            for number in 1.. {
                match lines.read()? {
                    None => break,
                    Some(Ok(text)) if text.is_empty() || text.starts_with('#') => {}
                    Some(line) => answer_line(number, line)?,
                }
            }
        }
        for (number, position) in (1..).zip(&self.arguments) {
            answer_line(number, Ok(position.clone()))?;
        }
        Ok(status)
    }

    fn refuse(&self, refusal: &Refusal) -> io::Result<()> {
        if self.json {
            return print_json(refusal);
        }
        let source = if self.arguments.is_empty() { "line" } else { "argument" };
        writeln!(io::stderr(), "error: {source} {}: {}", refusal.line, refusal.error)
    }
}

/// Reads the value of `--time`. It is read as signed, so that a negative one is refused with the range.
pub fn milliseconds() -> impl TypedValueParser<Value = u64> {
    Trimmed(value_parser!(i64).range(0..=MAX_TIME.as_millis() as i64)).map(i64::unsigned_abs)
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
