//! Tells a format by the line that starts one of its games. Only move text has no such line.

use super::record::RecordFormat;
use super::text::{after, before, skip, split_run, split_where};
use crate::game::Game;

/// The format of the game that starts at the first character of `text`, if one does.
pub(super) fn format_at(text: &str) -> Option<RecordFormat> {
    const PISKVORK: &str = "piskvorky";
    if opens_sgf(text) {
        Some(RecordFormat::Sgf)
    } else if opens_tag(text) {
        Some(RecordFormat::PlayOk)
    } else if text.get(..PISKVORK.len()).is_some_and(|word| word.eq_ignore_ascii_case(PISKVORK)) {
        Some(RecordFormat::Psq)
    } else {
        let (line, _) = split_line(text);
        (linked_position(line).is_some() || is_position(line)).then_some(RecordFormat::Position)
    }
}

/// The first line, and the rest from its next visible character. In joined files an SGF or a PlayOK game may
/// start in mid-line, so that ends a line too.
pub(super) fn split_line(text: &str) -> (&str, &str) {
    let is_end = |rest: &str| rest.starts_with('\n') || opens_sgf(rest) || opens_tag(rest);
    let (_, rest) =
        split_where(text.strip_prefix(|first| matches!(first, '(' | '[')).unwrap_or(text), is_end);
    (before(text, rest), rest.trim_start())
}

/// Passes over lines for as long as `is_passed` says so, but never into a line that starts a game.
pub(super) fn skip_lines<'a>(mut text: &'a str, is_passed: &mut dyn FnMut(&str) -> bool) -> &'a str {
    while !text.is_empty() && format_at(text).is_none() {
        let (line, rest) = split_line(text);
        if !is_passed(line) {
            break;
        }
        text = rest;
    }
    text
}

fn opens_sgf(text: &str) -> bool {
    text.strip_prefix('(').is_some_and(|rest| rest.trim_start().starts_with(';'))
}

/// `[Name "`
pub(super) fn opens_tag(text: &str) -> bool {
    let Some(inside) = text.strip_prefix('[') else { return false };
    let (name, rest) = split_run(inside.trim_start(), |letter| letter.is_ascii_alphanumeric());
    !name.is_empty() && rest.trim_start().starts_with(is_quote)
}

pub(super) fn is_quote(letter: char) -> bool {
    matches!(letter, '"' | '“' | '”')
}

/// If the line has a link, what follows its `game=`. Chat and mail may each have encoded the `=`.
pub(super) fn linked_position(line: &str) -> Option<&str> {
    if line.starts_with("# ") {
        return None;
    }
    ["game=", "game%3d", "game%253d"].iter().find_map(|key| after(line, key))
}

/// A faulty position counts too, as long as it has its colon.
fn is_position(line: &str) -> bool {
    let (rows, rest) = split_run(line, |letter| letter.is_ascii_digit());
    !rows.is_empty()
        && rest.trim_start().starts_with(|sign| matches!(sign, 'x' | 'X' | '×' | char::REPLACEMENT_CHARACTER))
        && (!skip(line, |letter| letter != ':').is_empty() || line.parse::<Game>().is_ok())
}
