//! Puts one move to the test.

use super::solver::Solver;
use super::{Budget, Engine, SearchResult, Value};
use crate::game::Game;

impl Engine {
    /// Whether the exact solver applies.
    pub(crate) fn can_solve(&self, game: &Game, budget: &Budget) -> bool {
        budget.reaches_the_end(game) && Solver::new(game).is_some()
    }

    /// What the position is worth if `cell` has to be played. The search is from the opponent's side.
    pub(crate) fn analyse_move(&mut self, game: &Game, cell: usize, budget: &mut Budget) -> SearchResult {
        let next = game.after(cell);
        match Value::of(next.result(game.turn())) {
            Value::Unknown => {
                let mut reply = budget.without_results(|budget| self.analyse(&next, budget));
                reply.variation.insert(0, cell);
                SearchResult {
                    ply: game.moves().len(),
                    value: reply.value.reversed(),
                    score: reply.score.map(|score| -score),
                    distance: reply.distance.map(|plies| plies + 1),
                    is_safe: false,
                    ..reply
                }
            }
            ended => SearchResult::of_move(game, ended, cell),
        }
    }
}
