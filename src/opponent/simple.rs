//! The two levels that do not search.

use crate::game::Game;
use crate::random::Random;

/// Wins, else blocks, else takes the first free cell. The lowest cell breaks ties.
pub(super) fn classic(game: &Game) -> Option<usize> {
    game.win_or_block().or_else(|| game.empty_cells().next())
}

/// Wins, else notices a threat half of the time, else plays at random beside the latest move that has room.
pub(super) fn easy(game: &Game, random: &mut Random) -> Option<usize> {
    let notices = random.below(2) == 0;
    let urgent = if notices { game.win_or_block() } else { game.winning_cells(game.turn()).next() };
    if urgent.is_some() {
        return urgent;
    }
    let rules = game.rules();
    let centre = rules.rows() / 2 * rules.columns() + rules.columns() / 2;
    game.moves().iter().rev().chain([&centre]).find_map(|&action| {
        let (row, column) = rules.row_and_column(action);
        let is_beside = |&cell: &usize| {
            let (other_row, other_column) = rules.row_and_column(cell);
            row.abs_diff(other_row) <= 1 && column.abs_diff(other_column) <= 1
        };
        random.pick(&game.empty_cells().filter(is_beside).collect::<Vec<_>>())
    })
}
