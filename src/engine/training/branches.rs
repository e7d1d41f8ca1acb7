//! Positions a few likely moves off a game's line, each valued by a short search.
//!
//! Most of what a search evaluates is like these, and unlike the positions of a good game. They also cost less.

use super::sample::{Sample, Source, expected_result, known_result};
use crate::engine::budget::Budget;
use crate::engine::patterns::Board;
use crate::engine::search::score::is_loss;
use crate::engine::search::{Purpose, Searcher};
use crate::engine::table::TranspositionTable;
use crate::random::Random;

const MAX_MOVES: u32 = 7;

/// A branch from the position on the board, which is left as it was.
pub(super) fn sample(
    searcher: &mut Searcher,
    table: &mut TranspositionTable,
    nodes: u64,
    random: &mut Random,
) -> Option<Sample> {
    let ply = searcher.board.ply();
    let line = wander(searcher, random)
        .then(|| searcher.search(table, &mut Budget::of_nodes(nodes), Purpose::Training));
    let sample = line.filter(|line| line.depth > 0).and_then(|line| {
        Sample::new(
            &searcher.board,
            (!is_loss(line.score)).then(|| line.best_move()),
            expected_result(line.score),
            Source::Branch,
        )
    });
    searcher.board.rewind(ply);
    sample
}

/// Plays a few moves by the policy, and any that they force. It says whether the game is still open.
fn wander(searcher: &mut Searcher, random: &mut Random) -> bool {
    let is_open = |board: &Board| known_result(board).is_none();
    let mut moves = 1 + random.below(MAX_MOVES);
    while is_open(&searcher.board) && (moves > 0 || searcher.board.threat_status().forced_move().is_some()) {
        let cell = searcher.sample_policy(4 + random.below(8), random);
        searcher.board.play(cell);
        moves = moves.saturating_sub(1);
    }
    is_open(&searcher.board)
}
