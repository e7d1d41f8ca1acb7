//! Move text: `h8i9j10`, or spaced, or numbered. It has no size, no rule, and no mark for the end of a game.

mod line;
mod tokens;

pub(super) use line::LineSummary;
pub(super) use tokens::{Token, Tokens};

use super::detection::{format_at, split_line};
use super::error::{RecordError, RecordFault};
use super::record::{Notice, Record};
use super::text::{before, count};
use crate::game::{Game, Rules};

/// Lines that belong together.
pub(super) struct Paragraph<'a> {
    pub(super) text: &'a str,
    /// Nothing shows whether they are one game that wraps, or a game each.
    is_ambiguous: bool,
}

impl<'a> Paragraph<'a> {
    /// The one at the start of `text`. It ends with a result, or before the next move 1. Moves that have no
    /// numbers end at a blank line too.
    pub(super) fn first_of(text: &'a str) -> Self {
        let is_numbered = LineSummary::of(split_line(text).0).starts_numbering;
        let (mut rest, mut lines, mut has_long_line) = (text, 0, false);
        loop {
            let (line, next) = split_line(rest);
            let (line, next_line) = (LineSummary::of(line), LineSummary::of(split_line(next).0));
            let is_parted = count(before(rest, next), b'\n') > 1 || next_line.is_blank;
            // One game may be written as a column of moves, or of pairs.
            has_long_line |= line.cells > 2;
            (rest, lines) = (next, lines + 1);
            if rest.is_empty()
                || format_at(rest).is_some()
                || line.ends_in_result
                || next_line.starts_numbering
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
            // A second game has begun in mid-line. After one move it is only the reply's `1...`.
            Token::Number(1) if record.game.moves().len() > 1 => {
                return Err(record.refuse(RecordFault::Move, "1."));
            }
            Token::Number(_) | Token::Swap(_) | Token::Result => {}
        }
    }
    Ok(())
}

pub(super) fn write(game: &Game) -> String {
    game.moves().iter().map(|&cell| game.rules().name(cell)).collect()
}
