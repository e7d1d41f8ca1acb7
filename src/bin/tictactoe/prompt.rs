//! Asks a person for a line.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use crate::inbox::{Arrival, Inbox};

/// Waits for the answer no longer than `patience`, if that is given.
pub fn ask(
    out: &mut impl Write,
    inbox: &mut Inbox,
    prompt: &str,
    patience: Option<Duration>,
) -> io::Result<Arrival> {
    write!(out, "{prompt} ")?;
    out.flush()?;
    let arrival = inbox.take(patience)?;
    // Only a terminal echoes the newline that ends the prompt's line.
    if !matches!(arrival, Arrival::Line(_)) || !io::stdin().is_terminal() {
        writeln!(out)?;
    }
    Ok(arrival)
}
