//! Finds the `CA` property of each game in bytes that have not been decoded yet.

use crate::records::encoding::Encoding;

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
