//! The kinds of line that follow a psq's header.

use crate::game::number;
use crate::records::text::split_digits;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Line<'a> {
    Move {
        x: usize,
        y: usize,
        /// The digits of the third field. A move with only two fields has `None`.
        milliseconds: Option<&'a str>,
    },
    /// A line such as `1,Renju`.
    Ending {
        winner: usize,
        rule: &'a str,
    },
    /// A lone number, which is Piskvork's code for an error. `-1` means that there was none.
    Code,
    Name,
    Broken,
}

impl<'a> Line<'a> {
    pub(super) fn of(line: &'a str) -> Self {
        let (first, after_first) = split_digits(line.strip_prefix('-').unwrap_or(line));
        let second_field = after_first.trim_start_matches(is_separator);
        let (second, after_second) = split_digits(second_field);
        let ends_field = |rest: &str| rest.is_empty() || rest.starts_with(is_separator);
        let Some(x) = number(first).filter(|_| ends_field(after_first)) else {
            // Three fields are a move whose first field is mistyped.
            return if line.matches(',').count() == 2 { Self::Broken } else { Self::Name };
        };
        match number(second) {
            _ if after_first.is_empty() => Self::Code,
            _ if line.starts_with('-') => Self::Broken,
            Some(y) if ends_field(after_second) => {
                let (time, _) = split_digits(after_second.trim_start_matches(is_separator));
                Self::Move { x, y, milliseconds: (!after_second.is_empty()).then_some(time) }
            }
            None if second_field.len() > 1 && !second_field.contains(',') => {
                Self::Ending { winner: x, rule: second_field }
            }
            _ => Self::Broken,
        }
    }
}

fn is_separator(character: char) -> bool {
    matches!(character, ',' | ';') || character.is_whitespace()
}
