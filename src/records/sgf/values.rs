//! The text between a property's brackets: where it ends, and its escapes.

use crate::records::info;
use crate::records::text::{harmless_name, split_run, without_controls};

/// Where a value ends, as an offset from just after its opening bracket.
pub(super) enum End {
    /// At its closing bracket.
    Closed(usize),
    /// At the end of the text or at the start of the next game, with no closing bracket.
    Cut(usize),
}

/// Finds the end of the value at the start of `text`.
///
/// Two kinds of `]` are doubtful, and for those what follows decides. One matches a `[` in the value, which
/// some programs write with no escape. The other comes right after a non-ASCII character in text that
/// `is_undecoded`: in Shift_JIS, GBK and Big5, a character's second byte may look like `\` or `]`.
pub(super) fn find_end(text: &str, is_undecoded: bool) -> End {
    let bytes = text.as_bytes();
    let may_be_second_byte = |at: usize| is_undecoded && at > 0 && !bytes[at - 1].is_ascii();
    let (mut at, mut has_open_bracket) = (0, false);
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'\\'
                if may_be_second_byte(at) && text[at + 1..].strip_prefix(']').is_some_and(resumes_syntax) => {
            }
            // Some programs do not escape a backslash, even at the end of a value.
            b'\\' if text[at + 1..].strip_prefix(']').is_some_and(starts_move) => {}
            // The cut may have come right after a backslash.
            b'\\' if bytes.get(at + 1) == Some(&b'(') => {}
            b'\\' => at += 1,
            b'[' => has_open_bracket = true,
            b']' if (has_open_bracket || may_be_second_byte(at)) && continues_value(&text[at + 1..]) => {}
            b']' => return End::Closed(at),
            b'(' if starts_game(&text[at + 1..]) => return End::Cut(at),
            _ => {}
        }
        at += 1;
    }
    End::Cut(text.len())
}

/// Whether the text after a `]` goes on as SGF does after a value.
fn resumes_syntax(text: &str) -> bool {
    let text = text.trim_start();
    let next_visible = |rest: &str| rest.trim_start().chars().next();
    match text.chars().next() {
        None | Some(';') => true,
        Some('(') => next_visible(&text[1..]) == Some(';'),
        Some(')') => next_visible(&text[1..]) != Some(']'),
        Some(_) => split_run(text, |character| character.is_ascii_alphanumeric()).1.starts_with('['),
    }
}

/// Whether the text starts with a whole node such as `;W[hh]`. A comment that quoted it would escape the `]`.
fn starts_move(text: &str) -> bool {
    let node = text.trim_start().strip_prefix(';').map(str::as_bytes);
    matches!(node, Some([b'B' | b'W', b'[', b'a'..=b'z', b'a'..=b'z', b']', ..]))
}

/// Whether the text after a doubtful `]` is more of the value. It never is if that would swallow a node.
fn continues_value(text: &str) -> bool {
    !resumes_syntax(text) && text.find([']', ';']).is_some_and(|end| text[end..].starts_with(']'))
}

/// Whether the text after a `(` inside a value is a game that follows a cut, and not SGF that a comment quotes.
/// A quotation has its first `]` escaped.
fn starts_game(text: &str) -> bool {
    let Some(node) = text.trim_start().strip_prefix(';') else { return false };
    let (_, rest) = split_run(node, |it| it.is_ascii_alphanumeric() || it.is_whitespace() || it == ';');
    let Some(value) = rest.strip_prefix('[') else { return false };
    value.find(['[', ']']).is_none_or(|end| !value[..end].ends_with('\\'))
}

/// Whether the property's values may be two parts joined by a colon. Then `\:` differs from `:`, so backslashes
/// before a colon are kept as they are, both ways.
fn may_be_composed(name: &str) -> bool {
    !(info::is_game_info(name) || matches!(name, "C" | "N" | "LB"))
}

/// Cuts a value into pairs: some ordinary text, and then any backslashes and colon that must stay as they are.
fn pieces<'a>(name: &str, value: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    let is_composed = may_be_composed(name);
    value.split_inclusive(move |character| is_composed && character == ':').map(move |piece| {
        match piece.strip_suffix(':').filter(|_| is_composed) {
            Some(part) => piece.split_at(part.trim_end_matches('\\').len()),
            None => (piece, ""),
        }
    })
}

/// A value as text: without its escapes, its soft line breaks and its control characters.
pub(super) fn unescape(name: &str, value: &str) -> String {
    let mut text = String::with_capacity(value.len());
    for (escaped, verbatim) in pieces(name, value) {
        let mut characters = escaped.chars();
        while let Some(character) = characters.next() {
            match character {
                '\\' => text.extend(characters.next().filter(|&next| next != '\n')),
                _ => text.push(character),
            }
        }
        text += verbatim;
    }
    if info::is_game_info(name) { harmless_name(&text) } else { without_controls(&text) }
}

/// Text as a value. SGF does not require `[` to be escaped, but then no text can be taken for a property.
pub(super) fn escape(name: &str, text: &str) -> String {
    let mut value = String::with_capacity(text.len());
    for (plain, verbatim) in pieces(name, text) {
        for character in plain.chars() {
            if matches!(character, '[' | ']' | '\\') {
                value.push('\\');
            }
            value.push(character);
        }
        value += verbatim;
    }
    value
}
