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
        (is_link(line) || is_position(line)).then_some(RecordFormat::Position)
    }
}

/// The first line, and the rest from its next visible character. An SGF game may start in mid-line, so that
/// ends a line too.
pub(super) fn split_line(text: &str) -> (&str, &str) {
    let (_, rest) =
        split_where(text.strip_prefix('(').unwrap_or(text), |it| it.starts_with('\n') || opens_sgf(it));
    (before(text, rest), rest.trim_start())
}

/// The text up to the next line that starts a game.
pub(super) fn until_next_game(text: &str) -> &str {
    let mut rest = split_line(text).1;
    while !rest.is_empty() && format_at(rest).is_none() {
        rest = split_line(rest).1;
    }
    before(text, rest)
}

pub(super) fn opens_sgf(text: &str) -> bool {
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

pub(super) fn is_link(line: &str) -> bool {
    !line.starts_with("# ") && (after(line, "game=").is_some() || after(line, "game%").is_some())
}

/// A faulty position counts too, as long as it has its colon.
fn is_position(line: &str) -> bool {
    let (rows, rest) = split_run(line, |letter| letter.is_ascii_digit());
    !rows.is_empty()
        && rest.trim_start().starts_with(['x', 'X', '×', char::REPLACEMENT_CHARACTER])
        && (!skip(line, |letter| letter != ':').is_empty() || line.parse::<Game>().is_ok())
}
