//! Asks a person for a line.

use std::io::{self, IsTerminal, StdinLock, Write};

use crate::input::{Line, Lines};

/// The answer, or `None` at the end of the input.
pub fn ask(out: &mut impl Write, lines: &mut Lines<StdinLock>, prompt: &str) -> io::Result<Option<Line>> {
    write!(out, "{prompt} ")?;
    out.flush()?;
    let line = lines.read()?;
    // Only a terminal echoes the newline that ends the prompt's line.
    if line.is_none() || !io::stdin().is_terminal() {
        writeln!(out)?;
    }
    Ok(line)
}
