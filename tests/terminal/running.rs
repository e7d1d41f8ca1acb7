//! A child process that cannot hang a test. At a deadline it is killed, which closes its pipes,
//! so whatever waits on it wakes up and fails an assertion.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use wait_timeout::ChildExt;

/// Far more than any test needs on a busy machine.
const DEADLINE: Duration = Duration::from_secs(120);
/// A program that prints without end must not fill the memory before the deadline.
const MAX_OUTPUT: u64 = 16 << 20;

#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub errors: String,
}

pub struct Running {
    input: Option<ChildStdin>,
    out: Option<BufReader<ChildStdout>>,
    errors: JoinHandle<String>,
    watchdog: JoinHandle<Option<ExitStatus>>,
}

impl Running {
    pub fn start(command: &mut Command) -> Self {
        Self::start_with_output(command, Stdio::piped())
    }

    pub fn start_with_output(command: &mut Command, out: impl Into<Stdio>) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(out).stderr(Stdio::piped()).spawn().unwrap();
        let errors = child.stderr.take().unwrap();
        Self {
            input: child.stdin.take(),
            out: child.stdout.take().map(BufReader::new),
            errors: thread::spawn(|| read_all(errors)),
            watchdog: thread::spawn(|| wait_or_kill(child)),
        }
    }

    pub fn take_input(&mut self) -> ChildStdin {
        self.input.take().unwrap()
    }

    /// Writes to the program, and leaves its input open.
    #[track_caller]
    pub fn send(&mut self, input: impl AsRef<[u8]>) {
        let written = self.input.as_mut().unwrap().write_all(input.as_ref());
        assert!(written.is_ok(), "the program ended, or did not read within {DEADLINE:?}");
    }

    /// The next line of output, without its ending.
    #[track_caller]
    pub fn line(&mut self) -> String {
        let mut line = String::new();
        self.out.as_mut().unwrap().take(MAX_OUTPUT).read_line(&mut line).unwrap();
        assert_eq!(line.pop(), Some('\n'), "the program ended, or printed no line within {DEADLINE:?}");
        line
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// Waits for the program to exit, and collects the output that has not been read.
    #[track_caller]
    pub fn finish(self) -> Run {
        let out = self.out.map(read_all).unwrap_or_default();
        let status = self.watchdog.join().unwrap();
        let errors = self.errors.join().unwrap();
        assert!(status.is_some(), "the program did not exit within {DEADLINE:?}:\n{out}{errors}");
        Run { status: status.and_then(|status| status.code()).expect("no signal ends it"), out, errors }
    }
}

/// The program's status, or `None` if it had to be killed.
fn wait_or_kill(mut child: Child) -> Option<ExitStatus> {
    let status = child.wait_timeout(DEADLINE).unwrap();
    if status.is_none() {
        child.kill().unwrap();
        child.wait().unwrap();
    }
    status
}

fn read_all(pipe: impl Read) -> String {
    let text = io::read_to_string(pipe.take(MAX_OUTPUT)).unwrap();
    assert!((text.len() as u64) < MAX_OUTPUT, "the program prints without end");
    text
}
