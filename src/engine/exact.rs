//! Exact values, under any rule, where few enough cells are left.
//!
//! The [`Solver`] is by far the quicker, but cannot describe renju or caro. There the mate search, which plays
//! every legal move on a real board, is asked about all the plies that are left.

use super::Engine;
use super::budget::{Budget, Exhausted};
use super::cell::Cell;
use super::patterns::most_plies;
use super::search::{Distance, RatedMove};
use super::solver::{Solution, Solver};
use super::value::Value;
use crate::game::{Game, GameState, Move};

/// With more empty cells, the mate search could prove only the wins that the playing search finds sooner.
const MOST_EMPTY_CELLS: usize = 64;
/// With no more than these, it can be expected to finish.
const FEW_EMPTY_CELLS: usize = 16;
/// The nodes in its first turn at each question. Each turn has twice as many as the last.
const FIRST_TURN: u64 = 4_096;
/// The share of a turn for the blocker's proofs, which settle most draws where they apply at all.
const BLOCKING_SHARE: f64 = 0.5;

/// The way to solve one position. Each method must be given that position's game.
pub enum ExactSolver {
    BySets(Solver),
    ByMoves,
}
use ExactSolver::{ByMoves, BySets};

impl ExactSolver {
    /// There is none if too many cells still matter. The game must be in progress.
    pub fn new(game: &Game) -> Option<Self> {
        if game.rules().has_plain_threats() {
            Solver::new(game).map(BySets)
        } else {
            (game.turns_left() <= MOST_EMPTY_CELLS).then_some(ByMoves)
        }
    }

    /// The one for `next`, a game in progress that is one move on. The table's proofs still apply to it.
    pub fn after(&self, next: &Game) -> Self {
        match self {
            BySets(solver) => BySets(solver.after(next)),
            ByMoves => ByMoves,
        }
    }

    /// Whether [`Engine::break_tie`] has a way to choose among the moves of this value.
    pub fn can_break_tie(&self, value: Value) -> bool {
        value != Value::Unknown && (value != Value::Draw || matches!(self, BySets(_)))
    }

    /// A guess at whether a proof is within reach.
    pub fn looks_easy(&self, game: &Game) -> bool {
        match self {
            BySets(solver) => solver.looks_easy(),
            ByMoves => game.turns_left() <= FEW_EMPTY_CELLS,
        }
    }
}

impl Engine {
    /// There is no solution if the budget ends before any move is proven not to lose. If the side to move must
    /// pass, the solution's move is the opponent's next.
    pub(super) fn solve_exactly(
        &mut self,
        game: &Game,
        solver: &ExactSolver,
        budget: &mut Budget,
    ) -> Option<Solution> {
        match solver {
            BySets(solver) => solver.solve(self.cache.table(game), budget),
            ByMoves if game.must_pass() => {
                let reply = self.solve_by_moves(&game.after(Move::Pass), budget)?;
                (reply.value != Value::Unknown).then(|| Solution { value: reply.value.reversed(), ..reply })
            }
            ByMoves => self.solve_by_moves(game, budget),
        }
    }

    /// Whether the side to move can force a win, unless the budget ends first.
    pub(super) fn can_win(&mut self, game: &Game, solver: &ExactSolver, budget: &mut Budget) -> Option<bool> {
        match solver {
            BySets(solver) => solver.can_win(self.cache.table(game), budget),
            ByMoves if game.must_pass() => {
                Some(self.safe_move(&game.after(Move::Pass), budget).ok()?.is_none())
            }
            ByMoves => Some(self.winning_move(game, budget).ok()?.is_some()),
        }
    }

    /// Changes a solution's move to the quickest win, the slowest loss or the best trap, as far as the budget
    /// goes. Of equal moves the [`Solver`] takes the first in `cells`, the legal ones.
    pub(super) fn break_tie(
        &mut self,
        game: &Game,
        solver: &ExactSolver,
        solution: &mut Solution,
        cells: &[Cell],
        budget: &mut Budget,
    ) {
        if let BySets(solver) = solver {
            return solver.break_tie(solution, cells, self.cache.table(game), budget);
        }
        let (moves, is_win) = (self.ranked_moves(game), solution.value == Value::Win);
        let plies = last_turn(game, is_win);
        let mut distance = Distance { is_win, first: solution.cell, plies, is_exact: false };
        let _: Result<(), Exhausted> = self.tighten(game, &moves, &mut distance, budget);
        if is_win {
            solution.cell = distance.first;
        } else if let Ok((cell, _)) =
            self.mate_search(game, budget).longest_defence(&moves, distance.plies, distance.is_exact)
        {
            solution.cell = cell;
        }
    }

    /// Plays a game on to its end, by moves that keep `value`, which must be proven for its side to move.
    /// If the budget runs out first, the game is left as far as it got. A win may be far from the quickest.
    pub(super) fn play_out(
        &mut self,
        game: &mut Game,
        solver: ExactSolver,
        mut value: Value,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        if let BySets(solver) = solver {
            return solver.play_out(game, value, self.cache.table(game), budget);
        }
        while game.state() == GameState::InProgress {
            let cell = match value {
                _ if game.must_pass() => None,
                Value::Win => self.winning_move(game, budget)?,
                Value::Draw => self.safe_move(game, budget)?,
                Value::Lose | Value::Unknown => Some(self.ranked_moves(game)[0].0),
            };
            *game = game.after(cell.map_or(Move::Pass, |cell| cell.number(game.rules()).into()));
            value = value.reversed();
        }
        Ok(())
    }

    /// Either question may settle the value alone, and either may be far the harder, so they take turns.
    fn solve_by_moves(&mut self, game: &Game, budget: &mut Budget) -> Option<Solution> {
        let (mut win, mut safe, mut nodes) = (Err(Exhausted), Err(Exhausted), FIRST_TURN);
        loop {
            win = win.or_else(|_| budget.with_node_limit(nodes, |budget| self.winning_move(game, budget)));
            if let Ok(Some(cell)) = win {
                return Some(Solution { value: Value::Win, cell });
            }
            safe = safe.or_else(|_| budget.with_node_limit(nodes, |budget| self.safe_move(game, budget)));
            let (value, cell) = match safe {
                Ok(None) => (Value::Lose, Some(self.ranked_moves(game)[0].0)),
                Ok(cell) if win.is_ok() => (Value::Draw, cell),
                _ if budget.is_exhausted() => (Value::Unknown, safe.ok()?),
                _ => {
                    nodes = nodes.saturating_mul(2);
                    continue;
                }
            };
            return cell.map(|cell| Solution { value, cell });
        }
    }

    /// A move that wins, or none if there is proven to be none.
    fn winning_move(&mut self, game: &Game, budget: &mut Budget) -> Result<Option<Cell>, Exhausted> {
        if game.turns_left() > FEW_EMPTY_CELLS
            && budget
                .with_share(BLOCKING_SHARE, |budget| self.cache.large_solver(game).cannot_win(game, budget))
        {
            return Ok(None);
        }
        let moves = self.ranked_moves(game);
        self.mate_search(game, budget).find_winning_move(&moves)
    }

    /// A move that does not lose, or none if there is proven to be none.
    fn safe_move(&mut self, game: &Game, budget: &mut Budget) -> Result<Option<Cell>, Exhausted> {
        if game.turns_left() > FEW_EMPTY_CELLS
            && let block @ Some(_) = budget
                .with_share(BLOCKING_SHARE, |budget| self.cache.large_solver(game).safe_move(game, budget))
        {
            return Ok(block);
        }
        let moves = self.ranked_moves(game);
        self.mate_search(game, budget).find_safe_move(&moves)
    }

    fn ranked_moves(&mut self, game: &Game) -> Vec<RatedMove> {
        self.cache.searcher(game).0.ranked_moves()
    }
}

/// The bound on a distance that holds with no search: the winner's last turn before the board is full.
pub(super) fn last_turn(game: &Game, is_win: bool) -> usize {
    let plies = most_plies(game.rules(), game.turns_left());
    plies - (plies + usize::from(is_win)) % 2
}
