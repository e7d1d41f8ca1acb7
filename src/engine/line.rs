//! The line behind a proven value, and the distance of a win or a loss.

use super::Engine;
use super::budget::{Budget, Exhausted};
use super::cell::Cell;
use super::result::SearchResult;
use super::search::{Distance, MateSearch, RatedMove};
use super::solver::Solver;
use super::value::Value;
use crate::game::{Game, GameState};

/// The share of a budget that goes on a tighter bound. The rest is kept for the line.
const TIGHTENING_SHARE: f64 = 0.9;
/// A bound stands once this many nodes have failed to improve it, so that ample time is not all used up.
const NODES_PER_TIGHTENING: u64 = 4_000_000;
/// The nodes in each search's first turn at a line. Each turn has twice as many as the last.
const FIRST_TURN: u64 = 2_048;

/// A win or a loss, played out.
pub(crate) struct DecisiveLine {
    /// The most plies that the winner needs.
    pub plies: usize,
    /// Whether that is the quickest win against the longest defence. The line then has that length.
    pub is_exact: bool,
    /// It ends on the winning move.
    pub variation: Vec<usize>,
}

impl Engine {
    /// For a win or a loss, which `result` proves of a side that may play only `moves`.
    /// The line is always finished, even if that overruns the budget.
    pub(crate) fn decisive_line(
        &mut self,
        game: &Game,
        moves: &[usize],
        result: &SearchResult,
        budget: &mut Budget,
    ) -> DecisiveLine {
        let is_win = result.value == Value::Win;
        let first = Cell::from_number(game.rules(), result.best_move());
        let mut moves = self.cache.searcher(game).0.rank(moves);
        moves.retain(|&(cell, _)| cell != first);
        moves.insert(0, (first, 0));
        // With no other bound, the winner needs at most its last turn before the board is full.
        let last_turn = game.turns_left() - (game.turns_left() + usize::from(is_win)) % 2;
        let mut distance =
            Distance { is_win, first, plies: result.distance.unwrap_or(last_turn), is_exact: false };

        let _: Result<(), Exhausted> = budget.with_share(TIGHTENING_SHARE, |budget| {
            budget.with_grace(|budget| self.tighten(game, &moves, &mut distance, budget))
        });
        // If that is still the bound, the proof may be the solver's alone, which the mate search cannot
        // follow. The two then take turns.
        let asks_solver = distance.plies == last_turn && !distance.is_exact;
        let mut turn = FIRST_TURN;
        let variation = loop {
            if asks_solver
                && let Ok(line) = budget.overrun(turn, |budget| self.solver_line(game, result, budget))
            {
                break line;
            }
            let line = budget.overrun(turn, |budget| self.mate_search(game, budget).line(&moves, distance));
            if let Ok(line) = line {
                break line.iter().map(|cell| cell.number(game.rules())).collect();
            }
            turn *= 2;
        };
        DecisiveLine { plies: distance.plies, is_exact: distance.is_exact, variation }
    }

    /// For a draw: the result's move, and more that keep the draw, as far as the budget proves them.
    pub(crate) fn drawn_line(
        &mut self,
        game: &Game,
        result: &SearchResult,
        budget: &mut Budget,
    ) -> Vec<usize> {
        let mut end = game.clone();
        let _: Result<(), Exhausted> =
            budget.with_grace(|budget| self.play_out(game, result, &mut end, budget));
        end.moves()[game.moves().len()..].to_vec()
    }

    fn tighten(
        &mut self,
        game: &Game,
        moves: &[RatedMove],
        distance: &mut Distance,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        self.mate_search(game, budget).find_short_win(moves, distance)?;
        while !distance.is_exact {
            budget.with_node_limit(NODES_PER_TIGHTENING, |budget| {
                self.mate_search(game, budget).tighten(moves, distance)
            })?;
        }
        Ok(())
    }

    fn solver_line(
        &mut self,
        game: &Game,
        result: &SearchResult,
        budget: &mut Budget,
    ) -> Result<Vec<usize>, Exhausted> {
        let mut end = game.clone();
        self.play_out(game, result, &mut end, budget)?;
        Ok(end.moves()[game.moves().len()..].to_vec())
    }

    /// Sets `end` to the game after the result's move, and has the solver play on from there.
    fn play_out(
        &mut self,
        game: &Game,
        result: &SearchResult,
        end: &mut Game,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        *end = game.after(result.best_move());
        if end.state() != GameState::InProgress {
            return Ok(());
        }
        // A move can bring a position within the solver's reach.
        let solver = Solver::new(game).map(|solver| solver.after(end)).or_else(|| Solver::new(end));
        solver.ok_or(Exhausted)?.play_out(end, result.value.reversed(), self.cache.table(game), budget)
    }

    fn mate_search<'a, 'b>(&'a mut self, game: &Game, budget: &'a mut Budget<'b>) -> MateSearch<'a, 'b> {
        let (searcher, table) = self.cache.searcher(game);
        searcher.mate_search(table, budget)
    }
}
