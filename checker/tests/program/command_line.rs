//! The program's exit codes and messages.

#![cfg(not(target_arch = "wasm32"))]

use std::fs::{self, File};
use std::process::{Command, Stdio};

const FOLDER: &str = env!("CARGO_TARGET_TMPDIR");

/// The exit code, the standard output and the standard error.
fn run(arguments: &[&str], input: Stdio) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tictactoe-check"));
    let output = command.args(arguments).current_dir(FOLDER).stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn a_certificate_that_holds_has_its_claim_repeated() {
    let path = format!("{FOLDER}/holds.txt");
    fs::write(&path, "1x1x1: win\nproof X\nmove a1").unwrap();
    let expected = (0, "1x1x1: win\n".into(), String::new());
    assert_eq!(run(&["holds.txt"], Stdio::null()), expected);
    assert_eq!(run(&["-"], File::open(path).unwrap().into()), expected);
}

#[test]
fn one_that_fails_has_its_step_named() {
    fs::write(format!("{FOLDER}/fails.txt"), "1x2x2: win\nproof X\nmove a1\nreplies").unwrap();
    let message =
        "fails.txt: line 4: the reply b1 is not covered\n  at    replies\n  under proof X\n  after a1\n";
    assert_eq!(run(&["fails.txt"], Stdio::null()), (1, String::new(), message.into()));
}

#[test]
fn wrong_usage_and_a_missing_file_are_not_verdicts() {
    for (arguments, start) in [
        (&[][..], "Usage"),
        (&["one", "two"], "Usage"),
        (&["--quick"], "Usage"),
        (&["missing\u{1b}.txt"], "missing?.txt: cannot open it"),
        (&["."], ".: cannot open it"),
    ] {
        let (code, output, error) = run(arguments, Stdio::null());
        assert!(code == 2 && output.is_empty() && error.starts_with(start), "{error}");
    }
}

#[test]
fn it_has_help() {
    let (code, output, _) = run(&["--help"], Stdio::null());
    assert!(code == 0 && output.contains("Usage: tictactoe-check FILE"));
}
