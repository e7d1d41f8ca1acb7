//! The line behind a proven value, and the distance of a win or a loss.

use super::Engine;
use super::budget::{Budget, Exhausted};
use super::cell::Cell;
use super::exact::{ExactSolver, last_turn};
use super::result::SearchResult;
use super::search::{Distance, MateSearch, RatedMove, SHORT_WIN};
use super::value::Value;
use crate::game::{Game, GameState, Move};

/// The share of a budget that goes on a tighter bound. The rest is kept for the line.
const TIGHTENING_SHARE: f64 = 0.9;
/// A bound stands once this many nodes have failed to improve it, so that ample time is not all used up.
const NODES_PER_TIGHTENING: u64 = 4_000_000;
/// The most for the line of a tighter bound. If that is too few, the first line and its bound stand.
const NODES_PER_LINE: u64 = NODES_PER_TIGHTENING;
/// The nodes in each search's first turn at a line. Each turn has twice as many as the last.
const FIRST_TURN: u64 = 2_048;
/// A drawn line stops here, unless it has come within the exact solver's reach.
const LARGE_DRAW_PLIES: usize = 24;
/// The plies from which a line is too long to shorten in passing.
const LONG_LINE: usize = 14;

/// A win or a loss, played out.
pub(crate) struct DecisiveLine {
    /// The most plies that the winner needs.
    pub plies: usize,
    /// Whether that is the quickest win against the longest defence. The line then has that length,
    /// less any forced passes.
    pub is_exact: bool,
    /// It ends on the winning move.
    pub variation: Vec<usize>,
}

impl Engine {
    /// A win within `plies` that starts with one of `moves`, or none if there is proven to be none.
    pub(crate) fn win_within(
        &mut self,
        game: &Game,
        moves: &[usize],
        plies: usize,
        budget: &mut Budget,
    ) -> Result<Option<SearchResult>, Exhausted> {
        let moves = self.cache.searcher(game).0.rank(moves);
        let mut found = Distance { is_win: true, first: moves[0].0, plies: usize::MAX, is_exact: false };
        self.mate_search(game, budget).tighten(&moves, &mut found, plies)?;
        Ok((found.plies <= plies).then(|| SearchResult {
            distance: Some(found.plies),
            ..SearchResult::of_move(game, Value::Win, found.first.number(game.rules()))
        }))
    }

    /// As [`decisive_line`](Self::decisive_line), but a long line that is already whole stays as it is. The
    /// mate search would prove it all again, which can take far longer than the first proof did.
    pub(crate) fn brief_line(
        &mut self,
        game: &Game,
        moves: &[usize],
        result: SearchResult,
        budget: &mut Budget,
    ) -> DecisiveLine {
        let is_whole = |line: &[usize]| {
            let mut end = game.clone();
            line.iter().all(|&cell| end.play(cell).is_ok()) && end.state() != GameState::InProgress
        };
        match result {
            SearchResult { distance: Some(plies @ LONG_LINE..), variation, .. } if is_whole(&variation) => {
                DecisiveLine { plies, is_exact: false, variation }
            }
            _ => self.decisive_line(game, moves, &result, budget),
        }
    }

    /// For a win or a loss, which `result` proves of a side that may play only `moves`.
    /// The line is always finished, even if that overruns the budget.
    pub(crate) fn decisive_line(
        &mut self,
        game: &Game,
        moves: &[usize],
        result: &SearchResult,
        budget: &mut Budget,
    ) -> DecisiveLine {
        if game.must_pass() {
            let (next, reply) = after_pass(game, result);
            let line = self.decisive_line(&next, &Vec::from_iter(next.legal_moves()), &reply, budget);
            return DecisiveLine { plies: line.plies + 1, ..line };
        }
        self.book_line(game, moves, result, budget)
            .unwrap_or_else(|| self.searched_line(game, moves, result, budget))
    }

    /// The same, for a value that the searches can prove.
    pub(super) fn searched_line(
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
        let last_turn = last_turn(game, is_win);
        let mut distance =
            Distance { is_win, first, plies: result.distance.unwrap_or(last_turn), is_exact: false };

        // A line comes first, so that any steps which must be proven again are paid for out of the budget.
        let solved = (distance.plies == last_turn).then_some(result);
        let variation = self.first_line(game, &moves, solved, distance, budget);
        let loose = DecisiveLine { plies: distance.plies, is_exact: false, variation };
        let _: Result<(), Exhausted> = budget.with_share(TIGHTENING_SHARE, |budget| {
            budget.with_grace(|budget| self.tighten(game, &moves, &mut distance, budget))
        });
        // While the bound is still the last turn, the proof may be the solver's alone, which the mate search cannot follow.
        if distance.plies == last_turn && !distance.is_exact {
            return loose;
        }
        let Distance { plies, is_exact, .. } = distance;
        (budget.overrun(NODES_PER_LINE, |budget| self.mate_line(game, &moves, distance, budget)))
            .map_or(loose, |variation| DecisiveLine { plies, is_exact, variation })
    }

    /// For a draw: the result's move, and more that keep the draw, as far as the budget proves them.
    pub(crate) fn drawn_line(
        &mut self,
        game: &Game,
        result: &SearchResult,
        budget: &mut Budget,
    ) -> Vec<usize> {
        if game.must_pass() {
            let (next, reply) = after_pass(game, result);
            return if reply.variation.is_empty() {
                Vec::new()
            } else {
                self.drawn_line(&next, &reply, budget)
            };
        }
        let (mut position, mut cell) = (game.clone(), result.best_move());
        let mut end = game.after(cell);
        for _ in 1..LARGE_DRAW_PLIES {
            if end.state() != GameState::InProgress
                || ExactSolver::new(&end).is_some()
                || budget.is_exhausted()
            {
                break;
            }
            // In a drawn position, any move that does not lose keeps the draw.
            let Some(reply) = self.cache.large_solver(game).safe_move(&end, budget) else { break };
            cell = reply.number(game.rules());
            (end, position) = (end.after(cell), end);
        }
        let last = SearchResult::of_move(&position, Value::Draw, cell);
        let _: Result<(), Exhausted> =
            budget.with_grace(|budget| self.solver_line(&position, &last, &mut end, budget));
        end.moves()[game.moves().len()..].to_vec()
    }

    /// If the result may be the solver's, it is given as `solved`, and the two searches take turns.
    fn first_line(
        &mut self,
        game: &Game,
        moves: &[RatedMove],
        solved: Option<&SearchResult>,
        distance: Distance,
        budget: &mut Budget,
    ) -> Vec<usize> {
        let (mut end, mut nodes) = (game.clone(), FIRST_TURN);
        loop {
            if let Some(result) = solved
                && budget.overrun(nodes, |budget| self.solver_line(game, result, &mut end, budget)).is_ok()
            {
                return end.moves()[game.moves().len()..].to_vec();
            }
            if let Ok(line) = budget.overrun(nodes, |budget| self.mate_line(game, moves, distance, budget)) {
                return line;
            }
            nodes *= 2;
        }
    }

    pub(super) fn tighten(
        &mut self,
        game: &Game,
        moves: &[RatedMove],
        distance: &mut Distance,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        // A short win is sought first, since a loose bound on one would mislead the most.
        let mut plies = SHORT_WIN.min(distance.plies.saturating_sub(2));
        while !distance.is_exact {
            budget.with_node_limit(NODES_PER_TIGHTENING, |budget| {
                self.mate_search(game, budget).tighten(moves, distance, plies)
            })?;
            plies = distance.plies.saturating_sub(2);
        }
        Ok(())
    }

    fn mate_line(
        &mut self,
        game: &Game,
        moves: &[RatedMove],
        distance: Distance,
        budget: &mut Budget,
    ) -> Result<Vec<usize>, Exhausted> {
        let line = self.mate_search(game, budget).line(moves, distance)?;
        Ok(line.iter().map(|cell| cell.number(game.rules())).collect())
    }

    /// Sets `end` to the game after the result's move, and has the solver play on from there.
    fn solver_line(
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
        let solver = ExactSolver::new(game).map(|solver| solver.after(end)).or_else(|| ExactSolver::new(end));
        self.play_out(end, solver.ok_or(Exhausted)?, result.value.reversed(), budget)
    }

    pub(super) fn mate_search<'a, 'b>(
        &'a mut self,
        game: &Game,
        budget: &'a mut Budget<'b>,
    ) -> MateSearch<'a, 'b> {
        let (searcher, table) = self.cache.searcher(game);
        searcher.mate_search(table, budget)
    }
}

/// The game after a forced pass, and what `result` says of it.
fn after_pass(game: &Game, result: &SearchResult) -> (Game, SearchResult) {
    let next = game.after(Move::Pass);
    let reply = SearchResult::of_line(&next, result.value.reversed(), result.variation.clone());
    (next, SearchResult { distance: result.distance.map(|plies| plies - 1), ..reply })
}
