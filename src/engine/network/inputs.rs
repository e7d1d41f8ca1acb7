//! What the network is told.

use super::dense::ACTIVATION_UNIT;
use crate::engine::cell::Cell;
use crate::engine::patterns::Board;
use crate::engine::side::Side;
use crate::game::{Rules, Variant};

/// The inputs that [`context`] gives.
pub const CONTEXT: usize = 4;

/// Offsets of this many rows or columns, and more, are not told apart.
const MAX_OFFSET: usize = 5;
/// The offsets from an earlier move that are told apart.
pub const OFFSETS: usize = (MAX_OFFSET + 1) * (MAX_OFFSET + 2) / 2;

/// How far the game has got, in marks and as a share of the board; how much longer than five a line must be; and
/// the size of the board. All of them change what a lead is worth.
pub fn context(board: &Board) -> [i16; CONTEXT] {
    let (rules, unit) = (board.rules(), ACTIVATION_UNIT as usize);
    let longer = rules.to_win().clamp(5, 9) - 5;
    [
        board.marks().min(128) * unit / 32,
        4 * board.marks() * unit / rules.cells(),
        longer * unit / 2,
        rules.cells().min(400) * unit / 200,
    ]
    .map(|input| input as i16)
}

/// The last two moves: good moves tend to be near them.
pub fn last_moves(board: &Board) -> [Cell; 2] {
    /// Stands in for a pass: it is further than [`MAX_OFFSET`] from every board, both ways.
    const FAR_CORNER: Cell = Cell::new(Cell::GRID_SIDE - 1, Cell::GRID_SIDE - 1);
    board.last_moves().map(|played| played.unwrap_or(FAR_CORNER))
}

/// The index, below [`OFFSETS`], of an offset of so many rows and columns. A turn or a flip keeps it.
pub fn offset_index((rows, columns): (usize, usize)) -> usize {
    let (more, less) = (rows.max(columns).min(MAX_OFFSET), rows.min(columns).min(MAX_OFFSET));
    more * (more + 1) / 2 + less
}

/// The rule that one side plays by, as far as the network tells rules apart. Its number indexes the weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumCount)]
pub enum Role {
    Freestyle,
    Exact,
    RenjuBlack,
    RenjuWhite,
    Caro,
    /// More than five in a row, under any rule.
    LongLines,
}

impl Role {
    pub fn of(rules: Rules, side: Side) -> Self {
        match (rules.variant(), side) {
            _ if rules.has_long_lines() => Self::LongLines,
            (Variant::Freestyle | Variant::Unknown, _) => Self::Freestyle,
            (Variant::Exact, _) => Self::Exact,
            (Variant::Renju, Side::First) => Self::RenjuBlack,
            (Variant::Renju, Side::Second) => Self::RenjuWhite,
            (Variant::Caro | Variant::ExactCaro, _) => Self::Caro,
        }
    }
}
