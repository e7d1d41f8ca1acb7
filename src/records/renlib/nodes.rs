//! The bytes of a `.lib`: its header, and each node's point, flags and texts.

use std::borrow::Cow;

use crate::game::{Move, Rules};
use crate::records::encoding::Encoding;
use crate::records::orientation::cell_from_top;
use crate::records::text::without_controls;

const SIGNATURE: &[u8] = b"\xffRenLib\xff";
const HEADER_LENGTH: usize = 20;
/// The version follows the signature. A later one than this may have flags whose data we could not pass over.
const LATEST_VERSION: [u8; 2] = [3, 4];

/// A sibling of the node comes after the node's last descendant.
pub(super) const HAS_SIBLING: u8 = 0x80;
pub(super) const IS_LEAF: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
pub(super) const IS_MARKED: u8 = 0x10;
const HAS_COMMENT: u8 = 0x08;
/// RenLib opens the library at this node.
pub(super) const IS_START: u8 = 0x04;
/// The node only holds a label for its point.
pub(super) const IS_NO_MOVE: u8 = 0x02;
const HAS_MORE_FLAGS: u8 = 0x01;
/// In the second of two more bytes of flags.
const HAS_LABEL: u8 = 0x01;

/// Parts a comment's one-line heading from its body.
const END_OF_HEADING: char = '\u{8}';

/// Whether the bytes start as a `.lib` does, even if they end within its signature.
pub(in crate::records) fn is_library(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE) || (bytes.len() > 1 && SIGNATURE.starts_with(bytes))
}

pub(super) struct Node {
    /// The root has no point, so it looks like a pass.
    pub(super) played: Move,
    flags: u8,
    pub(super) comment: String,
    pub(super) label: String,
}

impl Node {
    pub(super) fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }
}

/// Why there is no next node.
#[derive(PartialEq)]
pub(super) enum Stop {
    End,
    /// The file ends within a node.
    Cut,
    /// The node's point is not on the board.
    Damaged,
}

pub(super) struct Nodes<'a> {
    rest: &'a [u8],
    encoding: &'a Encoding,
    /// Whether some text was not valid in the encoding.
    pub(super) has_undecoded_text: bool,
}

impl<'a> Nodes<'a> {
    /// `None` if the header is cut short, or is of a later version.
    pub(super) fn new(bytes: &'a [u8], encoding: &'a Encoding) -> Option<Self> {
        let (header, rest) = bytes.split_at_checked(HEADER_LENGTH)?;
        let is_known = header[SIGNATURE.len()..][..2] <= LATEST_VERSION[..];
        is_known.then_some(Self { rest, encoding, has_undecoded_text: false })
    }

    pub(super) fn take(&mut self) -> Result<Node, Stop> {
        // Nodes are whole pairs, so a lone line break is an editor's.
        if matches!(self.rest, [] | [b'\n']) {
            return Err(Stop::End);
        }
        let [point, flags] = self.pair()?;
        let (row, column) = (usize::from(point >> 4), usize::from(point & 0xf));
        let played = match point {
            0 => Move::Pass,
            _ => cell_from_top(Rules::GOMOKU, row, column.wrapping_sub(1)).map_err(|_| Stop::Damaged)?.into(),
        };
        let mut node = Node { played, flags, comment: String::new(), label: String::new() };
        let has_label = node.has(HAS_MORE_FLAGS) && self.pair()?[1] & HAS_LABEL != 0;
        if node.has(HAS_OLD_COMMENT) {
            node.comment = self.old_text()?;
        } else if node.has(HAS_COMMENT) {
            node.comment = self.text()?;
        }
        if has_label {
            node.label = self.text()?;
        }
        Ok(node)
    }

    /// Whether all that is left is what copying a file may add to its end.
    pub(super) fn is_at_padding(&self) -> bool {
        self.rest.iter().all(|byte| matches!(byte, 0 | b'\n' | b'\r' | 0x1a))
    }

    fn pair(&mut self) -> Result<[u8; 2], Stop> {
        let (&pair, rest) = self.rest.split_first_chunk().ok_or(Stop::Cut)?;
        self.rest = rest;
        Ok(pair)
    }

    /// The bytes up to and with the one that ends a text. A text fills whole pairs.
    fn until(&mut self, is_last: fn(&u8) -> bool) -> Result<(&'a [u8], u8), Stop> {
        let end = self.rest.iter().position(is_last).ok_or(Stop::Cut)?;
        let (text, rest) = self.rest.split_at_checked((end + 1).next_multiple_of(2)).ok_or(Stop::Cut)?;
        self.rest = rest;
        Ok((&text[..end], text[end]))
    }

    /// A text in the writer's code page, which ends with a zero.
    fn text(&mut self) -> Result<String, Stop> {
        let (bytes, _) = self.until(|&byte| byte == 0)?;
        if bytes.is_ascii() {
            return Ok(tidied(String::from_utf8_lossy(bytes)));
        }
        let decoded = self.encoding.decode(bytes);
        self.has_undecoded_text |= decoded.has_errors;
        Ok(tidied(decoded.text.into()))
    }

    /// A comment of RenLib's first versions. It is in Swedish 7-bit ASCII, and the eighth bit marks its last letter.
    fn old_text(&mut self) -> Result<String, Stop> {
        let (bytes, last) = self.until(|&byte| byte == 0 || !byte.is_ascii())?;
        let letter = |byte: u8| match byte {
            b'}' => 'å',
            b'{' => 'ä',
            b'|' => 'ö',
            b']' => 'Å',
            b'[' => 'Ä',
            b'\\' => 'Ö',
            _ => char::from(byte),
        };
        Ok(tidied(bytes.iter().copied().chain([last & 0x7f]).map(letter).collect()))
    }
}

fn tidied(text: Cow<str>) -> String {
    without_controls(&text.replace("\r\n", "\n").replace(['\r', END_OF_HEADING], "\n")).trim().to_owned()
}
