//! Reads one game tree.

use super::replay::Replay;
use super::tokens::{Id, MainLine, Property, Token, unescaped};
use crate::game::{Mark, Rules};
use crate::records::error::{RecordError, RecordFault};
use crate::records::record::Record;
use crate::records::rule;
use crate::records::text::{name, split_run};

pub(in crate::records) fn read(tree: &str, board: Option<Rules>) -> Result<Record, RecordError> {
    let mut replay = Replay::new(game_info(tree, board)?);
    for token in MainLine::of(tree) {
        let Token::Property(property) = token else {
            replay.end_node();
            continue;
        };
        match property.id {
            Id::Black => replay.play(Mark::X, property)?,
            Id::White => replay.play(Mark::O, property)?,
            Id::AddBlack => replay.set_up(Mark::X, property)?,
            Id::AddWhite => replay.set_up(Mark::O, property)?,
            Id::AddEmpty => return Err(RecordFault::SetUp.at(property.written)),
            Id::PlayerToPlay if property.value.eq_ignore_ascii_case("w") => replay.to_play = Mark::O,
            Id::Comment => replay.comment = unescaped(property.value),
            _ => {}
        }
    }
    replay.finish()
}

/// The empty board and the players. They are read first, since real files may have them after a move.
fn game_info(tree: &str, board: Option<Rules>) -> Result<Record, RecordError> {
    let [mut size, mut in_a_row, mut rules, mut x, mut o, mut date] = [""; 6];
    for token in MainLine::of(tree) {
        let Token::Property(Property { id, value, .. }) = token else { continue };
        match id {
            Id::Size => size = value,
            Id::InARow => in_a_row = value,
            Id::Rules => rules = value,
            Id::PlayerBlack => x = value,
            Id::PlayerWhite => o = value,
            Id::Date => date = value,
            _ => {}
        }
    }
    let mut record =
        if size.is_empty() { Record::on_chosen(board) } else { Record::on(board_of(size, in_a_row)?) };
    if !rules.is_empty() {
        rule::apply(&mut record, &unescaped(rules));
    }
    for (field, value) in [(&mut record.x, x), (&mut record.o, o), (&mut record.date, date)] {
        *field = name(&unescaped(value));
    }
    Ok(record)
}

/// A size is one side, or `COLUMNS:ROWS`.
fn board_of(size: &str, in_a_row: &str) -> Result<Rules, RecordError> {
    let (columns, rest) = split_run(size, |letter| letter != ':');
    let rows = rest.get(1..).unwrap_or(columns);
    let times = if in_a_row.is_empty() { "" } else { "x" };
    let board = format!("{rows}x{columns}{times}{in_a_row}");
    board.parse().map_err(|_| RecordFault::Board.at(&board))
}
