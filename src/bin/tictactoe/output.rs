//! Standard output, for people and for scripts.

use std::io::{self, IsTerminal, Stdout, Write};

use anstream::AutoStream;

/// Keeps colour only for a terminal that wants it.
pub fn stdout() -> AutoStream<Stdout> {
    let out = io::stdout();
    if out.is_terminal() { AutoStream::auto(out) } else { AutoStream::never(out) }
}

/// Prints one line of JSON.
pub fn print_json(value: &impl serde::Serialize) -> io::Result<()> {
    writeln!(io::stdout(), "{}", serde_json::to_string(value)?)
}
