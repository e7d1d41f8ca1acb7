//! Asks the engine what the prover should play. No proof rests on its answers, since every reply is then played out.

use super::proof::{Failure, Goal};
use crate::engine::budget::Budget;
use crate::engine::cell::Cell;
use crate::engine::cell_set::CellSet;
use crate::engine::network::Network;
use crate::engine::patterns::Board;
use crate::engine::search::{Purpose, Searcher};
use crate::engine::side::Side;
use crate::engine::solver::{LargeSolver, Pairings, Solver};
use crate::engine::table::TranspositionTable;
use crate::engine::value::Value;
use crate::game::{Game, Mark, Setup};

/// The nodes for the prover alone, and then for the whole playing search.
const QUICK_NODES: u64 = 100_000;
const ANALYSIS_NODES: u64 = 2_000_000;
/// If those prove nothing, the best move of a search of so many is tried, given this score. With zones, playing out
/// the replies to a quiet move costs the builder far less than it costs the prover.
const GUESS_NODES: u64 = 2_000_000;
const LEAST_SCORE: i32 = 250;
/// A poor guess makes the proof below it many times larger. So one with this share of the job gets more nodes.
const LARGE_SHARE: f64 = 0.002;
const LARGE_GUESS_NODES: u64 = 30_000_000;

/// What a choice is for.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub goal: Goal,
    /// The moves that have come to nothing.
    pub failed: &'a [Cell],
    /// The position's share of the whole job.
    pub share: f64,
    /// Whether the proof can do without it. A hard one is then soon given up.
    pub is_optional: bool,
}

pub struct Guide {
    table: TranspositionTable,
    /// Made when first needed, since the solver alone starts much sooner.
    searcher: Option<Searcher>,
    pairings: Pairings,
    /// The opponent's other replies at its last turn. A pairing that keeps off them covers them.
    pub avoid: CellSet,
}

impl Guide {
    pub fn new(table: TranspositionTable) -> Self {
        Self { table, searcher: None, pairings: Pairings::default(), avoid: CellSet::default() }
    }

    /// A move towards the goal. Neither side may have a five to play, nor the prover a fork.
    pub fn choose(&mut self, board: &Board, request: Request, budget: &mut Budget) -> Result<Cell, Failure> {
        let Request { goal, failed, .. } = request;
        let found = match (goal, solver_for(board, goal)) {
            (Goal::Win, None) => self.attack(board, request, budget),
            // The solver is never wrong, so there is no second choice.
            _ if !failed.is_empty() => None,
            (Goal::Win, Some(solver)) => solver.winning_move(&mut self.table, budget)?,
            (Goal::AvoidLoss, Some(solver)) => solver.holding_move(&self.avoid, &mut self.table, budget)?,
            (Goal::AvoidLoss, None) => self.large_solver().safe_move(&game_on(board), budget),
        };
        if found.is_none() && budget.is_exhausted() {
            Err(Failure::Exhausted)
        } else {
            found.ok_or(Failure::NotFound)
        }
    }

    /// A pairing that stops the side to move. Without one, a board that is too large for the solver has no proof.
    pub fn pairing(&mut self, board: &Board, budget: &mut Budget) -> Result<Option<Vec<[Cell; 2]>>, Failure> {
        if board.is_full() {
            return Ok(Some(Vec::new()));
        }
        let game = game_on(board);
        match Solver::new(&game) {
            Some(solver) => Ok(solver.pairing(false, &self.avoid)),
            None => {
                self.large_solver().pairing(&game, game.turn(), budget).map(Some).ok_or(Failure::NotFound)
            }
        }
    }

    /// The opponent's replies, the likeliest to stop the prover first. Some may be left out.
    pub fn rank_replies(&mut self, board: &Board, goal: Goal) -> Vec<Cell> {
        match (goal, solver_for(board, goal)) {
            (_, Some(solver)) => solver.ranked_moves(),
            (Goal::Win, None) => {
                self.searcher(board).0.ranked_moves().into_iter().map(|(cell, _)| cell).collect()
            }
            (Goal::AvoidLoss, None) => Vec::new(),
        }
    }

    /// A move that is proven to win, or else one that looks as if it will.
    fn attack(&mut self, board: &Board, request: Request, budget: &mut Budget) -> Option<Cell> {
        let (searcher, table) = self.searcher(board);
        if request.failed.is_empty() {
            let quick = budget.with_node_limit(QUICK_NODES, |budget| searcher.find_win(table, budget));
            if quick.is_some() || request.is_optional {
                return quick;
            }
            let line = budget
                .with_node_limit(ANALYSIS_NODES, |budget| searcher.search(table, budget, Purpose::Analysis));
            if line.distance.is_some() {
                return (line.value() == Value::Win).then(|| line.best_move());
            }
        }
        let untried = searcher.ranked_moves().into_iter().filter(|(cell, _)| !request.failed.contains(cell));
        let untried: Vec<usize> = untried.map(|(cell, _)| cell.number(board.rules())).collect();
        untried.first()?;
        let nodes = if request.share >= LARGE_SHARE { LARGE_GUESS_NODES } else { GUESS_NODES };
        let line = budget.with_node_limit(nodes, |budget| searcher.search_among(&untried, table, budget));
        // A search that was cut short may have found anything.
        (line.score >= LEAST_SCORE && !budget.is_exhausted()).then(|| line.best_move())
    }

    fn searcher(&mut self, board: &Board) -> (&mut Searcher, &mut TranspositionTable) {
        let searcher = self
            .searcher
            .get_or_insert_with(|| Searcher::new(board.rules(), Network::for_rules(board.rules())));
        searcher.board.follow(board);
        (searcher, &mut self.table)
    }

    fn large_solver(&mut self) -> LargeSolver<'_> {
        LargeSolver { pairings: &mut self.pairings, table: &mut self.table }
    }
}

/// The solver's wins are far from the quickest, so it is asked for one only on a board that it always takes.
fn solver_for(board: &Board, goal: Goal) -> Option<Solver> {
    let is_wanted = goal == Goal::AvoidLoss || Solver::takes_all_of(board.rules());
    is_wanted.then(|| Solver::new(&game_on(board)))?
}

/// The board's position, which must be in progress, as a set-up.
fn game_on(board: &Board) -> Game {
    let mark = |side| if side == Side::First { Mark::X } else { Mark::O };
    let mut setup = Setup::new(board.rules(), mark(board.side_to_move()));
    for side in Side::BOTH {
        for cell in board.marks_of(side) {
            setup.set(cell.number(board.rules()), Some(mark(side))).expect("the cell is on the board");
        }
    }
    Game::from_setup(setup).expect("nobody has won")
}
