//! Positions a few likely moves off a game's line, each valued by a short search.
//!
//! Most of what a search evaluates is like these, and unlike the positions of a good game. They also cost
//! a tenth as much.

use super::record::{Record, expected_result, known_result};
use super::sample::Sample;
use crate::engine::budget::Budget;
use crate::engine::patterns::Board;
use crate::engine::search::score::is_win;
use crate::engine::search::{Purpose, Searcher};
use crate::engine::table::TranspositionTable;
use crate::random::Random;

/// A position with a larger score is decided, and so are its branches.
const MAX_SCORE: i32 = 1_000;
const MAX_MOVES: u32 = 7;

/// A branch from each undecided position of a game.
pub(super) fn samples(
    record: &Record,
    searcher: &mut Searcher,
    nodes: u64,
    random: &mut Random,
) -> Vec<Sample> {
    let (mut table, mut samples) = (TranspositionTable::new(), Vec::new());
    record.replay(&mut searcher.board);
    for (index, turn) in record.turns.iter().enumerate().rev() {
        searcher.board.rewind(record.opening.len() + index);
        if turn.score.abs() <= MAX_SCORE && wander(searcher, random) {
            let line = searcher.search(&mut table, &mut Budget::of_nodes(nodes), Purpose::Tuning);
            // So short a search mostly echoes the policy, so only a winning move is worth learning.
            let best = is_win(line.score).then(|| line.best_move());
            let sample = Sample::new(&searcher.board, best, expected_result(line.score));
            samples.extend(sample.filter(|_| line.depth > 0));
        }
    }
    samples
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
