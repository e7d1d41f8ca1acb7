//! Scores, for the side to move.
//!
//! A win scores [`INFINITE`] less the marks on the final board, so a quicker win scores more. Counting from
//! the empty board, and not from the root, gives a position one score wherever the search meets it. So the
//! transposition table needs no adjustment of mate scores.

use crate::engine::cell::Cell;
use crate::engine::patterns::Board;

pub const INFINITE: i32 = 30_000;
/// Every score from here up is a win.
const SLOWEST_WIN: i32 = INFINITE - 1_000;
/// The most that an estimate may claim, so that none can be taken for a proof.
pub const MAX_ESTIMATE: i32 = 6_000;

#[derive(Clone, Copy, Debug)]
pub struct ScoredMove {
    pub cell: Cell,
    pub score: i32,
}

pub fn win_in(board: &Board, plies: usize) -> i32 {
    INFINITE - (board.marks() + plies) as i32
}

pub fn loss_in(board: &Board, plies: usize) -> i32 {
    -win_in(board, plies)
}

pub fn is_win(score: i32) -> bool {
    score >= SLOWEST_WIN
}

pub fn is_loss(score: i32) -> bool {
    is_win(-score)
}

/// The plies to the end of the game, if the score is a win or a loss.
pub fn distance(board: &Board, score: i32) -> Option<usize> {
    is_win(score.abs()).then(|| (win_in(board, 0) - score.abs()) as usize)
}
