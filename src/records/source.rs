//! The text of a file, and the one rule for which encoding applies to its bytes.

use std::ops::Range;

use super::encoding::{Decoded, Encoding};
use super::{rif, sgf};

/// A text with LF for every line ending, and without the marks that saving and joining files leave in it.
#[derive(Debug, Default)]
pub(super) struct Source {
    pub(super) text: String,
    /// The parts of the text, in order, whose bytes were not all valid in their encoding.
    undecoded: Vec<(Range<usize>, Encoding)>,
}

impl Source {
    pub(super) fn from_text(text: &str) -> Self {
        Self { text: normalised(text), undecoded: Vec::new() }
    }

    /// A byte-order mark decides the encoding, or else the user's choice. With neither, XML is in the encoding
    /// that it declares, an SGF game in the one that its `CA` names, and all else in UTF-8. Nothing is guessed.
    pub(super) fn from_bytes(bytes: &[u8], chosen: Option<&Encoding>) -> Self {
        let mut source = Self::default();
        let stated = Encoding::of_byte_order_mark(bytes).or_else(|| chosen.cloned());
        if let Some(encoding) = stated.or_else(|| rif::declared_encoding(bytes)) {
            source.push_bytes(bytes, &encoding);
            return source;
        }
        let mut read = 0;
        let mut charsets = sgf::charsets(bytes).peekable();
        while let Some((start, encoding)) = charsets.next() {
            let end = charsets.peek().map_or(bytes.len(), |&(next_start, _)| next_start);
            source.push_bytes(&bytes[read..start], &Encoding::UTF_8);
            read = start + source.push_sgf_game(&bytes[start..end], &encoding);
        }
        source.push_bytes(&bytes[read..], &Encoding::UTF_8);
        source
    }

    /// The encoding of the text in a range, if some bytes in that part of the file were not valid in it.
    pub(super) fn failed_encoding(&self, range: Range<usize>) -> Option<&Encoding> {
        let first = self.undecoded.partition_point(|(part, _)| part.end <= range.start);
        let (part, encoding) = self.undecoded.get(first)?;
        (part.start < range.end).then_some(encoding)
    }

    /// Adds the game at the start of `bytes`, and returns how many bytes it took. What follows the game may be
    /// in another encoding, but only the decoded text shows where the game ends.
    fn push_sgf_game(&mut self, bytes: &[u8], encoding: &Encoding) -> usize {
        let decoded = sgf::decode(bytes, encoding);
        // A `CA` that could be read as ASCII is false if it names an encoding such as UTF-16.
        if !decoded.text.starts_with('(') {
            return 0;
        }
        let game = sgf::Collection::default().first_game(&decoded.text, decoded.has_errors).text;
        let after_game = &decoded.text[game.len()..];
        if after_game.is_ascii() {
            self.push(decoded, encoding);
            return bytes.len();
        }
        // The bytes are cut at the first line break or opening parenthesis after the game. Neither is ever part
        // of a longer character, so as many come before it in the bytes as in the text.
        let is_boundary = |byte: &u8| matches!(byte, b'(' | b'\r' | b'\n');
        let boundaries = game.bytes().filter(is_boundary).count();
        let end =
            (0..bytes.len()).filter(|&at| is_boundary(&bytes[at])).nth(boundaries).unwrap_or(bytes.len());
        self.push_bytes(&bytes[..end], encoding);
        end
    }

    fn push_bytes(&mut self, bytes: &[u8], encoding: &Encoding) {
        if !bytes.is_empty() {
            self.push(sgf::decode(bytes, encoding), encoding);
        }
    }

    fn push(&mut self, decoded: Decoded, encoding: &Encoding) {
        let start = self.text.len();
        self.text += &normalised(&decoded.text);
        if decoded.has_errors {
            self.undecoded.push((start..self.text.len(), encoding.clone()));
        }
    }
}

fn normalised(text: &str) -> String {
    const BYTE_ORDER_MARK: char = '\u{feff}';
    const DOS_END_OF_FILE: char = '\u{1a}';
    let unpadded = text.trim_end_matches('\0');
    unpadded.replace("\r\n", "\n").replace('\r', "\n").replace([BYTE_ORDER_MARK, DOS_END_OF_FILE], "")
}
