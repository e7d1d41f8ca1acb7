//! The best of some of a position's moves, for when the better ones have been dealt with.

use super::budget::Budget;
use super::exact::ExactSolver;
use super::result::SearchResult;
use super::value::Value;
use super::{Engine, FIRST_PASS_NODES};
use crate::game::{Game, GameState};

/// The solver's share of a budget, where it applies. It has many moves to prove, and may well not finish.
const SOLVER_SHARE: f64 = 0.7;
/// Where these fail to draw on a large board, the rest would too, and would only use up the budget.
const LARGE_BOARD_MOVES: usize = 3;

impl Engine {
    /// As [`analyse`](Self::analyse), for a side that may play only `moves`, and with no reports.
    /// None of them is better than `at_best`. A draw is proven of its own move only, and a loss of them all.
    pub(crate) fn analyse_among(
        &mut self,
        game: &Game,
        moves: &[usize],
        at_best: Value,
        budget: &mut Budget,
    ) -> SearchResult {
        let ranked = self.cache.searcher(game).0.rank(moves);
        let mut values: Vec<_> =
            ranked.iter().map(|(cell, _)| (cell.number(game.rules()), Value::Unknown)).collect();
        if at_best == Value::Lose {
            return SearchResult::of_move(game, Value::Lose, values[0].0);
        }
        budget.with_share(SOLVER_SHARE, |budget| self.solve_each(game, &mut values, at_best, budget));

        let worth = |wanted| values.iter().filter(move |&&(_, value)| value == wanted).map(|&(cell, _)| cell);
        let proven = |value| worth(value).next().map(|cell| SearchResult::of_move(game, value, cell));
        if let Some(result) = proven(Value::Win).or(proven(Value::Draw).filter(|_| at_best == Value::Draw)) {
            return result;
        }
        let open: Vec<usize> = worth(Value::Unknown).collect();
        match (!open.is_empty()).then(|| self.search_among(game, &open, budget)) {
            Some(result) if result.value == Value::Win || result.score > Some(0) => result,
            // A move that is proven not to lose beats a guess, unless that is an attack.
            _ if let Some(draw) = proven(Value::Draw) => draw,
            Some(result) if result.value == Value::Unknown || open.len() == moves.len() => result,
            // The solver proved some of the losses, so there is no distance for them all.
            _ => SearchResult::of_move(game, Value::Lose, values[0].0),
        }
    }

    /// What the position is worth if `cell` has to be played. It searches from the opponent's side, with no reports.
    pub(crate) fn analyse_move(&mut self, game: &Game, cell: usize, budget: &mut Budget) -> SearchResult {
        let next = game.after(cell);
        match Value::of(next.result(game.turn())) {
            Value::Unknown => {
                let mut reply = budget.without_results(|budget| self.analyse(&next, budget));
                reply.variation.insert(0, cell);
                reply.one_ply_earlier()
            }
            ended => SearchResult::of_move(game, ended, cell),
        }
    }

    /// The playing search alone, for a side that may play only `moves`, and with no reports.
    pub(crate) fn search_among(&mut self, game: &Game, moves: &[usize], budget: &mut Budget) -> SearchResult {
        let (searcher, table) = self.cache.searcher(game);
        let line = budget.without_results(|budget| searcher.search_among(moves, table, budget));
        line.to_result(game.rules(), game.ply())
    }

    /// Proves the values of moves, until one cannot be bettered. Each pass limits the nodes for one move,
    /// so that a hard one cannot starve the rest.
    fn solve_each(
        &mut self,
        game: &Game,
        values: &mut [(usize, Value)],
        at_best: Value,
        budget: &mut Budget,
    ) {
        if !budget.reaches_the_end(game) {
            return;
        }
        let Some(solver) = ExactSolver::new(game) else { return self.find_draw(game, values, budget) };
        let mut nodes = FIRST_PASS_NODES;
        while values.iter().any(|&(_, value)| value == Value::Unknown) {
            for (cell, value) in values.iter_mut().filter(|(_, value)| *value == Value::Unknown) {
                let next = game.after(*cell);
                *value = match Value::of(next.result(game.turn())) {
                    Value::Unknown if budget.is_exhausted() => return,
                    Value::Unknown => budget
                        .with_node_limit(nodes, |budget| {
                            self.solve_exactly(&next, &solver.after(&next), budget)
                        })
                        .map_or(Value::Unknown, |solution| solution.value.reversed()),
                    ended => ended,
                };
                if *value == at_best {
                    return;
                }
            }
            nodes = nodes.saturating_mul(4);
        }
    }

    /// On a large board, proves a draw for the first of the likeliest moves that it can.
    fn find_draw(&mut self, game: &Game, values: &mut [(usize, Value)], budget: &mut Budget) {
        for (cell, value) in values.iter_mut().take(LARGE_BOARD_MOVES) {
            let next = game.after(*cell);
            if next.state() != GameState::InProgress || budget.is_exhausted() {
                return;
            }
            let solution =
                budget.with_share(0.5, |budget| self.cache.large_solver(game).solve(&next, budget));
            if solution.is_some_and(|solution| solution.value == Value::Draw) {
                *value = Value::Draw;
                return;
            }
        }
    }
}
