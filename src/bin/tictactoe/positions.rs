//! What `analyse` and `review` share: each is a filter from positions to answers, one line at a time.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::builder::TypedValueParser;
use clap::value_parser;
use tic_tac_toe::{Error, MAX_TIME, Match};

use crate::input::{Line, Lines, trim};
use crate::output::print_json;
use crate::trimmed::Trimmed;

/// Answers every position that it can read, and tells of the others.
pub struct Positions {
    json: bool,
    has_refused: bool,
}

/// A line or an argument that is not a position.
#[derive(serde::Serialize)]
struct Refusal {
    line: u64,
    code: &'static str,
    error: String,
}

type Answer<'a> = &'a dyn Fn(&Match) -> io::Result<()>;

impl Positions {
    /// With `json`, a refusal is a line of the output.
    pub fn new(json: bool) -> Self {
        Self { json, has_refused: false }
    }

    /// Each line of standard input is a position.
    pub fn answer_input(&mut self, answer: Answer) -> io::Result<()> {
        let mut lines = Lines::new(io::stdin().lock());
        for number in 1.. {
            match lines.read()? {
                None => break,
                Some(Ok(text)) if text.is_empty() || text.starts_with('#') => {}
                Some(line) => self.answer("line", number, line, answer)?,
            }
        }
        Ok(())
    }

    pub fn answer_argument(&mut self, number: u64, argument: &OsStr, answer: Answer) -> io::Result<()> {
        self.answer("argument", number, Ok(trim(&argument.to_string_lossy()).into()), answer)
    }

    /// A failure if a position was refused.
    pub fn status(&self) -> ExitCode {
        if self.has_refused { ExitCode::FAILURE } else { ExitCode::SUCCESS }
    }

    fn answer(&mut self, source: &str, number: u64, line: Line, answer: Answer) -> io::Result<()> {
        let refusal = match read_position(number, line) {
            Ok(contest) => return answer(&contest),
            Err(refusal) => refusal,
        };
        self.has_refused = true;
        if self.json {
            return print_json(&refusal);
        }
        writeln!(io::stderr(), "error: {source} {number}: {}", refusal.error)
    }
}

/// Reads the value of `--time`. It is read as signed, so that a negative one is refused with the range.
pub fn milliseconds() -> impl TypedValueParser<Value = u64> {
    Trimmed(value_parser!(i64).range(0..=MAX_TIME.as_millis() as i64)).map(i64::unsigned_abs)
}

/// A position may go on with the opening, the clock and the ending of its match.
fn read_position(number: u64, line: Line) -> Result<Match, Refusal> {
    let refusal = |code, error| Refusal { line: number, code, error };
    let text = line.map_err(|cause| refusal("INVALID_POSITION", cause.to_string()))?;
    let contest =
        text.parse::<Match>().and_then(|contest| contest.game().rules().require_known().map(|()| contest));
    let is_undecoded = text.contains(['\0', char::REPLACEMENT_CHARACTER]);
    let cause = if is_undecoded { ". The input is not UTF-8: save it as UTF-8" } else { "" };
    contest.map_err(|error| {
        let code = if error == Error::UnknownRule { error.code() } else { "INVALID_POSITION" };
        refusal(code, format!("{error}{cause}"))
    })
}
