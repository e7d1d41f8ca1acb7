//! The pieces of SGF.

use crate::records::text::{before, split_at, split_run};

/// The properties that matter here, by the names that SGF gives them.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Id {
    Black,
    White,
    AddBlack,
    AddWhite,
    AddEmpty,
    PlayerToPlay,
    Comment,
    PlayerBlack,
    PlayerWhite,
    Date,
    Rules,
    Size,
    /// This product's own: the length of a winning line.
    InARow,
    /// `GM` or `FF`. Real files are wrong about both, so they only show where a game begins.
    Root,
    Other,
}

impl Id {
    fn of(identifier: &str) -> Self {
        // Old files spell `AB` as `AddBlack`. One with no capitals at all has been put in lower case.
        let has_capitals = identifier.bytes().any(|byte| byte.is_ascii_uppercase());
        let significant = identifier.bytes().filter(|byte| !(has_capitals && byte.is_ascii_lowercase()));
        let mut letters = significant.map(|byte| byte.to_ascii_uppercase());
        // A third letter makes it none of these.
        match &[(); 3].map(|()| letters.next().unwrap_or(b' ')) {
            b"B  " => Self::Black,
            b"W  " => Self::White,
            b"AB " => Self::AddBlack,
            b"AW " => Self::AddWhite,
            b"AE " => Self::AddEmpty,
            b"PL " => Self::PlayerToPlay,
            b"C  " => Self::Comment,
            b"PB " => Self::PlayerBlack,
            b"PW " => Self::PlayerWhite,
            b"DT " => Self::Date,
            b"RU " => Self::Rules,
            b"SZ " => Self::Size,
            b"IR " => Self::InARow,
            b"GM " | b"FF " => Self::Root,
            _ => Self::Other,
        }
    }
}

/// One value of a property.
#[derive(Clone, Copy)]
pub(super) struct Property<'a> {
    pub(super) id: Id,
    /// Trimmed, with its escapes.
    pub(super) value: &'a str,
    /// With its brackets, and its identifier if it is the first value.
    pub(super) written: &'a str,
}

pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    Property(Property<'a>),
    /// Letters that no value follows.
    Word(&'a str),
}

/// Passes over all else, as other readers do. They end at a value that is never closed.
pub(super) struct Tokens<'a> {
    pub(super) rest: &'a str,
    /// Of the latest identifier, which may have many values.
    id: Id,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { rest: text, id: Id::Other }
    }

    /// The next token of a game's main line. That takes the first branch at each fork, so it ends at the
    /// first `)`.
    pub(super) fn next_in_main_line(&mut self) -> Option<Token<'a>> {
        self.next().filter(|token| !matches!(token, Token::Close))
    }

    /// Follows an opening bracket.
    fn value(&mut self) -> Option<&'a str> {
        let mut is_escaped = false;
        let end = self.rest.bytes().position(|byte| {
            let is_end = byte == b']' && !is_escaped;
            is_escaped = byte == b'\\' && !is_escaped;
            is_end
        })?;
        let (value, rest) = split_at(self.rest, end);
        self.rest = rest.strip_prefix(']')?;
        Some(value.trim())
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let mut start = self.rest;
        loop {
            let (identifier, rest) = split_run(self.rest, |letter| letter.is_ascii_alphanumeric());
            if !identifier.is_empty() {
                (self.id, start) = (Id::of(identifier), self.rest);
                if !rest.trim_start().starts_with('[') {
                    self.rest = rest;
                    return Some(Token::Word(identifier));
                }
            }
            let mut letters = rest.chars();
            let letter = letters.next()?;
            self.rest = letters.as_str();
            let token = match letter {
                '(' => Token::Open,
                ')' => Token::Close,
                ';' => Token::Node,
                '[' => {
                    let value = self.value()?;
                    let written = before(start, self.rest).trim();
                    return Some(Token::Property(Property { id: self.id, value, written }));
                }
                _ => continue,
            };
            self.id = Id::Other;
            return Some(token);
        }
    }
}

/// A value as text: without its escapes, its soft line breaks, and control characters other than a line break.
pub(super) fn unescaped(value: &str) -> String {
    let (mut text, mut is_escaped) = (String::new(), false);
    for letter in value.chars() {
        match letter {
            '\\' if !is_escaped => {}
            '\n' if is_escaped => {}
            _ if letter.is_control() && letter != '\n' => text.push(' '),
            _ => text.push(letter),
        }
        is_escaped = letter == '\\' && !is_escaped;
    }
    text
}
