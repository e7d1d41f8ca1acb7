//! What is left of a position when its place, its orientation and the names of its sides are forgotten.

use tic_tac_toe::Game;

/// Each mark's row, column and side.
pub type Shape = Vec<(isize, isize, bool)>;

/// The same for all positions that differ only by a turn, a flip, a shift or a swap of the marks.
pub fn of(game: &Game) -> Shape {
    (0..16).map(|symmetry| image(game, symmetry)).min().expect("there is a symmetry")
}

/// The bits of `symmetry` transpose, flip each way, and swap the marks.
fn image(game: &Game, symmetry: u8) -> Shape {
    let [transposes, flips_rows, flips_columns, swaps] = [1, 2, 4, 8].map(|bit| symmetry & bit != 0);
    let flipped = |place: usize, flips| if flips { -(place as isize) } else { place as isize };
    let columns = game.rules().columns();
    let mark = |(index, &cell): (usize, &usize)| {
        let (row, column) = (flipped(cell / columns, flips_rows), flipped(cell % columns, flips_columns));
        let side = index.is_multiple_of(2) != swaps;
        if transposes { (column, row, side) } else { (row, column, side) }
    };
    let mut marks: Shape = game.moves().iter().enumerate().map(mark).collect();
    marks.sort_unstable();
    let (top, left, _) = marks.first().copied().unwrap_or_default();
    marks.into_iter().map(|(row, column, side)| (row - top, column - left, side)).collect()
}
