//! Plain minimax with no pruning: the judge of the clever searches.

use std::collections::HashMap;

use tic_tac_toe::{Game, GameState, Mark, Rules, Setup, Value, Variant};

/// What any win scores on top of the cells that it leaves, so that no number of passes brings it down to a draw.
const WIN: i32 = 1_000;

/// A board with a rule of its own, so that it can pass, and shares no mistake with the library. It asks
/// only which cells are forbidden, which has a naive judge of its own.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    rules: Rules,
    cells: Vec<Option<Mark>>,
    turn: Mark,
    black: Mark,
}

impl Board {
    pub fn of(game: &Game) -> Self {
        Self { rules: game.rules(), cells: game.cells().to_vec(), turn: game.turn(), black: game.black() }
    }

    /// Whether the side to move would win by marking `cell`.
    pub fn wins_at(&self, cell: usize) -> bool {
        let rules = self.rules;
        let mark_at = |down: isize, right: isize| {
            let row = (cell / rules.columns()).wrapping_add_signed(down);
            let column = (cell % rules.columns()).wrapping_add_signed(right);
            self.cells[rules.cell_at(row, column).ok()?]
        };
        // The own marks that follow, and whether the opponent's is next.
        let ray = |down: isize, right: isize| {
            let end =
                (1_isize..).find(|steps| mark_at(down * steps, right * steps) != Some(self.turn)).unwrap();
            (end as usize - 1, mark_at(down * end, right * end).is_some())
        };
        let is_caro = [Variant::Caro, Variant::ExactCaro].contains(&rules.variant());
        [(0, 1), (1, 0), (1, 1), (1, -1)].into_iter().any(|(down, right)| {
            let (ahead, behind) = (ray(down, right), ray(-down, -right));
            let (run, is_shut) = (ahead.0 + 1 + behind.0, is_caro && ahead.1 && behind.1);
            run == rules.to_win() && !is_shut || run > rules.to_win() && !rules.is_exact() && !self.is_black()
        })
    }

    /// With `cell` marked, and the same side to move.
    pub fn marked(mut self, cell: usize) -> Self {
        self.cells[cell] = Some(self.turn);
        self
    }

    /// Whether the side to move is Black in renju.
    fn is_black(&self) -> bool {
        self.rules.variant() == Variant::Renju && self.turn == self.black
    }

    fn legal_cells(&self) -> Vec<usize> {
        if !self.is_black() {
            return (0..self.cells.len()).filter(|&cell| self.cells[cell].is_none()).collect();
        }
        // In a set-up, X is Black.
        let mut setup = Setup::new(self.rules, Mark::X);
        for (cell, mark) in self.cells.iter().enumerate() {
            setup.set(cell, mark.map(|mark| if mark == self.black { Mark::X } else { Mark::O })).unwrap();
        }
        Game::from_setup(setup).unwrap().legal_moves().collect()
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
        let won = WIN + 1 + game.turns_left() as i32;
        match game.state().winner() {
            Some(winner) if winner == game.turn() => won,
            Some(_) => -won,
            None if game.state() == GameState::Draw => 0,
            None => self.minimax(Board::of(game)),
        }
    }

    /// For a win or a loss, the length of the quickest win against the longest defence.
    pub fn plies(&mut self, game: &Game) -> usize {
        WIN as usize + game.turns_left() + 1 - self.score(game).unsigned_abs() as usize
    }

    pub fn score_of(&mut self, game: &Game, cell: usize) -> i32 {
        let mut next = game.clone();
        next.make(cell.into()).unwrap();
        -self.score(&next)
    }

    /// What the side to move would score if it could pass, just this once.
    pub fn score_of_a_pass(&mut self, game: &Game) -> i32 {
        -self.minimax(Board::of(game).passed())
    }

    fn minimax(&mut self, board: Board) -> i32 {
        if let Some(&score) = self.0.get(&board) {
            return score;
        }
        let empty = board.cells.iter().filter(|mark| mark.is_none()).count() as i32;
        let scores = board.legal_cells().into_iter().map(|cell| match board.wins_at(cell) {
            true => WIN + empty,
            false => -self.minimax(board.clone().marked(cell).passed()),
        });
        let score = match scores.max() {
            Some(score) => score,
            None if empty == 0 => 0,
            // A forced pass takes a ply, and leaves the cells as they are.
            None => {
                let score = -self.minimax(board.clone().passed());
                score - score.signum()
            }
        };
        self.0.insert(board, score);
        score
    }
}

pub fn value(score: i32) -> Value {
    [Value::Lose, Value::Draw, Value::Win][(score.signum() + 1) as usize]
}
