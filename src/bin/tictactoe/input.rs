//! Reads lines however they were saved: UTF-8, UTF-16 or Latin-1, with or without a byte-order mark,
//! and ended by LF, CRLF or CR. It holds one line at most, and a line has a limit.

use std::io::{self, BufRead, Read};

/// The longest line, in code units. A full 26×26 position takes fewer than 2,500.
const MAX_LINE: usize = 16_384;

const BYTE_ORDER_MARK: char = '\u{feff}';
const CR: u16 = b'\r' as u16;
const LF: u16 = b'\n' as u16;

/// Why a line has no text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("the line is longer than the limit of 16,384 characters")]
    TooLong,
    #[error("the line is not UTF-8 or UTF-16 text")]
    NotText,
}

/// A line without its ending, its byte-order mark and the white space around it.
pub type Line = Result<String, Unreadable>;

/// Tidies text that did not come through [`Lines`] in the same way.
pub fn tidy(text: &str) -> String {
    text.trim_matches(|letter: char| letter.is_whitespace() || letter == BYTE_ORDER_MARK).to_owned()
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    /// Without a byte-order mark, UTF-16 shows by the zero byte of its first ASCII letter.
    fn of(start: &[u8]) -> Self {
        match start {
            [0xff] | [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Self::Utf16(u16::from_le_bytes),
            [0xfe] | [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Self::Utf16(u16::from_be_bytes),
            _ => Self::Utf8,
        }
    }

    fn decode(self, units: &[u16]) -> Line {
        let utf8 = match self {
            Self::Utf8 => String::from_utf8(units.iter().map(|&unit| unit as u8).collect()).ok(),
            Self::Utf16(_) => None,
        };
        // Bytes that are not UTF-8 are read as Latin-1, whose codes are the first 256 of UTF-16.
        let text = utf8.or_else(|| String::from_utf16(units).ok());
        text.filter(|text| !text.contains('\0')).map(|text| tidy(&text)).ok_or(Unreadable::NotText)
    }
}

/// The lines of a reader. It never waits for more input than the line that it returns.
pub struct Lines<R> {
    reader: R,
    encoding: Option<Encoding>,
    /// The last line ended in CR, so an LF that follows belongs to it.
    after_cr: bool,
    /// The last line was refused as too long, and its rest is still to be passed over.
    overflowing: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(reader: R) -> Self {
        Self { reader, encoding: None, after_cr: false, overflowing: false }
    }

    /// The next line, or `None` at the end of the input.
    pub fn read(&mut self) -> io::Result<Option<Line>> {
        let encoding = match self.encoding {
            Some(encoding) => encoding,
            None => match self.reader.fill_buf()? {
                [] => return Ok(None),
                start => *self.encoding.insert(Encoding::of(start)),
            },
        };
        let mut units = Vec::new();
        while let Some(unit) = self.read_unit(encoding)? {
            let after_cr = std::mem::replace(&mut self.after_cr, unit == CR);
            match unit {
                LF if after_cr => {}
                LF | CR if self.overflowing => self.overflowing = false,
                LF | CR => return Ok(Some(encoding.decode(&units))),
                _ if self.overflowing => {}
                _ if units.len() == MAX_LINE => {
                    self.overflowing = true;
                    return Ok(Some(Err(Unreadable::TooLong)));
                }
                _ => units.push(unit),
            }
        }
        Ok((!units.is_empty()).then(|| encoding.decode(&units)))
    }

    fn read_unit(&mut self, encoding: Encoding) -> io::Result<Option<u16>> {
        let mut bytes = self.reader.by_ref().bytes();
        let Some(first) = bytes.next().transpose()? else { return Ok(None) };
        Ok(Some(match encoding {
            Encoding::Utf8 => first.into(),
            // Half a unit at the end becomes a zero, which `decode` refuses.
            Encoding::Utf16(join) => bytes.next().transpose()?.map_or(0, |second| join([first, second])),
        }))
    }
}
