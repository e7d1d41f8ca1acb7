//! A game's forbidden cells, and the foul that ended it.

use super::renju::{self, Content, FoulKind, Point};
use super::{Game, GameState, Mark, Move};

/// A move that renju forbids to Black, and the lines that make it so.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Foul {
    /// The cell.
    pub cell: usize,
    /// Which rule it breaks.
    pub kind: FoulKind,
    /// The stones of the overline, of each four or of each three, in reading order. `cell` is in all of them.
    pub lines: Vec<Vec<usize>>,
}

impl Game {
    /// The empty cells that the side to move may not play, lowest first. Only Black in renju has any.
    ///
    /// ```
    /// use tic_tac_toe::{FoulKind, Game};
    ///
    /// let game: Game = "15x15x5r:f8,a1,g8,c1,h6,e1,h7,g1".parse()?;
    /// let h8 = game.rules().cell_named("h8")?;
    /// assert_eq!(game.forbidden(), [h8]);
    /// assert_eq!(game.foul_at(h8).unwrap().kind, FoulKind::DoubleThree);
    /// # Ok::<(), tic_tac_toe::Error>(())
    /// ```
    pub fn forbidden(&self) -> Vec<usize> {
        (0..self.cells().len()).filter(|&cell| self.foul_at(cell).is_some()).collect()
    }

    /// Why the side to move may not play a cell, if it is [forbidden](Self::forbidden).
    pub fn foul_at(&self, cell: usize) -> Option<Foul> {
        let is_open = self.state() == GameState::InProgress && self.cells().get(cell) == Some(&None);
        is_open.then(|| self.foul_by(self.turn(), cell))?
    }

    /// The forbidden move with which Black lost the game. Only [a record](Self::make_recorded) can have one.
    pub fn foul(&self) -> Option<Foul> {
        let &Move::Place(cell) = self.history().last()? else { return None };
        self.foul_by(self.turn().other(), cell)
    }

    /// Why `mark` could not play a cell if it were its turn and the cell were empty.
    pub(crate) fn foul_by(&self, mark: Mark, cell: usize) -> Option<Foul> {
        let rules = self.rules();
        if !rules.restricts(self.side_of(mark)) {
            return None;
        }
        let cell_at =
            |(row, column): Point| rules.cell_at(row.try_into().ok()?, column.try_into().ok()?).ok();
        let content = |point| match cell_at(point).map(|cell| self.cells()[cell]) {
            Some(None) => Content::Empty,
            Some(Some(held)) if held == mark => Content::Black,
            Some(Some(_)) | None => Content::Blocked,
        };
        let (row, column) = rules.row_and_column(cell);
        let (kind, lines) = renju::foul_at(&content, (row as isize, column as isize))?;
        let lines = lines.into_iter().map(|line| line.into_iter().filter_map(cell_at).collect()).collect();
        Some(Foul { cell, kind, lines })
    }
}
