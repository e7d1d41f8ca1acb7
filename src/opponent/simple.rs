//! The two levels that do not search.

use crate::game::Game;
use crate::random::Random;

/// Wins, else blocks, else takes the first free cell. The lowest cell breaks ties.
pub(super) fn classic(game: &Game) -> Option<usize> {
    let me = game.turn();
    game.winning_cells(me).chain(game.winning_cells(me.other())).chain(game.empty_cells()).next()
}

/// Wins, else notices a threat half of the time, else plays at random beside the latest move that has room.
pub(super) fn easy(game: &Game, random: &mut Random) -> Option<usize> {
    let me = game.turn();
    let notices = random.below(2) == 0;
    if let Some(cell) =
        game.winning_cells(me).chain(game.winning_cells(me.other()).filter(|_| notices)).next()
    {
        return Some(cell);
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
