//! Standard input, read on a thread of its own. So a wait for a line can end at a deadline, and a search can see
//! what has come in since it began.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{io, iter, thread};

use crate::input::{Line, Lines};

/// The most lines that can be looked at ahead of their turn. It holds the stones of the largest board.
const LOOK_AHEAD: usize = 1_024;

pub enum Arrival {
    Line(Line),
    EndOfInput,
    /// No line came in time.
    Timeout,
}

pub struct Inbox {
    receiver: Receiver<io::Result<Line>>,
    /// Lines that have been looked at, and not yet taken.
    waiting: VecDeque<io::Result<Line>>,
}

impl Inbox {
    pub fn of_standard_input() -> io::Result<Self> {
        let (sender, receiver) = mpsc::sync_channel(LOOK_AHEAD);
        thread::Builder::new().spawn(move || {
            let mut lines = Lines::new(io::stdin().lock());
            iter::from_fn(|| lines.read().transpose()).try_for_each(|line| sender.send(line))
        })?;
        Ok(Self { receiver, waiting: VecDeque::new() })
    }

    /// Takes the next line, and waits for it no longer than `patience`, if that is given.
    pub fn take(&mut self, patience: Option<Duration>) -> io::Result<Arrival> {
        let received = match (self.waiting.pop_front(), patience) {
            (Some(line), _) => Ok(line),
            (None, Some(patience)) => self.receiver.recv_timeout(patience),
            (None, None) => self.receiver.recv().map_err(RecvTimeoutError::from),
        };
        match received {
            Ok(line) => line.map(Arrival::Line),
            Err(RecvTimeoutError::Disconnected) => Ok(Arrival::EndOfInput),
            Err(RecvTimeoutError::Timeout) => Ok(Arrival::Timeout),
        }
    }

    /// The lines that have come and are not yet taken, oldest first. It does not wait.
    pub fn look_ahead(&mut self) -> impl Iterator<Item = &str> {
        self.waiting.extend(self.receiver.try_iter().take(LOOK_AHEAD - self.waiting.len()));
        self.waiting.iter().flatten().flatten().map(String::as_str)
    }
}
