//! Turning and mirroring a board.

use super::{Rules, Setup};

/// A quarter turn or a reflection of the board, as it is drawn with row 1 at the top.
///
/// ```
/// use tic_tac_toe::{Game, Transform, Tree};
///
/// let tree = Tree::from("3x4x3:a1,b1".parse::<Game>()?);
/// assert_eq!(tree.transformed(Transform::MirrorLeftRight).game().position(), "3x4x3:d1,c1");
/// assert_eq!(tree.transformed(Transform::Clockwise).game().position(), "4x3x3:c1,c2");
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize), serde(rename_all = "camelCase"))]
pub enum Transform {
    /// The top row becomes the right column.
    Clockwise,
    /// The top row becomes the left column.
    Anticlockwise,
    /// The left column becomes the right one.
    MirrorLeftRight,
    /// The top row becomes the bottom one.
    MirrorTopBottom,
}

impl Transform {
    /// The board afterwards. A turn exchanges its rows and its columns.
    pub fn board(self, rules: Rules) -> Rules {
        match self {
            Self::Clockwise | Self::Anticlockwise => rules.transposed(),
            Self::MirrorLeftRight | Self::MirrorTopBottom => rules,
        }
    }

    /// Where a cell of this board goes.
    pub fn cell(self, rules: Rules, cell: usize) -> usize {
        let (row, column) = rules.row_and_column(cell);
        let (from_bottom, from_right) = (rules.rows() - 1 - row, rules.columns() - 1 - column);
        let (row, column) = match self {
            Self::Clockwise => (column, from_bottom),
            Self::Anticlockwise => (from_right, row),
            Self::MirrorLeftRight => (row, from_right),
            Self::MirrorTopBottom => (from_bottom, column),
        };
        row * self.board(rules).columns() + column
    }

    pub(super) fn setup(self, setup: &Setup) -> Setup {
        let mut image = Setup::new(self.board(setup.rules), setup.turn);
        for (cell, &mark) in setup.cells.iter().enumerate() {
            image.cells[self.cell(setup.rules, cell)] = mark;
        }
        image
    }
}
