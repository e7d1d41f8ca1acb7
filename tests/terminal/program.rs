//! Runs the program.

use std::io::Write;
use std::process::Command;
use std::thread;

use crate::running::{Run, Running};

pub const PATH: &str = env!("CARGO_BIN_EXE_tictactoe");

pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(PATH);
    command.args(arguments.split(' ').filter(|argument| !argument.is_empty()));
    command
}

/// util-linux's `script` gives the program a terminal.
#[cfg(target_os = "linux")]
pub fn on_terminal(arguments: &str) -> Command {
    let mut script = Command::new("script");
    script.args(["--quiet", "--command", &format!("\"$PROGRAM\" {arguments}"), "/dev/null"]);
    script.env_clear().envs([("PROGRAM", PATH), ("TERM", "xterm")]);
    script
}

pub fn run_command(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut program = Running::start(command);
    let (mut stdin, input) = (program.take_input(), input.as_ref().to_vec());
    // The program may rightly exit before it has read everything.
    thread::spawn(move || stdin.write_all(&input));
    program.finish()
}

pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    run_command(&mut command(arguments), input)
}

/// The output of a run that must succeed.
#[track_caller]
pub fn output(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let Run { status, out, errors } = run(arguments, input);
    assert_eq!((status, errors.as_str()), (0, ""), "{arguments}");
    out
}

#[track_caller]
pub fn assert_in_order(mut text: &str, parts: &[&str]) {
    for part in parts {
        text = text.split_once(part).unwrap_or_else(|| panic!("expected {part:?} in:\n{text}")).1;
    }
}
