//! The pieces of SGF's syntax.

use std::borrow::Cow;

use super::values::{End, find_end, unescape};
use crate::game::Mark;
use crate::records::text::{before, split_run};

/// A property as it is written.
pub(super) struct RawProperty<'a> {
    /// The identifier in capitals, such as `AB`.
    pub(super) name: Cow<'a, str>,
    /// At least one value, with its escapes.
    pub(super) values: Vec<&'a str>,
    /// The identifier and the values with their brackets, for messages.
    pub(super) written: &'a str,
}

impl RawProperty<'_> {
    /// The first value as text.
    pub(super) fn text(&self) -> String {
        unescape(&self.name, self.values[0])
    }

    /// The side that moves, if the property is a move.
    pub(super) fn mover(&self) -> Option<Mark> {
        match &*self.name {
            "B" => Some(Mark::X),
            "W" => Some(Mark::O),
            _ => None,
        }
    }

    /// Whether the property adds or removes set-up stones.
    pub(super) fn changes_stones(&self) -> bool {
        matches!(&*self.name, "AB" | "AW" | "AE")
    }
}

pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    Property(RawProperty<'a>),
    /// Letters that no value follows.
    Word(&'a str),
}

/// Passes over all else, as other readers do. The tokens end at a value that is never closed.
#[derive(Clone)]
pub(super) struct Tokens<'a> {
    /// The text that has not been read. After a cut it is the next game, or empty.
    pub(super) rest: &'a str,
    is_undecoded: bool,
    is_cut: bool,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str, is_undecoded: bool) -> Self {
        Self { rest: text, is_undecoded, is_cut: false }
    }

    /// The properties from here to the end of the line that takes the first branch at each fork.
    pub(super) fn first_line(self) -> impl Iterator<Item = RawProperty<'a>> {
        // Parentheses with no node in them are not a branch.
        let mut opened_since_node = 0_usize;
        let is_on_line = move |token: &Token| {
            match token {
                Token::Open => opened_since_node += 1,
                Token::Node => opened_since_node = 0,
                Token::Close if opened_since_node == 0 => return false,
                Token::Close => opened_since_node -= 1,
                Token::Property(_) | Token::Word(_) => {}
            }
            true
        };
        self.take_while(is_on_line).filter_map(|token| match token {
            Token::Property(property) => Some(property),
            _ => None,
        })
    }

    /// Reads the values in brackets that come next.
    fn values(&mut self, name: &str) -> Vec<&'a str> {
        let mut values = Vec::new();
        while let Some(inside) = self.rest.trim_start().strip_prefix('[') {
            match find_end(inside, self.is_undecoded) {
                End::Closed(end) => {
                    values.push(&inside[..end]);
                    self.rest = &inside[end + 1..];
                }
                End::Cut(end) => {
                    // Half of a comment is worth keeping, but half of a move or a name would mislead.
                    values.extend((name == "C").then(|| inside[..end].trim_end()));
                    (self.rest, self.is_cut) = (&inside[end..], true);
                }
            }
        }
        values
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        while !self.is_cut {
            let start = self.rest;
            let character = start.chars().next()?;
            if !character.is_ascii_alphanumeric() && character != '[' {
                self.rest = &start[character.len_utf8()..];
                match character {
                    '(' => return Some(Token::Open),
                    ')' => return Some(Token::Close),
                    ';' => return Some(Token::Node),
                    _ => continue,
                }
            }
            let identifier;
            (identifier, self.rest) = split_run(start, |character| character.is_ascii_alphanumeric());
            let name = in_capitals(identifier);
            let values = self.values(&name);
            if values.is_empty() && !self.is_cut && !self.rest.trim_start().is_empty() {
                return Some(Token::Word(identifier));
            }
            if !values.is_empty() && !name.is_empty() {
                return Some(Token::Property(RawProperty {
                    name,
                    values,
                    written: before(start, self.rest),
                }));
            }
        }
        None
    }
}

/// Old files spell `AB` as `AddBlack`. An identifier with no capitals at all has been put in lower case.
fn in_capitals(identifier: &str) -> Cow<'_, str> {
    let is_lower = |character: char| character.is_ascii_lowercase();
    if !identifier.contains(is_lower) {
        identifier.into()
    } else if identifier.contains(|character: char| character.is_ascii_uppercase()) {
        identifier.replace(is_lower, "").into()
    } else {
        identifier.to_ascii_uppercase().into()
    }
}
