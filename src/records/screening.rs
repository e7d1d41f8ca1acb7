//! Files that are refused as a whole, by their size or by their first bytes.

use super::detection::{format_at, opens_xml};
use super::format::RecordFormat;
use crate::error::Error;

/// The size of the largest file that is read: 10 MB.
pub const MAX_RECORD_BYTES: usize = 10_000_000;

/// A file shows what it is within this many bytes of its start.
const START_LENGTH: usize = 1_024;

/// How zip, gzip, RAR and 7z files start.
const ARCHIVES: [&[u8]; 4] = [b"PK\x03\x04", b"\x1f\x8b", b"Rar!\x1a", b"7z\xbc\xaf"];
/// How PDF, RTF, Word, PNG, JPEG and GIF files start. Some go on as if they were text.
const DOCUMENTS: [&[u8]; 7] =
    [b"%PDF-", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"];

/// Fails if a file of this size, which starts with these bytes, is past the limit.
pub(super) fn require_within_limit(size: usize, start: &[u8]) -> Result<(), Error> {
    if size <= MAX_RECORD_BYTES {
        return Ok(());
    }
    let limit = format!("at most {} MB", MAX_RECORD_BYTES / 1_000_000);
    if is_renjunet(start) {
        let advice = "and this is RenjuNet's whole database; open a .rif with fewer games";
        return Err(Error::must_be("a record", &format!("{limit}, {advice}")));
    }
    Err(Error::must_be("a record", &limit))
}

/// Whether a file starts as RenjuNet's database does, or is an archive whose first name says so.
pub(crate) fn is_renjunet(bytes: &[u8]) -> bool {
    // This leaves the same letters of UTF-8, UTF-16 and the code pages.
    let letters = bytes.iter().take(START_LENGTH).filter(|byte| byte.is_ascii_graphic());
    let start = String::from_iter(letters.map(|byte| char::from(byte.to_ascii_lowercase())));
    if starts_with_any(bytes, &ARCHIVES) {
        return start.contains("renjunet");
    }
    start.starts_with('<')
        && (start.contains("<database") || (opens_xml(&start) && start.contains("renjunet")))
}

/// Whether the bytes start as an archive, a document or a picture does.
pub(super) fn has_foreign_signature(bytes: &[u8]) -> bool {
    starts_with_any(bytes, &ARCHIVES) || starts_with_any(bytes, &DOCUMENTS)
}

/// Whether a text, whose first game seems to be in `format`, is really some other binary file.
///
/// A stray control character is forgiven if a game is surely there. A zero shows that the game is only chance, or a
/// file within the file.
pub(super) fn is_binary(text: &str, format: RecordFormat) -> bool {
    let is_telling = |character: char| match format {
        RecordFormat::Moves => character.is_control() && !character.is_whitespace(),
        _ => character == '\0',
    };
    format_at(text).is_none() && text.chars().take(START_LENGTH).any(is_telling)
}

fn starts_with_any(bytes: &[u8], signatures: &[&[u8]]) -> bool {
    signatures.iter().any(|signature| bytes.starts_with(signature))
}
