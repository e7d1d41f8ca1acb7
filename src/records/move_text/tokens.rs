//! The pieces of move text.

use crate::game::{Mark, number};
use crate::records::text::{before, skip, split_run};

#[derive(Clone, Copy)]
pub(in crate::records) enum Token<'a> {
    /// A letter and a number, which may be off the board.
    Cell(&'a str),
    /// The number of a move, or of a pair of moves.
    Number(usize),
    /// The side that a player takes in a swap opening.
    Swap(Mark),
    /// `1-0` and the like.
    Result,
    Unknown(&'a str),
}

/// Passes over punctuation, and over comments from `#` to the end of the line.
pub(in crate::records) struct Tokens<'a> {
    rest: &'a str,
    last_number: usize,
}

impl<'a> Tokens<'a> {
    pub(in crate::records) fn new(text: &'a str) -> Self {
        Self { rest: text, last_number: 0 }
    }

    fn cell(&mut self) -> Option<Token<'a>> {
        let after_letter = self.rest.strip_prefix(|letter: char| letter.is_ascii_alphabetic())?;
        let (digits, rest) = split_run(skip(after_letter, |letter| letter == ' '), |it| it.is_ascii_digit());
        // In `1. h8 i 2. j9` the 2 is a move's number, and the i has lost its row.
        if digits.is_empty() || (after_letter.starts_with(' ') && rest.starts_with('.')) {
            return None;
        }
        let cell = before(self.rest, rest);
        self.rest = rest;
        Some(Token::Cell(cell))
    }

    fn word(&mut self) -> Token<'a> {
        let (word, rest) = split_word(self.rest);
        self.rest = rest;
        if let Some((other, rest)) = rest.strip_prefix(is_dash).map(split_word)
            && is_score(word)
            && is_score(other)
        {
            self.rest = rest;
            return Token::Result;
        }
        // A bare number out of sequence is more likely a mistyped cell, such as 19 for i9.
        if let Some(number) = number(word)
            && (rest.starts_with(ends_number) || number.checked_sub(1) == Some(self.last_number))
        {
            self.last_number = number;
            return Token::Number(number);
        }
        match word {
            "*" => Token::Result,
            _ if word.eq_ignore_ascii_case("black") => Token::Swap(Mark::X),
            _ if word.eq_ignore_ascii_case("white") => Token::Swap(Mark::O),
            _ => Token::Unknown(word),
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        self.rest = skip(self.rest, is_separator);
        while self.rest.starts_with('#') {
            self.rest = skip(skip(self.rest, |letter| letter != '\n'), is_separator);
        }
        (!self.rest.is_empty()).then(|| self.cell().unwrap_or_else(|| self.word()))
    }
}

fn split_word(text: &str) -> (&str, &str) {
    split_run(text, |letter| !is_separator(letter))
}

fn ends_number(letter: char) -> bool {
    matches!(letter, '.' | ')' | ':')
}

fn is_score(word: &str) -> bool {
    matches!(word, "0" | "1" | "1/2" | "½")
}

fn is_dash(letter: char) -> bool {
    matches!(letter, '-' | '–' | '—')
}

/// A no-break space that was not saved as UTF-8 arrives undecoded.
fn is_separator(letter: char) -> bool {
    letter.is_whitespace()
        || is_dash(letter)
        || matches!(letter, ',' | ';' | '_' | '.' | ':' | ')' | '|' | '`' | '"' | '“' | '”' | '…')
        || matches!(letter, '\u{200b}' | char::REPLACEMENT_CHARACTER)
}
