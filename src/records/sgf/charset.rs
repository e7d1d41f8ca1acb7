//! SGF as bytes: finds the `CA` property of each game, and decodes a game without losing its brackets.

use crate::records::encoding::{Decoded, Encoding};

/// No label of an encoding is longer, even with spaces around it.
const LONGEST_LABEL: usize = 40;

/// Each game whose `CA` names a known encoding: the offset of its opening parenthesis, and that encoding.
pub(in crate::records) fn charsets(bytes: &[u8]) -> impl Iterator<Item = (usize, Encoding)> {
    let mut game_start = None;
    (0..bytes.len()).filter_map(move |at| match bytes[at] {
        b'(' if bytes[at + 1..].trim_ascii_start().starts_with(b";") => {
            game_start = Some(at);
            None
        }
        b'[' if game_start.is_some() && ends_with_identifier(&bytes[..at]) => {
            let start = game_start.take()?;
            Some((start, label(&bytes[at + 1..])?.parse().ok()?))
        }
        _ => None,
    })
}

fn ends_with_identifier(bytes: &[u8]) -> bool {
    matches!(bytes.trim_ascii_end(), [.., before, b'C' | b'c', b'A' | b'a'] if !before.is_ascii_alphanumeric())
}

fn label(value: &[u8]) -> Option<&str> {
    let end = value.iter().take(LONGEST_LABEL).position(|&byte| byte == b']')?;
    str::from_utf8(&value[..end]).ok()
}

/// Decodes text that may be SGF.
///
/// In Shift_JIS, GBK and Big5 a character's second byte may be that of `]`. If the encoding is the wrong one, a
/// value's closing bracket is then lost, and the next move with it. So a bracket that SGF's syntax follows is
/// kept as a bracket, and the byte before it is reported as invalid.
pub(in crate::records) fn decode(bytes: &[u8], encoding: &Encoding) -> Decoded {
    let whole = encoding.decode(bytes);
    let brackets = |bytes: &[u8]| bytes.iter().filter(|&&byte| byte == b']').count();
    if brackets(whole.text.as_bytes()) == brackets(bytes) || encoding.decode(b"]").has_errors {
        return whole;
    }
    let closes_value =
        |&at: &usize| bytes[at] == b']' && !bytes[at - 1].is_ascii() && is_syntax(&bytes[at + 1..]);
    let (mut decoded, mut start) = (Decoded { text: String::new(), has_errors: false }, 0);
    for end in (1..bytes.len()).filter(closes_value).chain([bytes.len()]) {
        let piece = encoding.decode(&bytes[start..end]);
        decoded.text += &piece.text;
        decoded.has_errors |= piece.has_errors;
        start = end;
    }
    decoded
}

/// Whether the bytes start with punctuation that leads to a property, or that ends the file.
fn is_syntax(bytes: &[u8]) -> bool {
    let punctuation =
        bytes.iter().take_while(|byte| byte.is_ascii_whitespace() || b"();".contains(byte)).count();
    let rest = &bytes[punctuation..];
    let name = rest.iter().take_while(|byte| byte.is_ascii_uppercase()).count();
    rest.is_empty() || (name > 0 && rest.get(name) == Some(&b'['))
}
