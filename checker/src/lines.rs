//! Reads the file, one item at a time.

use std::io::{BufRead, Read};

use crate::Failure;

/// The most bytes in a line, without its end.
const LONGEST_LINE: usize = 65_536;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// A line that means something, without its indentation and comment.
pub struct Line {
    pub number: u64,
    pub text: String,
}

impl Line {
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.text.split_ascii_whitespace()
    }
}

pub struct Lines<R> {
    input: R,
    buffer: Vec<u8>,
    /// The number of the line that was last asked for.
    number: u64,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self { input, buffer: Vec::new(), number: 0 }
    }

    /// The next item, or none at the end of the file.
    pub fn next(&mut self) -> Result<Option<Line>, Failure> {
        loop {
            self.number += 1;
            let number = self.number;
            let read = self.read().map_err(|reason| Failure { line: number, ..reason.into() })?;
            let Some(whole) = read else { return Ok(None) };
            let text = whole.split_once('#').map_or(whole, |(text, _)| text).trim_ascii();
            if !text.is_empty() {
                return Ok(Some(Line { number, text: text.to_owned() }));
            }
        }
    }

    /// The next item, which must be there.
    pub fn expect(&mut self, item: &str) -> Result<Line, Failure> {
        let line = self.next()?;
        line.ok_or_else(|| Failure { line: self.number, ..format!("the file ends before {item}").into() })
    }

    fn read(&mut self) -> Result<Option<&str>, String> {
        self.buffer.clear();
        // A line that is cut short here is too long even without a byte order mark and a carriage return.
        let most = LONGEST_LINE + BYTE_ORDER_MARK.len() + "\r\n".len();
        let read = self.input.by_ref().take(most as u64).read_until(b'\n', &mut self.buffer);
        if read.map_err(|error| format!("the file cannot be read: {error}"))? == 0 {
            return Ok(None);
        }
        let mut bytes = self.buffer.strip_suffix(b"\n").unwrap_or(&self.buffer);
        bytes = bytes.strip_suffix(b"\r").unwrap_or(bytes);
        if self.number == 1 {
            bytes = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
        }
        if bytes.len() > LONGEST_LINE {
            return Err(format!("the limit for a line is {LONGEST_LINE} bytes"));
        }
        // UTF-16 without a byte order mark would pass for UTF-8, but for its zero bytes.
        let text = str::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
        text.map(Some).ok_or_else(|| "the file is not UTF-8 text".into())
    }
}
