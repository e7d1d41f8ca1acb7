//! Where Gomocup's managers and Yixin-Board mean different things by the same words.

use tic_tac_toe::{Error, Rules, Variant};

use super::arguments::first_word;
use super::refusal::Refusal;

/// The two numbers that stand for a cell, in the order in which they are sent.
pub type Point = [usize; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// A point is a column and a row.
    Gomocup,
    /// A point is a row, counted from the top, and a column. Yixin-Board draws row 1 at the bottom, so rows are
    /// turned over here, and a cell has the name that the player sees.
    Yixin,
}

impl Dialect {
    pub(super) fn cell(self, rules: Rules, point: Point) -> Result<usize, Error> {
        match (self, point) {
            (Self::Gomocup, [column, row]) => rules.cell_at(row, column),
            (Self::Yixin, [from_top, column]) => {
                rules.cell_at((rules.rows() - 1).checked_sub(from_top).ok_or(Error::OffBoard)?, column)
            }
        }
    }

    pub(super) fn point(self, rules: Rules, cell: usize) -> Point {
        let (row, column) = (cell / rules.columns(), cell % rules.columns());
        match self {
            Self::Gomocup => [column, row],
            Self::Yixin => [rules.rows() - 1 - row, column],
        }
    }

    /// Cells as a reply has them: `7,7 8,7`.
    pub(super) fn write(self, rules: Rules, cells: &[usize]) -> String {
        let points = cells.iter().map(|&cell| self.point(rules, cell));
        points.map(|[first, second]| format!("{first},{second}")).collect::<Vec<_>>().join(" ")
    }

    /// The rule that `INFO rule` chooses. Gomocup's code is a sum of flags, in which 2 is the continuous game.
    pub(super) fn variant(self, code: u64) -> Result<Variant, Refusal> {
        match (code, self) {
            (0, _) => Ok(Variant::Freestyle),
            (1, _) => Ok(Variant::Exact),
            // Renju says for itself who needs exactly five, so that flag adds nothing.
            (4 | 5, _) | (2, Self::Yixin) => Ok(Variant::Renju),
            (8, _) => Ok(Variant::Caro),
            (9, _) => Ok(Variant::ExactCaro),
            _ => Err(Refusal::Rule(code)),
        }
    }

    /// Whether a command stops the searches that were asked for before it. Yixin-Board sends no `YXSTOP` when the
    /// player begins a new game, but it sends `START` before it asks for anything more.
    pub(super) fn stops_search(self, command: &str) -> bool {
        let is = |name: &str| first_word(command).0.eq_ignore_ascii_case(name);
        is("end") || is("yxstop") || (self == Self::Yixin && is("start"))
    }
}
