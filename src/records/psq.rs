//! Piskvork's `.psq`: a header, a line of `x,y,ms` for each move from 1 at the top left, and then perhaps two
//! names, a code, and a result with a rule.

use std::fmt::Write;

use super::detection::split_line;
use super::error::{RecordError, RecordFault};
use super::orientation::{cell_from_top, place_from_top};
use super::record::Record;
use super::rule;
use super::text::{name, skip, split_run};
use crate::game::{Game, GameState, Rules, number};

enum Line<'a> {
    Move {
        x: usize,
        y: usize,
    },
    /// After the result.
    Rule(&'a str),
    /// Piskvork's note of an error, `-1` for none.
    Code,
    Name,
    Broken,
}

impl<'a> Line<'a> {
    fn of(line: &'a str) -> Self {
        let (digits, after_digits) = split_digits(line.strip_prefix('-').unwrap_or(line));
        let second = skip(after_digits, is_separator);
        let (Some(x), (second_digits, rest)) = (number(digits), split_digits(second)) else {
            return Self::Name;
        };
        match number(second_digits) {
            _ if after_digits.is_empty() => Self::Code,
            _ if !after_digits.starts_with(is_separator) => Self::Name,
            _ if line.starts_with('-') => Self::Broken,
            Some(y) if rest.is_empty() || rest.starts_with(is_separator) => Self::Move { x, y },
            None if second.len() > 1 && !second.contains(',') => Self::Rule(second),
            _ => Self::Broken,
        }
    }
}

pub(super) fn read(text: &str) -> Result<Record, RecordError> {
    let (header, body) = split_line(text);
    let mut record = Record::on(board(header).ok_or_else(|| RecordFault::Board.at(header))?);
    let lines = || body.split('\n').map(str::trim).filter(|line| !line.is_empty());
    // The rule comes last, and decides which moves are legal.
    if let Some(name) =
        lines().find_map(|line| if let Line::Rule(name) = Line::of(line) { Some(name) } else { None })
    {
        rule::apply(&mut record, name);
    }
    let mut after_moves = None;
    for line in lines() {
        match (Line::of(line), after_moves) {
            (Line::Move { x, y }, None) => {
                let cell = cell_from_top(record.game.rules(), y.wrapping_sub(1), x.wrapping_sub(1));
                record.play(cell, line)?;
                continue;
            }
            (Line::Move { .. }, Some(stray)) => return Err(record.refuse(RecordFault::Move, stray)),
            (Line::Broken, _) => return Err(record.refuse(RecordFault::Move, line)),
            (Line::Name, _) if record.x.is_empty() => record.x = name(line),
            (Line::Name, _) if record.o.is_empty() => record.o = name(line),
            _ => {}
        }
        after_moves = after_moves.or(Some(line));
    }
    Ok(record)
}

/// From `Piskvorky 20x15, 7:7, 0`, which has the width first.
fn board(header: &str) -> Option<Rules> {
    let is_no_digit = |letter: char| !letter.is_ascii_digit();
    let (width, rest) = split_digits(skip(header, is_no_digit));
    let (height, _) = split_digits(skip(rest, is_no_digit));
    Rules::new(number(height)?, number(width)?, Rules::GOMOKU.to_win()).ok()
}

fn split_digits(text: &str) -> (&str, &str) {
    split_run(text, |letter| letter.is_ascii_digit())
}

fn is_separator(letter: char) -> bool {
    matches!(letter, ',' | ';') || letter.is_whitespace()
}

/// The names are left out: the format cannot escape one that looks like a move or a rule.
pub(super) fn write(game: &Game) -> String {
    let rules = game.rules();
    let mut text = format!("Piskvorky {}x{}, 11:11, 0\n", rules.columns(), rules.rows());
    for &cell in game.moves() {
        let (row, column) = place_from_top(rules, cell);
        _ = writeln!(text, "{},{},0", column + 1, row + 1);
    }
    text += "-1";
    if rules.is_exact() {
        let winner = match game.state() {
            GameState::XWon => 1,
            GameState::OWon => 2,
            _ => 0_usize,
        };
        _ = write!(text, "\n{winner},{}", rule::EXACT);
    }
    text
}
