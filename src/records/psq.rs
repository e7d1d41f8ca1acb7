//! Piskvork's `.psq`: a header, a line of `x,y,ms` for each move from 1 at the top left, and then perhaps two
//! names, a code, and a result with a rule.

use std::fmt::Write;
use std::iter;

use super::detection::{skip_lines, split_line};
use super::error::{RecordError, RecordFault};
use super::move_text::LineSummary;
use super::orientation::{cell_from_top, place_from_top};
use super::record::Record;
use super::rule;
use super::text::{before, count, name, skip, split_run};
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
        let (first, after_first) = split_digits(line.strip_prefix('-').unwrap_or(line));
        let second_field = skip(after_first, is_separator);
        let (second, after_second) = split_digits(second_field);
        let ends_field = |rest: &str| rest.is_empty() || rest.starts_with(is_separator);
        let Some(x) = number(first).filter(|_| ends_field(after_first)) else {
            // Three fields are a move whose first is mistyped.
            return if count(line, b',') == 2 { Self::Broken } else { Self::Name };
        };
        match number(second) {
            _ if after_first.is_empty() => Self::Code,
            _ if line.starts_with('-') => Self::Broken,
            Some(y) if ends_field(after_second) => Self::Move { x, y },
            None if second_field.len() > 1 && count(second_field, b',') == 0 => Self::Rule(second_field),
            _ => Self::Broken,
        }
    }
}

/// The game at the start of `text`. Move text ends it only after the code, since `r2d2` may be a name.
pub(super) fn first_game(text: &str) -> &str {
    let mut is_past_names = false;
    let rest = skip_lines(split_line(text).1, &mut |line| {
        is_past_names |= matches!(Line::of(line.trim()), Line::Code | Line::Rule(_));
        !(is_past_names && LineSummary::of(line).is_move_text())
    });
    before(text, rest)
}

pub(super) fn read(text: &str) -> Result<Record, RecordError> {
    let (header, body) = split_line(text);
    let mut record = Record::on(board(header).ok_or_else(|| RecordFault::Board.at(header))?);
    // The rule comes last, and decides which moves are legal.
    for line in lines(body) {
        if let Line::Rule(name) = Line::of(line) {
            rule::apply(&mut record, name);
            break;
        }
    }
    // The first line that is no move. If a move follows it, it was a damaged one.
    let mut after_moves = None;
    for line in lines(body) {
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

/// Trimmed, and none of them blank.
fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    iter::from_fn(move || {
        let (line, rest) = split_line(text);
        text = rest;
        (!line.is_empty()).then(|| line.trim())
    })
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
