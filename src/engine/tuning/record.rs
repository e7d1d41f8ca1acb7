//! A game of self-play, and the samples that it gives.

use super::sample::Sample;
use super::vectors::logistic;
use crate::engine::cell::Cell;
use crate::engine::network::layers::SCORE_UNIT;
use crate::engine::patterns::{Board, ThreatStatus};
use crate::engine::search::score::{is_loss, is_win};
use crate::game::Rules;

/// How much of a position's expected result comes from the rest of the game, and not from its own search.
const LAMBDA: f32 = 0.8;

/// What the search found, and what was played.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub(super) best: Cell,
    pub(super) score: i32,
    pub(super) played: Cell,
}

pub(super) struct Record {
    pub(super) rules: Rules,
    pub(super) opening: Vec<Cell>,
    pub(super) turns: Vec<Turn>,
}

impl Record {
    pub(super) fn replay(&self, board: &mut Board) {
        board.rewind(0);
        let moves = self.opening.iter().copied().chain(self.turns.iter().map(|turn| turn.played));
        moves.for_each(|cell| board.play(cell));
    }

    /// Takes the game back move by move, blending each score with what came after: TD(λ).
    pub(super) fn samples(&self, board: &mut Board) -> Vec<Sample> {
        self.replay(board);
        // A game that was stopped counts as drawn.
        let mut later = known_result(board).unwrap_or(0.5);
        let mut samples = Vec::new();
        for &Turn { best, score, played } in self.turns.iter().rev() {
            board.undo();
            let mut expected = expected_result(score);
            // What follows a stray move says nothing of the position. But long lines are drawn without
            // such moves, so there the value is that against a player who makes them.
            if !is_win(score.abs()) && (played == best || self.rules.has_long_lines()) {
                expected += (1.0 - later - expected) * LAMBDA;
            }
            later = expected;
            samples.extend(Sample::new(board, (!is_loss(score)).then_some(best), expected));
        }
        samples
    }
}

/// From 0 to 1, for the side to move.
pub(super) fn expected_result(score: i32) -> f32 {
    logistic((score as f32 / SCORE_UNIT as f32).clamp(-20.0, 20.0))
}

/// The same, where it takes no search.
pub(super) fn known_result(board: &Board) -> Option<f32> {
    match board.threat_status() {
        ThreatStatus::Win { .. } => Some(1.0),
        ThreatStatus::Loss { .. } => Some(0.0),
        _ => board.is_full().then_some(0.5),
    }
}
