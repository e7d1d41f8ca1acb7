//! What a player types: a move, or a letter for an action.

use std::num::IntErrorKind;

use tic_tac_toe::{Error, Foul, Game, Rules};

use crate::input::TooLong;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A legal move.
    Move(usize),
    Undo,
    Hint,
    Help,
    Quit,
}

/// Why a line is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadMove {
    #[error("an empty line is not a number")]
    Empty,
    #[error("that is not a number")]
    NotANumber,
    #[error("that is the wrong count of numbers")]
    Count,
    #[error("that is out of range")]
    OutOfRange,
    #[error("that cell is already taken")]
    Taken,
    #[error("{}", Error::Forbidden(.0.kind))]
    Forbidden(Foul),
    #[error(transparent)]
    TooLong(#[from] TooLong),
}

/// Reads a line of `play`: a cell's number from 1, a row and a column from 1, a name, or an action.
pub fn action(text: &str, game: &Game) -> Result<Action, BadMove> {
    let rules = game.rules();
    let cell = match text.to_ascii_lowercase().as_str() {
        "u" | "undo" => return Ok(Action::Undo),
        "h" | "hint" => return Ok(Action::Hint),
        "?" | "help" => return Ok(Action::Help),
        _ if is_quit(text) => return Ok(Action::Quit),
        name if name.starts_with(char::is_alphabetic) => {
            rules.cell_named(name).map_err(|error| match error {
                Error::OffBoard => BadMove::OutOfRange,
                _ => BadMove::NotANumber,
            })?
        }
        _ => match numbers(text, 1)?[..] {
            [cell] => cell,
            [row, column] => cell_at(rules, row, column)?,
            _ => return Err(BadMove::Count),
        },
    };
    legal_cell(cell, game).map(Action::Move)
}

/// Reads a line of `console`: the row and the column of a legal move, from 0.
pub fn row_and_column(text: &str, game: &Game) -> Result<usize, BadMove> {
    let [row, column] = numbers(text, 0)?[..] else { return Err(BadMove::Count) };
    legal_cell(cell_at(game.rules(), row, column)?, game)
}

pub fn is_quit(text: &str) -> bool {
    ["q", "quit", "exit"].iter().any(|word| word.eq_ignore_ascii_case(text))
}

/// Whole numbers that count from `first`, made to count from 0.
fn numbers(text: &str, first: i64) -> Result<Vec<usize>, BadMove> {
    let number = |word: &str| match word.parse::<i64>().map_err(|error| *error.kind()) {
        Ok(number) => usize::try_from(number.saturating_sub(first)).map_err(|_| BadMove::OutOfRange),
        Err(IntErrorKind::PosOverflow | IntErrorKind::NegOverflow) => Err(BadMove::OutOfRange),
        Err(_) => Err(BadMove::NotANumber),
    };
    if text.is_empty() {
        return Err(BadMove::Empty);
    }
    text.split(',').flat_map(str::split_whitespace).map(number).collect()
}

fn cell_at(rules: Rules, row: usize, column: usize) -> Result<usize, BadMove> {
    rules.cell_at(row, column).map_err(|_| BadMove::OutOfRange)
}

fn legal_cell(cell: usize, game: &Game) -> Result<usize, BadMove> {
    match game.clone().play(cell) {
        Ok(_) => Ok(cell),
        Err(Error::OffBoard) => Err(BadMove::OutOfRange),
        Err(_) => Err(game.foul_at(cell).map_or(BadMove::Taken, BadMove::Forbidden)),
    }
}
