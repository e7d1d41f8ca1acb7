//! The two levels that see nothing but a win and a block.

use super::nearby::near_latest_move;
use crate::game::Game;
use crate::random::Random;

/// Wins, else blocks, else takes the first free cell. The lowest cell breaks ties.
pub(crate) fn classic(game: &Game) -> Option<usize> {
    game.win_or_block().or_else(|| game.legal_moves().next())
}

/// Wins, else notices a threat half of the time, else plays at random beside the latest move that has room.
pub(super) fn easy(game: &Game, random: &mut Random) -> Option<usize> {
    let notices = random.below(2) == 0;
    let urgent = if notices { game.win_or_block() } else { game.winning_cells(game.turn()).next() };
    urgent.or_else(|| near_latest_move(game, 1, random))
}
