//! Scores, for the side to move. A win counts down by the marks on the final board, so a quicker
//! win scores more, and a position has one score wherever the search meets it.

use crate::engine::board::Board;

pub(super) const INFINITE: i32 = 30_000;
/// Every score from here up is a win.
const SLOWEST_WIN: i32 = INFINITE - 1_000;
/// The most that a guess may claim.
pub(super) const MOST_GUESSED: i32 = 6_000;

pub(super) fn win_in(board: &Board, plies: usize) -> i32 {
    INFINITE - (board.marks() + plies) as i32
}

/// The plies to the end of a won or lost game.
pub(super) fn plies_left(board: &Board, score: i32) -> i32 {
    win_in(board, 0) - score.abs()
}

pub(in crate::engine) fn is_win(score: i32) -> bool {
    score >= SLOWEST_WIN
}

pub(in crate::engine) fn is_loss(score: i32) -> bool {
    is_win(-score)
}
