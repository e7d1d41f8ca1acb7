//! Reads one game tree.

use super::replay::Replay;
use super::tokens::{Id, Property, Token, Tokens, unescaped};
use crate::game::{Mark, Rules};
use crate::records::error::{RecordError, RecordFault};
use crate::records::record::Record;
use crate::records::rule;
use crate::records::text::{name, split_run};

/// `text` is a tree, and whatever stands between it and the next game.
pub(in crate::records) fn read(text: &str, board: Option<Rules>) -> Result<Record, RecordError> {
    let mut replay = Replay::new(game_info(text, board)?);
    let (mut tokens, mut starts_node) = (Tokens::new(text), false);
    while let Some(token) = tokens.next_in_main_line() {
        match token {
            Token::Node => replay.end_node(),
            Token::Property(property) => apply(&mut replay, property)?,
            // Such as `;Whh]`. Later in a node, it is the rest of a comment whose `]` was not escaped.
            Token::Word(word) if starts_node => return Err(replay.refuse(RecordFault::Move, word)),
            _ => {}
        }
        starts_node = matches!(token, Token::Node);
    }
    match stranded_move(tokens) {
        Some(written) => Err(replay.refuse(RecordFault::AfterEnd, written)),
        None => replay.finish(),
    }
}

fn apply<'a>(replay: &mut Replay<'a>, property: Property<'a>) -> Result<(), RecordError> {
    match property.id {
        Id::Black => replay.play(Mark::X, property)?,
        Id::White => replay.play(Mark::O, property)?,
        Id::AddBlack => replay.set_up(Mark::X, property)?,
        Id::AddWhite => replay.set_up(Mark::O, property)?,
        Id::AddEmpty => return Err(RecordFault::SetUp.at(property.written)),
        Id::PlayerToPlay => {
            replay.to_play = Some(if matches!(property.value, "W" | "w") { Mark::O } else { Mark::X })
        }
        Id::Comment => replay.comment = unescaped(property.value),
        _ => {}
    }
    Ok(())
}

/// The first move after the main line, unless it is in a side line. It shows that a stray `)`, as in the comment
/// `[Ada [3d]: hi :)]`, has ended the game early.
fn stranded_move(after_main_line: Tokens<'_>) -> Option<&str> {
    let mut is_in_side_line = false;
    for token in after_main_line {
        match token {
            Token::Open => is_in_side_line = true,
            Token::Close => is_in_side_line = false,
            Token::Property(Property { id: Id::Black | Id::White, written, .. }) => {
                return (!is_in_side_line).then_some(written);
            }
            _ => {}
        }
    }
    None
}

/// The empty board and the players. They are read first, since real files may have them after a move.
fn game_info(tree: &str, board: Option<Rules>) -> Result<Record, RecordError> {
    let [mut size, mut in_a_row, mut rules, mut x, mut o, mut date] = [""; 6];
    let mut tokens = Tokens::new(tree);
    while let Some(token) = tokens.next_in_main_line() {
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
