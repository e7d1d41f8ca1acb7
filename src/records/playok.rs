//! PlayOK: tags as in PGN, then numbered move text.

use std::mem;

use super::detection::{format_at, is_quote, opens_tag, skip_lines};
use super::error::{RecordError, RecordFault};
use super::move_text::{self, LineSummary, Paragraph, Token, Tokens};
use super::record::Record;
use super::rule;
use super::text::{before, name, skip, split_at, split_run, split_where};
use crate::game::{Mark, Rules, number};

/// The first number of `GameType`. The second is the board's side.
const EXACTLY_FIVE: &str = "61";

struct Tag<'a> {
    name: &'a str,
    value: &'a str,
}

/// The game at the start of `text`.
pub(super) fn first_game(text: &str) -> &str {
    let (mut rest, mut first_name) = (text, None);
    while let Some((tag, after_tag)) = split_tag(rest) {
        // A game with no moves ends where the next one's tags begin.
        if first_name == Some(tag.name) {
            return before(text, rest);
        }
        (rest, first_name) = (after_tag, first_name.or(Some(tag.name)));
    }
    let moves = skip_lines(rest, &mut |line| LineSummary::of(line).is_blank);
    if format_at(moves).is_some() {
        return before(text, moves);
    }
    before(text, split_at(moves, Paragraph::first_of(moves).text.len()).1)
}

pub(super) fn read(text: &str, board: Option<Rules>) -> Result<Record, RecordError> {
    let [mut game_type, mut first, mut second, mut date] = [""; 4];
    let mut moves = text;
    while let Some((Tag { name, value }, rest)) = split_tag(moves) {
        match name.to_ascii_lowercase().as_str() {
            "gametype" => game_type = value,
            "black" => first = value,
            "white" => second = value,
            "date" => date = value,
            _ => {}
        }
        moves = rest;
    }
    let mut record = if game_type.is_empty() { Record::on_chosen(board) } else { of_type(game_type)? };
    (record.x, record.o, record.date) = (name(first), name(second), name(date));
    if has_swapped(moves) {
        mem::swap(&mut record.x, &mut record.o);
    }
    move_text::play(&mut record, moves)?;
    Ok(record)
}

/// The tag at the start of `text`, and what follows it. One that is left open ends with its line.
fn split_tag(text: &str) -> Option<(Tag<'_>, &str)> {
    if !opens_tag(text) {
        return None;
    }
    let (name, quoted) = split_run(text.strip_prefix('[')?, |letter| !is_quote(letter));
    let inside = quoted.strip_prefix(is_quote)?;
    let (value, rest) = split_where(inside, |rest| {
        rest.starts_with('\n')
            || rest.strip_prefix(is_quote).is_some_and(|it| it.trim_start().starts_with(']'))
    });
    let rest = skip(rest, |letter| is_quote(letter) || letter == ']' || letter.is_whitespace());
    Some((Tag { name: name.trim(), value }, rest))
}

fn of_type(game_type: &str) -> Result<Record, RecordError> {
    let (kind, rest) = split_run(game_type.trim(), |letter| letter.is_ascii_digit());
    let (side, _) = split_run(skip(rest, |letter| !letter.is_ascii_digit()), |it| it.is_ascii_digit());
    let rules = number(side).and_then(|side| Rules::new(side, side, Rules::GOMOKU.to_win()).ok());
    let mut record = Record::on(rules.ok_or_else(|| RecordFault::Board.at(game_type))?);
    rule::apply(&mut record, if kind == EXACTLY_FIVE { rule::EXACT } else { game_type });
    Ok(record)
}

/// Whether the second player took the black stones. The tags `Black` and `White` name seats, not colours: the
/// first player's entry follows each number, and the second's follows that.
fn has_swapped(moves: &str) -> bool {
    let mut is_first_seat = false;
    for token in Tokens::new(moves) {
        if let Token::Swap(mark) = token {
            return is_first_seat != (mark == Mark::X);
        }
        is_first_seat = matches!(token, Token::Number(_));
    }
    false
}
