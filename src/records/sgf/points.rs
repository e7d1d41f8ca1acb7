//! SGF's names for cells: `hg` is column `h` and row `g`, counted from the top left.

use crate::error::Error;
use crate::game::{Move, Rules};
use crate::records::error::RecordFault;
use crate::records::orientation::{cell_from_top, place_from_top};

/// The old way to write a pass, on boards that have no such point.
const OLD_PASS: &str = "tt";

/// How many cells the rectangles and later set-ups of one file may stand for. Each takes only a few bytes, so
/// with no limit a small file could fill the memory.
const MAX_CELLS: usize = 10_000_000;

#[derive(Debug, Default)]
pub(super) struct CellBudget {
    spent: usize,
}

impl CellBudget {
    pub(super) fn spend(&mut self, cells: usize) -> Result<(), RecordFault> {
        self.spent = self.spent.saturating_add(cells);
        if self.spent > MAX_CELLS { Err(RecordFault::TooLarge) } else { Ok(()) }
    }
}

pub(super) fn name(rules: Rules, cell: usize) -> String {
    let (row, column) = place_from_top(rules, cell);
    letters(row, column)
}

/// The rectangle between any two opposite corners.
pub(super) fn rectangle(rules: Rules, one: usize, other: usize) -> String {
    let [(row, column), (other_row, other_column)] = [one, other].map(|cell| place_from_top(rules, cell));
    let top_left = letters(row.min(other_row), column.min(other_column));
    format!("{top_left}:{}", letters(row.max(other_row), column.max(other_column)))
}

fn letters(row: usize, column: usize) -> String {
    [column, row].into_iter().map(|index| char::from(b'a' + index as u8)).collect()
}

pub(super) fn cell(rules: Rules, point: &str) -> Result<usize, Error> {
    let (row, column) = place(point).ok_or_else(|| Error::must_be("a point", "two letters"))?;
    cell_from_top(rules, row, column)
}

pub(super) fn move_at(rules: Rules, value: &str) -> Result<Move, Error> {
    match cell(rules, value) {
        Err(_) if value.trim().is_empty() || value.trim().eq_ignore_ascii_case(OLD_PASS) => Ok(Move::Pass),
        cell => cell.map(Move::Place),
    }
}

/// The cells of one value in a list of points: none, a point, or a rectangle such as `aa:bc`.
pub(super) fn cells(rules: Rules, value: &str, budget: &mut CellBudget) -> Result<Vec<usize>, RecordFault> {
    if value.trim().is_empty() {
        return Ok(Vec::new());
    }
    let (one, other) = value.split_once(':').unwrap_or((value, value));
    let corner = |point| match cell(rules, point) {
        Ok(cell) => Ok(rules.row_and_column(cell)),
        Err(Error::OffBoard) => Err(RecordFault::OffBoard),
        Err(_) => Err(RecordFault::SetUp),
    };
    let (one, other) = (corner(one)?, corner(other)?);
    let span = |one: usize, other: usize| one.min(other)..one.max(other) + 1;
    let (rows, columns) = (span(one.0, other.0), span(one.1, other.1));
    budget.spend(rows.len() * columns.len() - 1)?;
    Ok(rows.flat_map(|row| columns.clone().map(move |column| row * rules.columns() + column)).collect())
}

/// The row and the column of a point. Capitals would lie beyond any board here, so they count as small letters.
fn place(point: &str) -> Option<(usize, usize)> {
    let &[column, row] = point.trim().as_bytes() else { return None };
    let index =
        |letter: u8| letter.is_ascii_alphabetic().then(|| usize::from(letter.to_ascii_lowercase() - b'a'));
    index(row).zip(index(column))
}
