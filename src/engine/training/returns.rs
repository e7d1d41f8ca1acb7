//! The samples of a game's own positions. Each score is blended with what came after: TD(λ).

use super::sample::{Sample, Source, expected_result, known_result};
use crate::engine::cell::Cell;
use crate::engine::patterns::Board;
use crate::engine::search::score::{is_loss, is_win};

/// How much of a position's expected result comes from the rest of the game, and not from its own search.
const LAMBDA: f32 = 0.8;

/// What the search found, and what was played.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub(super) best: Cell,
    pub(super) score: i32,
    pub(super) played: Cell,
}

/// Takes back the `turns`, which are the last moves on the board, and gives a sample for each.
pub(super) fn samples(board: &mut Board, turns: &[Turn]) -> Vec<Sample> {
    // A game that was stopped counts as drawn.
    let mut later = known_result(board).unwrap_or(0.5);
    let mut samples = Vec::new();
    for &Turn { best, score, played } in turns.iter().rev() {
        board.undo();
        let mut expected = expected_result(score);
        // What follows a stray move says nothing of the position. But long lines are drawn without
        // such moves, so there the value is that against a player who makes them.
        if !is_win(score.abs()) && (played == best || board.rules().has_long_lines()) {
            expected += (1.0 - later - expected) * LAMBDA;
        }
        later = expected;
        samples.extend(Sample::new(board, (!is_loss(score)).then_some(best), expected, Source::Game));
    }
    samples
}
