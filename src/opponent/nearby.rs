//! Moves where the action is, for a player with no better idea.

use crate::game::{Game, Rules};
use crate::random::Random;

/// A random cell within `max_distance` of the latest mark that has room, or of the centre on an empty board.
pub(super) fn near_latest_move(game: &Game, max_distance: usize, random: &mut Random) -> Option<usize> {
    let rules = game.rules();
    let centre = rules.rows() / 2 * rules.columns() + rules.columns() / 2;
    game.cells_in_order().iter().rev().chain([&centre]).find_map(|&action| {
        let is_near = |&cell: &usize| distance(rules, cell, action) <= max_distance;
        random.pick(&game.legal_moves().filter(is_near).collect::<Vec<_>>())
    })
}

/// The Chebyshev distance: a diagonal step counts as one.
pub(super) fn distance(rules: Rules, cell: usize, other: usize) -> usize {
    let ((row, column), (other_row, other_column)) =
        (rules.row_and_column(cell), rules.row_and_column(other));
    row.abs_diff(other_row).max(column.abs_diff(other_column))
}
