//! Searches ever deeper, so that there is a move whenever the budget ends.

use super::pruning::{ASPIRATION, PLY};
use super::score::{INFINITE, is_loss, is_win, plies_left};
use super::search::{Choice, Search};
use crate::engine::budget::Spent;

const MOST_PLIES: i32 = 120;

impl Search<'_> {
    /// Improves on a first choice. It stops at a proof, unless it is to `polish` that into a quicker win
    /// or a slower loss.
    pub(super) fn deepen(&mut self, mut choice: Choice, polish: bool) -> Choice {
        for plies in 1..=MOST_PLIES {
            let finished = self.iterate(plies, &mut choice);
            self.board.rewind(self.root);
            let is_proven = is_win(choice.score) || is_loss(choice.score);
            if finished.is_err() || is_proven && (!polish || plies > plies_left(self.board, choice.score)) {
                break;
            }
        }
        choice
    }

    /// Expects a score near the last one, and widens the window when it is wrong.
    fn iterate(&mut self, plies: i32, choice: &mut Choice) -> Result<(), Spent> {
        let was_lost = is_loss(choice.score);
        let mut margin =
            if plies > 3 && !was_lost && !is_win(choice.score) { ASPIRATION } else { 2 * INFINITE };
        let (mut alpha, mut beta) = (choice.score - margin, choice.score + margin);
        loop {
            let score = self.score(alpha.max(-INFINITE), beta.min(INFINITE), plies * PLY, false);
            if let Some(found) = self.root_choice.take() {
                // A loss is proven only once every move is tried, and a guess never replaces a proof.
                let is_better = match is_loss(found.score) {
                    true => score.is_ok() && found.score < beta,
                    false => !was_lost && (!is_win(choice.score) || found.score > choice.score),
                };
                if is_better {
                    *choice = found;
                }
            }
            let score = score?;
            margin *= 2;
            if score <= alpha {
                alpha = score - margin;
            } else if score >= beta {
                beta = score + margin;
            } else {
                choice.score = if is_loss(score) { score } else { choice.score };
                return Ok(());
            }
        }
    }
}
