//! Says where and why a certificate fails.

use std::fmt;

use crate::lines::Line;

/// The most characters of the input that a message repeats in one place.
const MOST_ECHOED: usize = 100;

/// Why a certificate was refused. Its texts are short and safe to print.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Failure {
    /// The number of the line that fails, counted from 1.
    pub line: u64,
    /// The claim, heading or step on that line. It is empty if there is none that can be read.
    pub step: String,
    /// What is wrong with it.
    pub reason: String,
    /// The heading of the proof or lemma that it is in, if it is in one.
    pub heading: Option<String>,
    /// The moves from that heading's position to the step.
    pub moves: Vec<String>,
}

impl Failure {
    /// Blames a line, unless one is already to blame.
    pub(crate) fn at(self, line: &Line) -> Self {
        if self.line == 0 { Self { line: line.number, step: printable(&line.text), ..self } } else { self }
    }
}

impl From<String> for Failure {
    fn from(reason: String) -> Self {
        Self { reason, ..Self::default() }
    }
}

impl From<&str> for Failure {
    fn from(reason: &str) -> Self {
        reason.to_owned().into()
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "line {}: {}", self.line, self.reason)?;
        let details = [
            ("at", self.step.as_str()),
            ("under", self.heading.as_deref().unwrap_or_default()),
            ("after", &self.moves.join(",")),
        ];
        let mut given = details.iter().filter(|(_, text)| !text.is_empty());
        given.try_for_each(|(label, text)| write!(out, "\n  {label:5} {text}"))
    }
}

impl std::error::Error for Failure {}

/// The start of a text, with `?` for each character that might upset a terminal or be invisible.
pub fn printable(text: &str) -> String {
    let is_plain = |it: char| it == ' ' || it.is_ascii_graphic() || it.is_alphanumeric();
    let mut shown = text.chars().map(|it| if is_plain(it) { it } else { '?' });
    let start: String = shown.by_ref().take(MOST_ECHOED).collect();
    if shown.next().is_some() { start + "..." } else { start }
}
