//! What a game's sides are called, and which way up its board is drawn.

use tic_tac_toe::{Game, Mark, Record, RecordFormat, Variant};

/// Where row 1 is drawn. Club players have it at the bottom. A cell has the same name either way.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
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

    /// The look in which the page opens a record, unless `stones` chooses. A club's record has row 1 at the bottom,
    /// and stones if it is of five in a row but not of caro. The classic board is not turned.
    pub fn of_diagram(record: &Record, stones: Option<bool>) -> Self {
        let game = record.game();
        let rules = game.rules();
        let is_classic = (rules.rows(), rules.columns()) == (3, 3);
        let is_clubs = record.format != RecordFormat::Position && !record.has_row_one_on_top() && !is_classic;
        let usually_has_stones = match rules.variant() {
            Variant::Renju => true,
            Variant::Caro | Variant::ExactCaro => false,
            _ => is_clubs && rules.to_win() == 5,
        };
        if stones.unwrap_or(usually_has_stones) {
            return Self::of_club(&game);
        }
        Self { black: None, first_row: if is_clubs { FirstRow::Bottom } else { FirstRow::Top } }
    }

    pub fn has_stones(self) -> bool {
        self.black.is_some()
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
