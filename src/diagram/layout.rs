//! Where the parts of a diagram go. The origin is the board's top left corner.

use super::DiagramOptions;
use crate::game::{Game, Mark, Variant};

/// The side of a cell.
pub(super) const CELL: i32 = 100;

/// The board is about this many pixels across, as far as the limits on a cell allow.
const BOARD_PIXELS: i32 = 600;
const SMALLEST_CELL_PIXELS: i32 = 30;
const LARGEST_CELL_PIXELS: i32 = 100;
const FONT_PIXELS: i32 = 18;
/// The least width of a picture with a caption, in ems.
const CAPTION_EMS: i32 = 20;

pub(super) struct Layout {
    pub(super) rows: i32,
    pub(super) columns: i32,
    /// The mark that is drawn as a black stone, if the marks are stones.
    pub(super) black: Option<Mark>,
    pub(super) row_one_on_top: bool,
    pub(super) cell_pixels: i32,
    /// The size of the caption. It is the same in pixels on every board.
    pub(super) em: i32,
    /// The room above the board, and below it.
    pub(super) margin: i32,
    /// The room on either side of the board.
    pub(super) side: i32,
}

impl Layout {
    pub(super) fn new(game: &Game, options: &DiagramOptions, has_caption: bool) -> Self {
        let rules = game.rules();
        let (rows, columns) = (rules.rows() as i32, rules.columns() as i32);
        let stones = options.stones.unwrap_or(rules.variant() == Variant::Renju);
        let cell_pixels =
            (BOARD_PIXELS / rows.max(columns).max(1)).clamp(SMALLEST_CELL_PIXELS, LARGEST_CELL_PIXELS);
        let em = FONT_PIXELS * CELL / cell_pixels;
        let margin = if options.coordinates { em * 3 / 2 + 22 } else { em };
        let least_width = if has_caption { CAPTION_EMS * em } else { 0 };
        Self {
            rows,
            columns,
            black: stones.then(|| game.black()),
            row_one_on_top: options.row_one_on_top.unwrap_or(!stones),
            cell_pixels,
            em,
            margin,
            side: margin.max((least_width - columns * CELL) / 2),
        }
    }

    /// The width of the whole picture.
    pub(super) fn width(&self) -> i32 {
        self.columns * CELL + 2 * self.side
    }

    /// The y of a row's middle.
    pub(super) fn row_y(&self, row: i32) -> i32 {
        middle(if self.row_one_on_top { row } else { self.rows - 1 - row })
    }

    pub(super) fn centre(&self, cell: usize) -> (i32, i32) {
        let (cell, columns) = (cell as i32, self.columns.max(1));
        (middle(cell % columns), self.row_y(cell / columns))
    }
}

/// The middle of the column or the row that is drawn at this place, from 0.
pub(super) fn middle(place: i32) -> i32 {
    place * CELL + CELL / 2
}
