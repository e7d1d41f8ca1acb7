//! The choice between the playing search's move and one that is proven not to lose.
//!
//! A safe move is often a passive one, and an opponent who is never pressed never errs. So the search's move
//! is played whenever that gives up nothing that is proven.

use super::Engine;
use super::budget::Budget;
use super::exact::ExactSolver;
use super::result::SearchResult;
use super::value::Value;
use crate::game::{Game, GameState, Rules};

/// How far below zero a score still counts as even.
const EVEN_MARGIN: i32 = 50;

/// A search expects an attack on a line of more than five to be parried, so it scores one as even.
fn least_score_of_attack(rules: Rules) -> i32 {
    if rules.has_long_lines() { -EVEN_MARGIN } else { 1 }
}

impl Engine {
    /// The move of `safe` is proven not to lose, and its value is a draw or unknown.
    pub(super) fn weigh_against(
        &mut self,
        game: &Game,
        searched: SearchResult,
        safe: SearchResult,
        budget: &mut Budget,
    ) -> SearchResult {
        if searched.value != Value::Unknown {
            return searched;
        }
        let cell = searched.best_move();
        let is_safe = if cell == safe.best_move() { Some(true) } else { self.is_safe(game, cell, budget) };
        match (safe.value, is_safe) {
            (Value::Draw, Some(true)) => SearchResult::of_move(game, Value::Draw, cell),
            (Value::Draw, _) => safe,
            (_, Some(true)) => {
                SearchResult { is_safe: true, score: searched.score.map(|score| score.max(0)), ..searched }
            }
            // It may win where the safe move would not, so neither is known to be the worse.
            (_, None) if searched.score >= Some(least_score_of_attack(game.rules())) => searched,
            _ => SearchResult { is_safe: true, ..safe },
        }
    }

    /// Whether a move avoids a loss, if that can be proven either way.
    fn is_safe(&mut self, game: &Game, cell: usize, budget: &mut Budget) -> Option<bool> {
        let next = game.after(cell);
        if next.state() != GameState::InProgress {
            return Some(true);
        }
        match ExactSolver::new(game) {
            Some(solver) => self.can_win(&next, &solver.after(&next), budget).map(|wins| !wins),
            None => self.cache.large_solver(game).cannot_win(&next, budget).then_some(true),
        }
    }
}
