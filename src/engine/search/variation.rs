//! Reads the principal variation back from the transposition table, at no cost to the search's own nodes.
//!
//! The table leaves out forced moves and VCF, so those are found again. A proven line goes on to the
//! winning move, unless the table has lost a step on the way. It then stops there, and does not guess.

use super::alpha_beta::Search;
use super::entry::Entry;
use super::policy::policy_move;
use super::pruning::INNER_VCF_NODES;
use super::score::{ScoredMove, is_loss, is_win};
use super::vcf;
use crate::engine::budget::Budget;
use crate::engine::cell::Cell;

impl Search<'_, '_> {
    /// The line that starts with this move from the root, where the board must be.
    pub fn principal_variation(&mut self, ScoredMove { cell, mut score }: ScoredMove) -> Vec<Cell> {
        let mut next = Some(cell);
        while let Some(cell) = next {
            let wins = self.board.own_threats().fives.contains(cell);
            self.board.play(cell);
            score = -score;
            if !wins && self.board.must_pass() {
                self.board.pass();
                score = -score;
            }
            next = if wins || self.board.is_full() { None } else { self.expected_move(score) };
        }
        let variation = self.board.moves_since(self.root_ply).collect();
        self.board.rewind(self.root_ply);
        variation
    }

    /// The next move of a line that is worth `score` to the side to move.
    fn expected_move(&mut self, score: i32) -> Option<Cell> {
        if let Some(cell) = self.board.threat_status().forced_move() {
            return Some(cell);
        }
        let entry = Entry::probe(self.table, self.board);
        let table_move = entry.and_then(|entry| entry.best_move).filter(|&cell| self.board.is_legal(cell));
        if is_loss(score) {
            // Every move loses within the distance, so any will do if the table names none.
            table_move.or_else(|| Some(policy_move(self.board, self.evaluator, &mut || 0)))
        } else if !is_win(score) {
            table_move
        } else if self.play_vcf(score) {
            self.board.threat_status().forced_move()
        } else {
            // The winner's move must be proven to win as quickly as the score says.
            table_move.filter(|_| entry.is_some_and(|entry| entry.is_at_least(score)))
        }
    }

    /// Plays out the fours and blocks of a VCF that scores at least `score`, if there is one.
    fn play_vcf(&mut self, score: i32) -> bool {
        let ply = self.board.ply();
        let win = vcf::play_win(self.board, &mut Budget::of_nodes(u64::MAX), INNER_VCF_NODES);
        let is_quick_enough = matches!(win, Ok(Some(win)) if win.score >= score);
        if !is_quick_enough {
            self.board.rewind(ply);
        }
        is_quick_enough
    }
}
