//! The moves that renju forbids to Black.

use crate::board::Board;
use crate::grid::{Cell, DIRECTIONS, Point};

/// A double three depends on whether other stones would be forbidden, and so on. A crafted board could make
/// that take exponential time, so the judgement of one move may try only so many stones.
const MOST_TRIALS: u32 = 250;

/// Whether Black may not play on an empty cell.
pub fn is_forbidden(board: &mut Board, cell: Cell) -> Result<bool, String> {
    if board.wins(cell, board.black) {
        return Ok(false);
    }
    is_foul(board, cell, &mut 0).ok_or_else(|| {
        let name = board.grid.rules.name(cell);
        format!("the limit for judging whether {name} is forbidden is {MOST_TRIALS} trial stones")
    })
}

/// Judges a stone that makes no five. There is no answer if the trials run out.
fn is_foul(board: &mut Board, cell: Cell, trials: &mut u32) -> Option<bool> {
    *trials += 1;
    if *trials > MOST_TRIALS {
        return None;
    }
    board.with(cell, board.black, |board| {
        let is_overline = DIRECTIONS.iter().any(|&line| board.run(cell, board.black, line).length > 5);
        let four_count: usize = DIRECTIONS.iter().map(|&line| fours(board, cell, line).count()).sum();
        Some(is_overline || four_count > 1 || has_two_threes(board, cell, trials)?)
    })
}

#[derive(PartialEq, Eq)]
enum Fours {
    Straight,
    Other(usize),
}

impl Fours {
    fn count(self) -> usize {
        if let Self::Other(count) = self { count } else { 1 }
    }
}

/// The fours that a stone is part of on one line. Only a stone next to its run can complete one.
fn fours(board: &Board, stone: Cell, line: Point) -> Fours {
    let run = board.run(stone, board.black, line);
    let completes = |&end: &Cell| board.is_empty(end) && board.run(end, board.black, line).length == 5;
    let count = run.ends.into_iter().flatten().filter(completes).count();
    if run.length == 4 && count == 2 { Fours::Straight } else { Fours::Other(count) }
}

fn has_two_threes(board: &mut Board, stone: Cell, trials: &mut u32) -> Option<bool> {
    let lines = DIRECTIONS.map(|line| straight_four_cells(board, stone, line));
    if lines.iter().filter(|cells| !cells.is_empty()).count() < 2 {
        return Some(false);
    }
    let mut threes = 0;
    for cells in lines {
        for cell in cells {
            if threes < 2 && !board.wins(cell, board.black) && !is_foul(board, cell, trials)? {
                threes += 1;
                break;
            }
        }
    }
    Some(threes == 2)
}

/// The cells on which one more stone would make a straight four that includes this one.
fn straight_four_cells(board: &mut Board, stone: Cell, line: Point) -> Vec<Cell> {
    let ends = board.run(stone, board.black, line).ends.into_iter().flatten();
    let is_straight = |board: &mut Board| fours(board, stone, line) == Fours::Straight;
    ends.filter(|&end| board.is_empty(end) && board.with(end, board.black, is_straight)).collect()
}
