//! Plain minimax with no pruning: the judge of the clever searches.

use std::collections::HashMap;

use tic_tac_toe::{Game, GameState, Mark, Rules, Value};

use crate::support::after;

/// A board with a rule of its own, so that it can pass, and shares no mistake with the library.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    rules: Rules,
    cells: Vec<Option<Mark>>,
    turn: Mark,
}

impl Board {
    pub fn of(game: &Game) -> Self {
        Self { rules: game.rules(), cells: game.cells().to_vec(), turn: game.turn() }
    }

    /// Whether the side to move would win by marking `cell`.
    pub fn wins_at(&self, cell: usize) -> bool {
        let rules = self.rules;
        let is_own = |down: isize, right: isize| {
            let row = (cell / rules.columns()).wrapping_add_signed(down);
            let column = (cell % rules.columns()).wrapping_add_signed(right);
            rules.cell_at(row, column).is_ok_and(|cell| self.cells[cell] == Some(self.turn))
        };
        let ray = |down: isize, right: isize| {
            (1_isize..).take_while(|steps| is_own(down * steps, right * steps)).count()
        };
        [(0, 1), (1, 0), (1, 1), (1, -1)].into_iter().any(|(down, right)| {
            let run = ray(down, right) + 1 + ray(-down, -right);
            run == rules.to_win() || run > rules.to_win() && !rules.is_exact()
        })
    }

    /// With `cell` marked, and the same side to move.
    pub fn marked(mut self, cell: usize) -> Self {
        self.cells[cell] = Some(self.turn);
        self
    }

    fn passed(self) -> Self {
        Self { turn: self.turn.other(), ..self }
    }
}

#[derive(Default)]
pub struct Naive(HashMap<Board, i32>);

impl Naive {
    /// For the side to move: above 0 if it wins, and further from 0 the sooner the game ends.
    pub fn score(&mut self, game: &Game) -> i32 {
        match game.state() {
            GameState::Draw => 0,
            GameState::XWon | GameState::OWon => -1 - game.turns_left() as i32,
            GameState::InProgress => self.minimax(Board::of(game)),
        }
    }

    /// For a win or a loss, the length of the quickest win against the longest defence.
    pub fn plies(&mut self, game: &Game) -> usize {
        game.turns_left() + 1 - self.score(game).unsigned_abs() as usize
    }

    pub fn score_of(&mut self, game: &Game, cell: usize) -> i32 {
        -self.score(&after(game, cell))
    }

    /// What the side to move would score if it could pass, just this once.
    pub fn score_of_a_pass(&mut self, game: &Game) -> i32 {
        -self.minimax(Board::of(game).passed())
    }

    fn minimax(&mut self, board: Board) -> i32 {
        if let Some(&score) = self.0.get(&board) {
            return score;
        }
        let empty: Vec<usize> = (0..board.cells.len()).filter(|&cell| board.cells[cell].is_none()).collect();
        let scores = empty.iter().map(|&cell| match board.wins_at(cell) {
            true => empty.len() as i32,
            false => -self.minimax(board.clone().marked(cell).passed()),
        });
        let score = scores.max().unwrap_or(0);
        self.0.insert(board, score);
        score
    }
}

pub fn value(score: i32) -> Value {
    [Value::Lose, Value::Draw, Value::Win][(score.signum() + 1) as usize]
}
