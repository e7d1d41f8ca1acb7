//! The pieces of move text.

use std::cmp::Ordering;
use std::mem;

use crate::error::Error;
use crate::game::{Mark, Rules, number};
use crate::records::text::{before, split_run};

/// A label such as `Moves:` has at most this many characters.
const LONGEST_LABEL: usize = 40;

/// The points that one side gets, and how many halves that is. Longer spellings come first.
const SCORES: [(&str, u8); 6] = [("1/2", 1), ("0.5", 1), ("0,5", 1), ("½", 1), ("1", 2), ("0", 0)];

#[derive(Clone, Copy, PartialEq)]
pub(in crate::records) enum Token<'a> {
    /// A letter and a number, which may be off the board.
    Cell(&'a str),
    Pass,
    /// The number of a move, or of a pair of moves.
    Number(usize),
    /// The number of a pair of moves before its second move, as in `1...`.
    ReplyNumber(usize),
    /// A judgement of the last move, such as `!` or `?!`.
    Annotation(&'a str),
    /// The text in braces, or words in brackets.
    Comment(&'a str),
    /// The text from `#` to the end of the line.
    Remark(&'a str),
    Open,
    Close,
    /// The colour that a player takes in a swap opening.
    Swap(Mark),
    Result(Ending),
    Unknown(&'a str),
}

/// How the text says that the game ended.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::records) enum Ending {
    Win(Mark),
    Draw,
    /// The side that is named resigned, or else the side to move.
    Resignation(Option<Mark>),
    /// PGN's `*`.
    Unfinished,
}

/// Passes over punctuation, and over a label such as `Moves:` at the start of a line.
#[derive(Clone)]
pub(in crate::records) struct Tokens<'a> {
    rest: &'a str,
    last_number: usize,
    starts_line: bool,
}

impl<'a> Tokens<'a> {
    pub(in crate::records) fn new(text: &'a str) -> Self {
        Self { rest: text, last_number: 0, starts_line: true }
    }

    fn skip_separators(&mut self) {
        let gap;
        (gap, self.rest) = split_run(self.rest, is_separator);
        if mem::take(&mut self.starts_line) || gap.contains('\n') {
            self.rest = after_label(self.rest).trim_start_matches(is_separator);
        }
    }

    /// Moves on to `rest`, and returns the token.
    fn advance(&mut self, rest: &'a str, token: Token<'a>) -> Option<Token<'a>> {
        self.rest = rest;
        Some(token)
    }

    /// What an opening bracket starts: a move's number as in `(1)`, a comment in words, or a variation.
    fn bracket(&mut self, after_bracket: &'a str) -> Option<Token<'a>> {
        let (inside, rest) = split_run(after_bracket, |it| !is_bracket(it) && it != '\n');
        let Some(after_close) = rest.strip_prefix(is_closing_bracket) else {
            return self.advance(after_bracket, Token::Open);
        };
        if let Some(number) = number(&plain_text(inside)) {
            self.advance(after_close, Token::Number(number))
        } else if Tokens::new(inside).any(|token| matches!(token, Token::Unknown(_))) {
            self.advance(after_close, Token::Comment(inside))
        } else {
            self.advance(after_bracket, Token::Open)
        }
    }

    fn cell(&mut self) -> Option<Token<'a>> {
        let after_letter = self.rest.strip_prefix(|letter| plain(letter).is_ascii_alphabetic())?;
        let (digits, rest) = split_run(after_letter.trim_start_matches([' ', '\u{a0}']), is_digit);
        // In `1. h8 i 2. j9` the 2 is a move's number, and the i has lost its row.
        if digits.is_empty() || (!after_letter.starts_with(is_digit) && rest.starts_with('.')) {
            return None;
        }
        self.advance(rest, Token::Cell(before(self.rest, rest)))
    }

    /// A result such as `1-0`, `1:0` or `0.5-0.5`.
    fn score(&mut self) -> Option<Token<'a>> {
        let (first, rest) = split_score(self.rest)?;
        let (second, rest) = split_score(
            rest.trim_start_matches(' ').strip_prefix(is_dash_or_colon)?.trim_start_matches(' '),
        )?;
        if rest.starts_with(char::is_alphanumeric) {
            return None;
        }
        let ending = match first.cmp(&second) {
            Ordering::Greater => Ending::Win(Mark::X),
            Ordering::Less => Ending::Win(Mark::O),
            Ordering::Equal if first == 0 => Ending::Unfinished,
            Ordering::Equal => Ending::Draw,
        };
        self.advance(rest, Token::Result(ending))
    }

    fn word(&mut self) -> Token<'a> {
        let (word, rest) = split_word(self.rest);
        self.rest = rest;
        let word_in_lower_case = plain_text(word).to_ascii_lowercase();
        if let Some(number) = number(&word_in_lower_case)
            && is_ellipsis(rest)
        {
            return Token::ReplyNumber(number);
        }
        // A bare number out of sequence is more likely a mistyped cell, such as 19 for i9.
        if let Some(number) = number(&word_in_lower_case)
            && (rest.starts_with(ends_number) || number.checked_sub(1) == Some(self.last_number))
        {
            self.rest = rest.strip_prefix(ends_number).unwrap_or(rest);
            self.last_number = number;
            return Token::Number(number);
        }
        match word_in_lower_case.as_str() {
            "pass" => Token::Pass,
            "*" => Token::Result(Ending::Unfinished),
            "draw" => Token::Result(Ending::Draw),
            "resign" | "resigns" | "resigned" => Token::Result(Ending::Resignation(None)),
            "black" | "white" if rest.starts_with(|it| plain(it) == ':') => Token::Unknown(word),
            "black" => self.colour(Mark::X),
            "white" => self.colour(Mark::O),
            _ => Token::Unknown(word),
        }
    }

    /// A colour alone is a choice in a swap opening, and with a verb it is a result.
    fn colour(&mut self, mark: Mark) -> Token<'a> {
        let (verb, rest) = split_word(self.rest.trim_start_matches(' '));
        let ending = match verb.to_ascii_lowercase().as_str() {
            "wins" | "won" => Ending::Win(mark),
            "resigns" | "resigned" => Ending::Resignation(Some(mark)),
            _ => return Token::Swap(mark),
        };
        self.rest = rest;
        Token::Result(ending)
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        self.skip_separators();
        let first = self.rest.chars().next()?;
        let after_first = &self.rest[first.len_utf8()..];
        match plain(first) {
            '#' => {
                let (remark, rest) = split_run(after_first, |character| character != '\n');
                self.advance(rest, Token::Remark(remark))
            }
            '{' if let Some((comment, rest)) = split_comment(after_first) => {
                self.advance(rest, Token::Comment(comment))
            }
            '{' | '}' => self.advance(after_first, Token::Unknown(before(self.rest, after_first))),
            '(' | '[' => self.bracket(after_first),
            ')' | ']' => self.advance(after_first, Token::Close),
            '!' | '?' => {
                let (annotation, rest) = split_run(self.rest, is_annotation);
                self.advance(rest, Token::Annotation(annotation))
            }
            _ => self.cell().or_else(|| self.score()).or_else(|| Some(self.word())),
        }
    }
}

pub(super) fn cell_named(rules: Rules, name: &str) -> Result<usize, Error> {
    if name.is_ascii() { rules.cell_named(name) } else { rules.cell_named(&plain_text(name)) }
}

/// The comment that follows an opening brace, and the text after its closing brace, if it has one.
pub(super) fn split_comment(after_brace: &str) -> Option<(&str, &str)> {
    let (comment, rest) = split_run(after_brace, |character| !matches!(plain(character), '{' | '}'));
    Some((comment, rest.strip_prefix(|character| plain(character) == '}')?))
}

/// The ASCII form of a full-width character, which East Asian keyboards type.
pub(super) fn plain(character: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        '！'..='～' => char::from_u32(u32::from(character) - FULL_WIDTH_OFFSET).unwrap_or(character),
        _ => character,
    }
}

pub(super) fn plain_text(text: &str) -> String {
    text.chars().map(plain).collect()
}

/// Whether a word is made of letters, as a title's are and a mistyped move seldom is.
pub(super) fn is_prose(word: &str) -> bool {
    let is_letter = |character: char| character.is_alphabetic() || character == char::REPLACEMENT_CHARACTER;
    word.chars().nth(1).is_some() && word.chars().all(is_letter)
}

/// The text after a label, which is a word and perhaps more before a colon, with no cell among them.
fn after_label(line: &str) -> &str {
    let end =
        line.char_indices().take(LONGEST_LABEL).find(|&(_, it)| matches!(plain(it), ':' | '\n' | '{' | '#'));
    let Some((at, colon)) = end.filter(|&(_, character)| plain(character) == ':') else { return line };
    let label = &line[..at];
    let is_label =
        is_prose(split_word(label).0) && !Tokens::new(label).any(|it| matches!(it, Token::Cell(_)));
    let rest = &line[at + colon.len_utf8()..];
    if is_label && !(is_colour(label) && has_several_cells(rest)) { rest } else { line }
}

/// Whether a line starts with a label that may name a game, such as `Game 2:`.
pub(super) fn has_game_label(line: &str) -> bool {
    let label = before(line, after_label(line));
    !label.is_empty() && !is_colour(split_word(label).0)
}

/// A colour before several moves lists one side's moves. They do not alternate, so the line is refused.
fn is_colour(label: &str) -> bool {
    ["black", "white"].iter().any(|colour| label.trim().eq_ignore_ascii_case(colour))
}

fn has_several_cells(text: &str) -> bool {
    let tokens = Tokens { starts_line: false, ..Tokens::new(split_run(text, |it| it != '\n').0) };
    tokens.filter(|token| matches!(token, Token::Cell(_))).nth(1).is_some()
}

fn split_score(text: &str) -> Option<(u8, &str)> {
    SCORES.iter().find_map(|&(score, halves)| Some((halves, text.strip_prefix(score)?)))
}

fn split_word(text: &str) -> (&str, &str) {
    split_run(text, |it| !(is_separator(it) || is_bracket(it) || is_annotation(it) || plain(it) == '#'))
}

fn is_digit(character: char) -> bool {
    plain(character).is_ascii_digit()
}

/// Whether the text after a number starts with more than one full stop.
fn is_ellipsis(text: &str) -> bool {
    let (dots, _) = split_run(text, |character| matches!(character, '.' | '…' | ' '));
    dots.contains('…') || dots.contains("..")
}

fn ends_number(character: char) -> bool {
    matches!(plain(character), '.' | ')' | ':' | '、')
}

fn is_annotation(character: char) -> bool {
    matches!(plain(character), '!' | '?')
}

fn is_bracket(character: char) -> bool {
    matches!(plain(character), '(' | ')' | '[' | ']' | '{' | '}')
}

fn is_closing_bracket(character: char) -> bool {
    matches!(plain(character), ')' | ']')
}

fn is_dash_or_colon(character: char) -> bool {
    matches!(plain(character), '-' | '–' | '—' | ':')
}

fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || is_dash_or_colon(character)
        || matches!(plain(character), ',' | ';' | '_' | '.' | '|' | '/' | '>' | '`' | '"' | '\'')
        || matches!(character, '“' | '”' | '‘' | '’' | '…' | '、' | '。' | '•' | '→' | '\u{200b}')
}
