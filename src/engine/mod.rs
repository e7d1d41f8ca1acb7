//! The engine, behind one small interface: a proof where the solver finds one, and else the playing search.
//!
//! Every game passed in must be in progress, under a known rule. Cells cross this interface as the public API's numbers.
//!
//! A line lists only cells. It leaves out a pass that Black must make, as [`Game::play`] makes that by itself, but a
//! distance counts it as a ply. Only [`Engine::analyse`] and the lines may be given a game that starts with one.

mod alternatives;
mod bits;
mod book;
mod budget;
mod cache;
mod cell;
mod cell_set;
mod certifier;
mod clock;
mod crew;
mod exact;
mod limits;
mod line;
mod mirror;
mod network;
mod patterns;
mod progress;
mod result;
mod safety;
mod search;
mod side;
mod solver;
mod table;
#[cfg(test)]
mod tests;
#[cfg(any(feature = "training", all(test, not(target_arch = "wasm32"))))]
pub mod training;
mod value;

#[cfg(target_arch = "wasm32")]
pub(crate) use book::FILE as BOOK_FILE;
#[cfg(feature = "training")]
pub(crate) use book::writer::write_book;
pub(crate) use budget::{Budget, Exhausted};
use cache::Cache;
use cell::Cell;
use cell_set::CellSet;
pub(crate) use certifier::{Certifier, Failure, Goal, Journal, Strategy, Tally};
pub(crate) use clock::serialize_ms;
use exact::ExactSolver;
pub use limits::{DEFAULT_TIME, Limits, MAX_THREADS, MAX_TIME};
pub(crate) use line::DecisiveLine;
#[cfg(target_arch = "wasm32")]
pub(crate) use network::weights::FILE as NETWORK_FILE;
pub(crate) use progress::OnProgress;
pub use progress::Progress;
pub use result::SearchResult;
use search::Purpose;
use solver::{LargeSolver, Solution, Solver};
pub use value::Value;

use crate::game::{Game, GameState, Mark, Move};
use crate::random::Random;

/// The exact solver's share of a budget. The rest is kept for the playing search.
const SOLVER_SHARE: f64 = 0.9;
/// Its share of a move's budget where a proof looks out of reach, and the most for a draw on a large board.
const LONG_SHOT_SHARE: f64 = 0.3;
/// An analysis is after a proof, so it gives a draw on a large board more.
const LARGE_ANALYSIS_SHARE: f64 = 0.6;
/// The playing search's share of what is left, if its move is then to be proven safe.
const SHARE_BEFORE_CHECK: f64 = 0.85;
/// The nodes for each cell in the first pass of [`Engine::value_cells`]. Each pass allows four times as many.
const FIRST_PASS_NODES: u64 = 256;

pub(crate) struct Engine {
    cache: Cache,
    has_book: bool,
}

impl Engine {
    /// One that proves all that it says by itself.
    pub(crate) fn new() -> Self {
        Self { cache: Cache::new(), has_book: false }
    }

    /// One that also knows what the opening [book] does.
    pub(crate) fn with_book() -> Self {
        Self { has_book: true, ..Self::new() }
    }

    pub(crate) fn set_memory(&mut self, bytes: usize) {
        self.cache.set_memory(bytes);
    }

    /// WebAssembly has one thread, whatever this says.
    pub(crate) fn set_threads(&mut self, threads: usize) {
        self.cache.set_threads(threads.clamp(1, MAX_THREADS));
    }

    /// Makes the next search independent of all earlier ones.
    pub(crate) fn clear_table(&mut self, game: &Game) {
        self.cache.clear(game);
    }

    /// Keeps what earlier searches found, but lets what comes next displace it.
    pub(crate) fn age_table(&mut self, game: &Game) {
        self.cache.table(game).next_generation();
    }

    /// Stops as soon as it has a proof. If the side to move must pass, the line starts with the opponent's move.
    pub(crate) fn analyse(&mut self, game: &Game, budget: &mut Budget) -> SearchResult {
        if game.must_pass() {
            return self.analyse_pass(game, budget);
        }
        let result =
            self.analyse_by_book(game, budget).unwrap_or_else(|| self.analyse_by_search(game, budget));
        budget.report(|| result.clone());
        result
    }

    /// Goes on after a proof, for the quickest win, the slowest loss or the best trap. Ties go at random.
    pub(crate) fn choose_move(
        &mut self,
        game: &Game,
        budget: &mut Budget,
        random: &mut Random,
    ) -> SearchResult {
        let solver = ExactSolver::new(game);
        let looks_easy = solver.as_ref().is_some_and(|solver| solver.looks_easy(game));
        let share = if looks_easy { SOLVER_SHARE } else { LONG_SHOT_SHARE };
        let result = match (self.solve(game, solver.as_ref(), share, budget), solver) {
            (Some(mut solution), Some(solver)) if solver.can_break_tie(solution.value) => {
                let numbers = random.shuffled(game.legal_moves()).into_iter();
                let cells: Vec<Cell> =
                    numbers.map(|number| Cell::from_number(game.rules(), number)).collect();
                self.break_tie(game, &solver, &mut solution, &cells, budget);
                to_result(game, solution)
            }
            // Any other draw ends the search only if there is nothing left to try for.
            (Some(draw), _) if draw.value == Value::Draw && !LargeSolver::has_sets(game) => {
                to_result(game, draw)
            }
            (safe, _) => self.search(game, safe, budget, Purpose::Play { seed: random.bits() }),
        };
        budget.report(|| result.clone());
        result
    }

    /// A move with no search. The more `noise_bits`, the further it strays from the network's favourite.
    pub(crate) fn sample_policy(&mut self, game: &Game, noise_bits: u32, random: &mut Random) -> usize {
        self.cache.searcher(game).0.sample_policy(noise_bits, random).number(game.rules())
    }

    /// The move, if all others lose to a fork.
    pub(crate) fn only_defence(&mut self, game: &Game) -> Option<usize> {
        Some(self.cache.searcher(game).0.only_defence()?.number(game.rules()))
    }

    /// Disjoint pairs of empty cells, with a pair in each window that is open to the `defender`'s opponent.
    /// They stop it whoever is to move. Finding none proves nothing.
    pub(crate) fn pairing(
        &mut self,
        game: &Game,
        defender: Mark,
        budget: &mut Budget,
    ) -> Option<Vec<[usize; 2]>> {
        let greedy =
            Solver::new(game).and_then(|solver| solver.pairing(defender == game.turn(), &CellSet::default()));
        let pairs =
            greedy.or_else(|| self.cache.large_solver(game).pairing(game, defender.other(), budget))?;
        Some(pairs.into_iter().map(|pair| pair.map(|cell| cell.number(game.rules()))).collect())
    }

    /// Whether the exact solver applies.
    pub(crate) fn can_solve(game: &Game, budget: &Budget) -> bool {
        budget.reaches_the_end(game) && ExactSolver::new(game).is_some()
    }

    /// Reports each empty cell once the value of playing it is proven. Each pass limits the nodes for one
    /// cell, so that a hard one cannot starve the rest.
    pub(crate) fn value_cells(
        &mut self,
        game: &Game,
        budget: &mut Budget,
        found: &mut dyn FnMut(usize, Value),
    ) {
        let (mut open, mut nodes): (Vec<usize>, _) = (game.legal_moves().collect(), FIRST_PASS_NODES);
        while !open.is_empty() && !budget.is_exhausted() {
            let nodes_before = budget.nodes();
            open.retain(|&cell| {
                let settled = budget.with_node_limit(nodes, |budget| self.settle(&game.after(cell), budget));
                if let Some(value) = settled.filter(|&value| value != Value::Unknown) {
                    found(cell, value.reversed());
                }
                settled.is_none()
            });
            // A share of the last node or two rounds down to none, so those would never be spent.
            if budget.nodes() == nodes_before {
                break;
            }
            nodes = nodes.saturating_mul(4);
        }
    }

    fn analyse_by_search(&mut self, game: &Game, budget: &mut Budget) -> SearchResult {
        let solver = ExactSolver::new(game);
        let share = if solver.is_some() { SOLVER_SHARE } else { LARGE_ANALYSIS_SHARE };
        match self.solve(game, solver.as_ref(), share, budget) {
            Some(solution) if solution.value != Value::Unknown => to_result(game, solution),
            safe => self.search(game, safe, budget, Purpose::Analysis),
        }
    }

    /// For a side that must pass. If the opponent has just passed too, that draws, and there is no line.
    fn analyse_pass(&mut self, game: &Game, budget: &mut Budget) -> SearchResult {
        let next = game.after(Move::Pass);
        if next.state() != GameState::InProgress {
            return SearchResult::of_line(game, Value::Draw, Vec::new());
        }
        budget.without_results(|budget| self.analyse(&next, budget)).one_ply_earlier()
    }

    /// The value of a game, finished or not, unless more nodes might tell more.
    fn settle(&mut self, game: &Game, budget: &mut Budget) -> Option<Value> {
        match Value::of(game.result(game.turn())) {
            Value::Unknown if budget.is_exhausted() => None,
            Value::Unknown => {
                let SearchResult { value, depth, .. } =
                    budget.without_results(|budget| self.analyse(game, budget));
                let is_at_depth_limit = depth == budget.max_depth() && !budget.reaches_the_end(game);
                (value != Value::Unknown || is_at_depth_limit).then_some(value)
            }
            ended => Some(ended),
        }
    }

    /// By the exact solver if there is one, and else as a large board, with a `share` of the budget.
    fn solve(
        &mut self,
        game: &Game,
        solver: Option<&ExactSolver>,
        share: f64,
        budget: &mut Budget,
    ) -> Option<Solution> {
        budget.reaches_the_end(game).then_some(())?;
        let solution = budget.with_share(share, |budget| match solver {
            Some(solver) => self.solve_exactly(game, solver, budget),
            None => self.cache.large_solver(game).solve(game, budget),
        })?;
        if solution.value != Value::Unknown {
            budget.report(|| to_result(game, solution));
        }
        Some(solution)
    }

    /// The playing search, which must justify its move if a `safe` one is known.
    fn search(
        &mut self,
        game: &Game,
        safe: Option<Solution>,
        budget: &mut Budget,
        purpose: Purpose,
    ) -> SearchResult {
        let mut search = |budget: &mut Budget| {
            let (searcher, table) = self.cache.searcher(game);
            searcher.search(table, budget, purpose).to_result(game.rules(), game.ply())
        };
        let Some(safe) = safe else { return search(budget) };
        let searched = budget.with_share(SHARE_BEFORE_CHECK, |budget| match safe.value {
            // Its reports would take back the proof.
            Value::Draw => budget.without_results(search),
            _ => search(budget),
        });
        self.weigh_against(game, searched, to_result(game, safe), budget)
    }
}

fn to_result(game: &Game, Solution { value, cell }: Solution) -> SearchResult {
    SearchResult::of_move(game, value, cell.number(game.rules()))
}
