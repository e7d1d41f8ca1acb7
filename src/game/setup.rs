//! A position that is given as a diagram, with no moves behind it.

use super::{Mark, Rules, Variant};
use crate::error::Error;

/// Any marks on a board, and the side to move. [`Game::from_setup`](super::Game::from_setup) starts a game
/// from it.
///
/// ```
/// use tic_tac_toe::{Game, Mark, Rules, Setup};
///
/// let mut setup = Setup::new(Rules::default(), Mark::O);
/// setup.set(0, Some(Mark::X))?;
/// setup.set(4, Some(Mark::X))?;
/// assert_eq!(Game::from_setup(setup)?.position(), "3x3x3o/a1,b2/:");
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    pub(super) rules: Rules,
    pub(super) cells: Vec<Option<Mark>>,
    pub(super) turn: Mark,
}

impl Setup {
    /// An empty board, with `turn` to move.
    pub fn new(rules: Rules, turn: Mark) -> Self {
        Self { rules, cells: vec![None; rules.cells()], turn }
    }

    /// The same marks under another variant. Fails as [`Rules::with_variant`] does.
    pub fn with_variant(self, variant: Variant) -> Result<Self, Error> {
        Ok(Self { rules: self.rules.with_variant(variant)?, ..self })
    }

    /// Puts a mark on a cell, or clears it, whatever was there. Fails off the board.
    pub fn set(&mut self, cell: usize, mark: Option<Mark>) -> Result<(), Error> {
        *self.cells.get_mut(cell).ok_or(Error::OffBoard)? = mark;
        Ok(())
    }

    /// Says who is to move.
    pub fn set_turn(&mut self, turn: Mark) {
        self.turn = turn;
    }

    /// The board's size, and what wins on it.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Each cell's mark, in reading order.
    pub fn cells(&self) -> &[Option<Mark>] {
        &self.cells
    }

    /// The side to move.
    pub fn turn(&self) -> Mark {
        self.turn
    }

    /// Whether the board has no marks.
    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(Option::is_none)
    }

    /// The cells that hold `mark`, lowest first.
    pub fn cells_of(&self, mark: Mark) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(move |&cell| self.cells[cell] == Some(mark))
    }
}
