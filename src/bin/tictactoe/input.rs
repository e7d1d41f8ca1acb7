//! Reads lines of text, ended by LF, CRLF or CR, in UTF-8 or in what a byte-order mark says.
//! It holds one line at most, and a line has a limit.

use std::collections::VecDeque;
use std::io::{self, BufRead};
use std::mem;

use encoding_rs::{Decoder, UTF_8};

/// The longest line, in characters. A full 26×26 position takes fewer than 2,500.
const MAX_LINE: usize = 16_384;
/// The most bytes of text that are decoded at a time.
const CHUNK: usize = 4_096;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// Why a line has no text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the line is longer than the limit of 16,384 characters")]
pub struct TooLong;

/// A line, trimmed.
pub type Line = Result<String, TooLong>;

/// Takes off the white space around a text, and the byte-order marks that joined files leave there.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|letter: char| letter.is_whitespace() || letter == BYTE_ORDER_MARK)
}

/// The lines of a reader. It never waits for more input than the line that it returns.
pub struct Lines<R> {
    characters: Characters<R>,
    /// The last line ended in CR, so an LF that follows belongs to it.
    after_cr: bool,
    /// The last line was refused as too long, and its rest is still to be passed over.
    overflowing: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(reader: R) -> Self {
        Self { characters: Characters::new(reader), after_cr: false, overflowing: false }
    }

    /// The next line, or `None` at the end of the input.
    pub fn read(&mut self) -> io::Result<Option<Line>> {
        let (mut line, mut length) = (String::new(), 0);
        while let Some(character) = self.characters.read()? {
            let after_cr = mem::replace(&mut self.after_cr, character == '\r');
            match character {
                '\n' if after_cr => {}
                '\n' | '\r' if self.overflowing => self.overflowing = false,
                '\n' | '\r' => return Ok(Some(Ok(trim(&line).into()))),
                _ if self.overflowing => {}
                _ if length == MAX_LINE => {
                    self.overflowing = true;
                    return Ok(Some(Err(TooLong)));
                }
                _ => {
                    line.push(character);
                    length += 1;
                }
            }
        }
        Ok((length > 0).then(|| Ok(trim(&line).into())))
    }
}

/// The characters of a reader, each as soon as its bytes have come. `encoding_rs_io` would wait
/// for the first three bytes, and a first move such as `5` and Enter has only two.
struct Characters<R> {
    reader: R,
    decoder: Decoder,
    decoded: VecDeque<char>,
    at_end: bool,
}

impl<R: BufRead> Characters<R> {
    fn new(reader: R) -> Self {
        Self { reader, decoder: UTF_8.new_decoder(), decoded: VecDeque::new(), at_end: false }
    }

    fn read(&mut self) -> io::Result<Option<char>> {
        while self.decoded.is_empty() && !self.at_end {
            let bytes = self.reader.fill_buf()?;
            self.at_end = bytes.is_empty();
            let mut text = String::with_capacity(CHUNK);
            let (_, bytes_read, _) = self.decoder.decode_to_string(bytes, &mut text, self.at_end);
            self.reader.consume(bytes_read);
            self.decoded.extend(text.chars());
        }
        Ok(self.decoded.pop_front())
    }
}
