//! What a game's sides are called, and which way up its board is drawn.

use tic_tac_toe::{Game, Mark, Variant};

/// Where row 1 is drawn. Club players have it at the bottom. A cell has the same name either way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FirstRow {
    Top,
    Bottom,
}

#[derive(Clone, Copy)]
pub struct Look {
    /// Black's mark, if the sides are called Black and White.
    black: Option<Mark>,
    pub first_row: FirstRow,
}

impl Look {
    /// Renju is shown as clubs know it, and any other game as X and O with row 1 at the top.
    pub fn of(game: &Game) -> Self {
        match game.rules().variant() {
            Variant::Renju => Self::of_club(game),
            _ => Self { black: None, first_row: FirstRow::Top },
        }
    }

    /// Black and White, with row 1 at the bottom.
    pub fn of_club(game: &Game) -> Self {
        Self { black: Some(game.black()), first_row: FirstRow::Bottom }
    }

    pub fn with_first_row(self, first_row: FirstRow) -> Self {
        Self { first_row, ..self }
    }

    pub fn name(self, mark: Mark) -> String {
        match self.black {
            Some(black) => if mark == black { "Black" } else { "White" }.into(),
            None => mark.to_string(),
        }
    }

    /// A side's name, with its mark on the board where the two differ: `Black (X)`.
    pub fn name_and_mark(self, mark: Mark) -> String {
        if self.black.is_some() { format!("{} ({mark})", self.name(mark)) } else { self.name(mark) }
    }
}
