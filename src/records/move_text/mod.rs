//! Move text: `h8i9j10`, or spaced, or numbered. It has no size, no rule, and no mark for the end of a game.

mod tokens;

pub(super) use tokens::{Token, Tokens};

use super::detection::{format_at, split_line};
use super::error::{RecordError, RecordFault};
use super::record::{Notice, Record};
use super::text::before;
use crate::game::{Game, Rules};

/// Lines that belong together.
pub(super) struct Paragraph<'a> {
    pub(super) text: &'a str,
    /// Nothing shows whether they are one game that wraps, or a game each.
    is_ambiguous: bool,
}

impl<'a> Paragraph<'a> {
    /// The one at the start of `text`. Numbered moves go on until the next move 1, and others until a blank line.
    pub(super) fn first_of(text: &'a str) -> Self {
        let is_numbered = starts_numbering(split_line(text).0);
        let (mut rest, mut lines, mut has_long_line) = (text, 0, false);
        loop {
            let (line, next) = split_line(rest);
            let next_line = split_line(next).0;
            let is_parted =
                before(rest, next).bytes().filter(|&byte| byte == b'\n').count() > 1 || is_blank(next_line);
            // One game may be written as a column of moves, or of pairs.
            has_long_line |= cells_in(line) > 2;
            (rest, lines) = (next, lines + 1);
            if rest.is_empty()
                || format_at(rest).is_some()
                || starts_numbering(next_line)
                || (is_parted && !is_numbered)
            {
                let is_ambiguous = lines > 1 && has_long_line && !is_numbered;
                return Self { text: before(text, rest), is_ambiguous };
            }
        }
    }

    /// `None` if its lines are a game each. Separate games nearly always share a cell, so that is taken to be
    /// so when they make no legal game together.
    pub(super) fn read_as_one(&self, board: Option<Rules>) -> Option<Result<Record, RecordError>> {
        let read = read(self.text, board);
        if !self.is_ambiguous {
            return Some(read);
        }
        let mut record = read.ok()?;
        record.notices.push(Notice::JoinedLines);
        Some(Ok(record))
    }
}

fn starts_numbering(line: &str) -> bool {
    Tokens::new(line).next() == Some(Token::Number(1))
}

/// Whether a line has only punctuation or a comment.
pub(super) fn is_blank(line: &str) -> bool {
    Tokens::new(line).next().is_none()
}

pub(super) fn cells_in(line: &str) -> usize {
    Tokens::new(line).filter(|token| matches!(token, Token::Cell(_))).count()
}

pub(super) fn read(text: &str, board: Option<Rules>) -> Result<Record, RecordError> {
    let mut record = Record::on_chosen(board);
    play(&mut record, text)?;
    Ok(record)
}

pub(super) fn play(record: &mut Record, text: &str) -> Result<(), RecordError> {
    for token in Tokens::new(text) {
        match token {
            Token::Cell(name) => record.play(record.game.rules().cell_named(name), name)?,
            Token::Unknown(word) => return Err(record.refuse(RecordFault::Move, word)),
            Token::Number(_) | Token::Swap(_) | Token::Result => {}
        }
    }
    Ok(())
}

pub(super) fn write(game: &Game) -> String {
    game.moves().iter().map(|&cell| game.rules().name(cell)).collect()
}
