//! Asks the engine what the prover should play. No proof rests on its answers, since every reply is then played out.

use super::attack::Attack;
use super::proof::{Failure, Goal};
use super::step::Marks;
use crate::engine::budget::{Budget, Exhausted};
use crate::engine::cell::Cell;
use crate::engine::cell_set::CellSet;
use crate::engine::network::Network;
use crate::engine::patterns::Board;
use crate::engine::search::Searcher;
use crate::engine::side::Side;
use crate::engine::solver::{LargeSolver, Pairings, Solver};
use crate::engine::table::TranspositionTable;
use crate::game::{Game, Mark};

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

    /// The solver's move towards the goal, if there is one. Neither side may have a five to play.
    pub fn solve(
        &mut self,
        board: &Board,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<Option<Cell>, Exhausted> {
        let game = game_on(board);
        match (Solver::new(&game), goal) {
            (Some(solver), Goal::Win) => solver.winning_move(&mut self.table, budget),
            (Some(solver), Goal::AvoidLoss) => solver.holding_move(&self.avoid, &mut self.table, budget),
            (None, Goal::Win) => Ok(None),
            (None, Goal::AvoidLoss) => Ok(self.large_solver().safe_move(&game, budget)),
        }
    }

    pub fn attack<'a, 'b>(&'a mut self, board: &Board, budget: &'a mut Budget<'b>) -> Attack<'a, 'b> {
        let (searcher, table) = self.searcher(board);
        Attack { searcher, table, budget }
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
        if goal.is_for_solver(board.rules()) {
            Solver::new(&game_on(board)).map_or_else(Vec::new, |solver| solver.ranked_moves())
        } else {
            self.searcher(board).0.ranked_moves().into_iter().map(|(cell, _)| cell).collect()
        }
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

/// The board's position, which must be in progress, as a set-up.
fn game_on(board: &Board) -> Game {
    let turn = if board.side_to_move() == Side::First { Mark::X } else { Mark::O };
    let setup = Marks::on(board, Side::First).to_setup(board.rules(), Mark::X, turn);
    Game::from_setup(setup).expect("nobody has won")
}
