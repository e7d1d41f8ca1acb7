//! Reads a position, and plays it out.

use crate::board::{Board, Side};
use crate::grid::{Cell, Grid, Rule, Rules, number};

const LONGEST_SIDE: usize = 26;
const MALFORMED: &str = "a position looks like 5x5x4:c3,b2 or 15x15x5ro/h8,i9/h9:";

/// A position as it is written. Only playing it shows whether it is legal.
pub struct Position {
    pub rules: Rules,
    first: Side,
    /// The cells of X, and those of O.
    setup: [Vec<Cell>; 2],
    moves: Vec<Cell>,
}

impl Position {
    pub fn read(text: &str) -> Result<Self, String> {
        let (start, moves) = text.split_once(':').ok_or(MALFORMED)?;
        let (head, setup) = start.split_once('/').unwrap_or((start, "/"));
        let (crosses, noughts) = setup.split_once('/').ok_or(MALFORMED)?;
        let (rules, first) = head.strip_suffix('o').map_or((head, Side::X), |rules| (rules, Side::O));
        let rules = read_rules(rules)?;
        let cells = |list: &str| match list {
            "" => Ok(Vec::new()),
            _ => list.split(',').map(|name| rules.cell_named(name)).collect(),
        };
        Ok(Self { rules, first, setup: [cells(crosses)?, cells(noughts)?], moves: cells(moves)? })
    }

    pub fn black(&self) -> Side {
        if self.setup.iter().all(Vec::is_empty) { self.first } else { Side::X }
    }

    /// The board after the moves, and the side to move.
    pub fn play<'a>(&self, grid: &'a Grid, black: Side) -> Result<(Board<'a>, Side), String> {
        if self.rules != grid.rules {
            return Err("the board or the rule is not the claim's".into());
        }
        let mut board = Board::new(grid, black);
        let sides = [Side::X, Side::O].into_iter().zip(&self.setup);
        let setup = sides.flat_map(|(side, cells)| cells.iter().map(move |&cell| (cell, side)));
        for (cell, side) in setup.clone() {
            board.check_empty(cell)?;
            board.place(cell, side);
        }
        let mut is_won = setup.clone().any(|(cell, side)| board.wins(cell, side));
        let mut mover = self.first;
        for &cell in &self.moves {
            board.check_legal(cell, mover)?;
            is_won |= board.wins(cell, mover);
            board.place(cell, mover);
            mover = mover.other();
        }
        if is_won || board.empty_cells().next().is_none() {
            return Err("the game is over in this position".into());
        }
        Ok((board, mover))
    }
}

fn read_rules(text: &str) -> Result<Rules, String> {
    let size = text.trim_end_matches(|it: char| it.is_ascii_lowercase());
    let rule = match &text[size.len()..] {
        "" => Rule::Freestyle,
        "e" => Rule::Exact,
        "r" => Rule::Renju,
        "c" => Rule::Caro,
        "ec" => Rule::ExactCaro,
        _ => return Err("the rule's letter is e, r, c, ec or none".into()),
    };
    let numbers: Vec<_> = size.split('x').map(number).collect();
    let [Some(rows), Some(columns), Some(k)] = numbers[..] else { return Err(MALFORMED.into()) };
    if rows.max(columns) > LONGEST_SIDE {
        Err(format!("the limit for a side is {LONGEST_SIDE} cells"))
    } else if k > rows.max(columns) {
        Err("K is more than the longer side".into())
    } else if k != 5 && !matches!(rule, Rule::Freestyle | Rule::Exact) {
        Err("K is 5 in renju and caro".into())
    } else {
        Ok(Rules { rows, columns, k: k as u8, rule })
    }
}
