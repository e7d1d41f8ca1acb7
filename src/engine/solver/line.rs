//! Follows a proof move by move. The table has what the proof found, so most moves take only a few nodes.

use super::proof_search::ProofSearch;
use super::question::{Answer, Goal, Question};
use super::{Move, Solver};
use crate::engine::budget::{Budget, Exhausted};
use crate::engine::cell::Cell;
use crate::engine::table::TranspositionTable;
use crate::engine::value::Value;
use crate::game::{Game, GameState};

impl Solver {
    /// Plays a game on to its end, by moves that keep `value`, which must be proven for its side to move.
    /// If the budget runs out first, the game is left as far as it got. A win may be far from the quickest.
    pub fn play_out(
        mut self,
        game: &mut Game,
        mut value: Value,
        table: &mut TranspositionTable,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        loop {
            let cell = self.cell_of(self.move_that_keeps(value, table, budget)?);
            *game = game.after(cell.number(game.rules()));
            if game.state() != GameState::InProgress {
                return Ok(());
            }
            (self, value) = (self.after(game), value.reversed());
        }
    }

    /// The solver for `next`, a game in progress that is one move on. Each cell keeps its vertex, so that
    /// the table's proofs still apply.
    pub fn after(&self, next: &Game) -> Self {
        let played = Cell::from_number(next.rules(), *next.moves().last().expect("a move was played"));
        let mut solver = self.clone();
        solver.set_position(next, self.position.after_attack(self.move_at(played)).swapped());
        solver
    }

    fn move_that_keeps(
        &self,
        value: Value,
        table: &mut TranspositionTable,
        budget: &mut Budget,
    ) -> Result<Move, Exhausted> {
        let (own, opponent) = (&self.position.attacker, &self.position.defender);
        if let Some(forced) = own.fives().first().or(opponent.fives().first()).or(own.forks().first()) {
            return Ok(forced.into());
        }
        let goal = match value {
            Value::Win => Goal::Win,
            Value::Draw => Goal::AvoidLoss,
            Value::Lose | Value::Unknown => return Ok(self.most_obstructive_move()),
        };
        let search = &mut ProofSearch::new(&self.symmetries, table, budget);
        match Question::new(goal, &self.position).retrace(search)? {
            Answer::Yes(played) => Ok(played),
            Answer::No | Answer::Open => unreachable!("a proven value has a move that keeps it"),
        }
    }
}
