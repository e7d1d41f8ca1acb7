//! Tells a format by the line that starts one of its games. Only move text has no such line.

use super::format::RecordFormat;
use super::text::{split_digits, split_run, starts_with_ignoring_case};
use crate::game::Game;
use crate::link::Link;

/// The format of the game that starts at the first character of `text`, if one does.
pub(super) fn format_at(text: &str) -> Option<RecordFormat> {
    if opens_sgf(text) {
        Some(RecordFormat::Sgf)
    } else if opens_tag(text) {
        Some(RecordFormat::PlayOk)
    } else if opens_psq(text) {
        Some(RecordFormat::Psq)
    } else if opens_xml(text) {
        Some(RecordFormat::Rif)
    } else {
        let (line, _) = split_line(text);
        (is_position(line) || link_in(line).is_some()).then_some(RecordFormat::Position)
    }
}

/// The first line, and the rest from its next visible character. Where files were joined, a game may start in
/// the middle of a line, so that ends the line too.
pub(super) fn split_line(text: &str) -> (&str, &str) {
    let ends_line = |at: usize, character: char| match character {
        '\n' => true,
        '(' | '[' | 'P' | 'p' if at > 0 => {
            let rest = &text[at..];
            opens_sgf(rest) || opens_tag(rest) || opens_psq(rest)
        }
        _ => false,
    };
    let end = text.char_indices().find(|&(at, character)| ends_line(at, character));
    let (line, rest) = text.split_at(end.map_or(text.len(), |(at, _)| at));
    (line, rest.trim_start())
}

/// Passes over lines for as long as `is_passed` says so, but never into a line that starts a game.
pub(super) fn skip_lines(mut text: &str, mut is_passed: impl FnMut(&str) -> bool) -> &str {
    while !text.is_empty() && format_at(text).is_none() {
        let (line, rest) = split_line(text);
        if !is_passed(line) {
            break;
        }
        text = rest;
    }
    text
}

/// The lines of a text that are not blank, trimmed.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

fn opens_sgf(text: &str) -> bool {
    text.strip_prefix('(').is_some_and(|rest| rest.trim_start().starts_with(';'))
}

/// Whether the text starts like a `.rif`, or like games that were copied out of one.
pub(super) fn opens_xml(text: &str) -> bool {
    ["<?xml", "<!DOCTYPE database", "<database>", "<database ", "<games>", "<game "]
        .iter()
        .any(|start| starts_with_ignoring_case(text, start))
}

/// Whether the text starts like `[Name "`.
pub(super) fn opens_tag(text: &str) -> bool {
    let Some(inside) = text.strip_prefix('[') else { return false };
    let (name, rest) = split_run(inside.trim_start(), |character| character.is_ascii_alphanumeric());
    !name.is_empty() && rest.trim_start().starts_with(is_quote)
}

/// Whether the text starts like `Piskvorky 20`. The word alone may be a player's name.
fn opens_psq(text: &str) -> bool {
    const WORD: &str = "piskvorky";
    starts_with_ignoring_case(text, WORD)
        && text[WORD.len()..]
            .trim_start_matches([' ', '\t', '\u{a0}'])
            .starts_with(|it: char| it.is_ascii_digit())
}

pub(super) fn is_quote(character: char) -> bool {
    matches!(character, '"' | '“' | '”')
}

/// The link to a game in a line, unless the line is a comment.
pub(super) fn link_in(line: &str) -> Option<Link> {
    if line.starts_with("# ") { None } else { Link::find(line) }
}

/// The text without the `>` that mail puts before a quoted line.
pub(super) fn unquoted(text: &str) -> &str {
    text.trim_start_matches(['>', ' '])
}

/// A faulty position counts too, as long as it has its colon or the slash of a set-up.
fn is_position(line: &str) -> bool {
    let line = unquoted(line);
    let (rows, rest) = split_digits(line);
    !rows.is_empty()
        && rest.trim_start().starts_with(['x', 'X', '×'])
        && (line.contains([':', '：', '/']) || line.parse::<Game>().is_ok())
}
