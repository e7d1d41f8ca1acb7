//! The command line of the checker.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::process::ExitCode;
use std::thread;

use tictactoe_check::{check, printable};

const HELP: &str = "\
Checks a certificate that `tictactoe prove` wrote, with no code of the engine's.

Usage: tictactoe-check FILE

A FILE of - is the standard input.

Exit codes:
  0  The certificate holds, and its claim is printed
  1  It does not, and the message names the line that fails
  2  The usage is wrong, or the file cannot be opened";

/// Ample for the deepest proof, which the main thread's stack is not on every system.
const STACK_BYTES: usize = 16 << 20;

fn main() -> io::Result<ExitCode> {
    let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn(run)?;
    Ok(thread.join().unwrap_or(ExitCode::FAILURE))
}

fn run() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let (code, message) = match &arguments[..] {
        _ if arguments.iter().any(|it| it == "--help" || it == "-h") => (0, HELP.to_owned()),
        [only] if only == "--version" => (0, format!("tictactoe-check {}", env!("CARGO_PKG_VERSION"))),
        [path] if path == "-" || !path.as_encoded_bytes().starts_with(b"-") => check_file(path),
        _ => (2, "Usage: tictactoe-check FILE\nFor more, try --help.".to_owned()),
    };
    // The exit code is the verdict, even if nobody reads the message.
    let _ = if code == 0 { writeln!(io::stdout(), "{message}") } else { writeln!(io::stderr(), "{message}") };
    ExitCode::from(code)
}

/// The exit code and the message for a file.
fn check_file(path: &OsStr) -> (u8, String) {
    let name = printable(&path.to_string_lossy());
    match open(path).map(check) {
        Ok(Ok(claim)) => (0, claim.to_string()),
        Ok(Err(failure)) => (1, format!("{name}: {failure}")),
        Err(error) => (2, format!("{name}: cannot open it: {error}")),
    }
}

fn open(path: &OsStr) -> io::Result<Box<dyn BufRead>> {
    if path == "-" {
        return Ok(Box::new(io::stdin().lock()));
    }
    let mut reader = BufReader::new(File::open(path)?);
    // A folder opens like a file, and fails only when it is read.
    reader.fill_buf()?;
    Ok(Box::new(reader))
}
