//! Helpers that the formats share for taking text apart.

use crate::printable::is_unprintable;

/// Splits a text before the first character that `is_in_run` refuses.
pub(super) fn split_run(text: &str, is_in_run: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|character| !is_in_run(character)).unwrap_or(text.len()))
}

/// The digits at the start of a text, and the rest.
pub(super) fn split_digits(text: &str) -> (&str, &str) {
    split_run(text, |character| character.is_ascii_digit())
}

/// What comes before `rest`, which must be the end of `text`.
pub(super) fn before<'a>(text: &'a str, rest: &str) -> &'a str {
    &text[..text.len() - rest.len()]
}

pub(super) fn starts_with_ignoring_case(text: &str, prefix: &str) -> bool {
    text.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix))
}

/// Adds a line to a text, such as a second comment on the same move.
pub(super) fn push_line(text: &mut String, line: &str) {
    if !text.is_empty() && !line.is_empty() {
        text.push('\n');
    }
    text.push_str(line);
}

/// The text with a space for each control character other than a line break or a tab.
pub(super) fn without_controls(text: &str) -> String {
    text.replace(|character: char| character.is_control() && !matches!(character, '\n' | '\t'), " ")
}

/// The same for game information such as a name, which also loses what could reorder the text around it.
pub(super) fn harmless_name(text: &str) -> String {
    text.replace(|character| is_unprintable(character) && !matches!(character, '\n' | '\t'), " ")
}
