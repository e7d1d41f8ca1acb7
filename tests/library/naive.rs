//! Plain minimax with no pruning: the judge of the clever searches.

use std::collections::HashMap;

use tic_tac_toe::{Game, GameState, Mark, Value};

use crate::support::{after, empty_cells};

#[derive(Default)]
pub struct Naive(HashMap<Vec<Option<Mark>>, i32>);

impl Naive {
    /// For the side to move: above 0 if it wins, and further from 0 the sooner the game ends.
    pub fn score(&mut self, game: &Game) -> i32 {
        match game.state() {
            GameState::Draw => 0,
            GameState::XWon | GameState::OWon => -1 - game.turns_left() as i32,
            GameState::InProgress => self.0.get(game.cells()).copied().unwrap_or_else(|| {
                let score =
                    empty_cells(game).into_iter().map(|cell| self.score_of(game, cell)).max().unwrap();
                *self.0.entry(game.cells().to_vec()).or_insert(score)
            }),
        }
    }

    /// For a win or a loss, the length of the quickest win against the longest defence.
    pub fn plies(&mut self, game: &Game) -> usize {
        game.turns_left() + 1 - self.score(game).unsigned_abs() as usize
    }

    pub fn score_of(&mut self, game: &Game, cell: usize) -> i32 {
        -self.score(&after(game, cell))
    }
}

pub fn value(score: i32) -> Value {
    [Value::Lose, Value::Draw, Value::Win][(score.signum() + 1) as usize]
}
