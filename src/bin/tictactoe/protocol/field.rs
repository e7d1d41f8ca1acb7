//! The board as the protocol sees it: own stones and the opponent's, given in any order.

use tic_tac_toe::{Error, Game, Mark, Rules};

use super::move_order;
use super::refusal::Refusal;

const TO_WIN: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Own,
    Rival,
}

#[derive(Clone)]
pub struct Field {
    rules: Rules,
    stones: Vec<([usize; 2], Owner)>,
}

impl Field {
    pub fn new(width: usize, height: usize) -> Result<Self, Refusal> {
        let rules = Rules::new(height, width, TO_WIN).map_err(|_| Refusal::Size)?;
        Ok(Self { rules, stones: Vec::new() })
    }

    /// An empty field of the same size.
    pub fn cleared(&self) -> Self {
        Self { rules: self.rules, stones: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.stones.is_empty()
    }

    pub fn place(&mut self, point: [usize; 2], owner: Owner) -> Result<(), Refusal> {
        if self.index_of(point)?.is_some() {
            return Err(Error::CellTaken.into());
        }
        self.stones.push((point, owner));
        Ok(())
    }

    pub fn remove(&mut self, point: [usize; 2]) -> Result<(), Refusal> {
        let index = self.index_of(point)?.ok_or(Refusal::NoStone)?;
        self.stones.remove(index);
        Ok(())
    }

    /// A cell's X and Y.
    pub fn point(&self, cell: usize) -> [usize; 2] {
        [cell % self.rules.columns(), cell / self.rules.columns()]
    }

    /// A game that reaches these stones with the engine to move.
    pub fn game(&self, is_exact: bool) -> Result<Game, Refusal> {
        let (own, rival) = (self.moves_of(Owner::Own), self.moves_of(Owner::Rival));
        let (first, second) = match rival.len().checked_sub(own.len()) {
            Some(0) => (own, rival),
            Some(1) => (rival, own),
            _ => return Err(Refusal::OutOfTurn { own: own.len(), rival: rival.len() }),
        };
        let mut game = Game::new(self.rules.with_exact(is_exact), Mark::X);
        for (index, &[x, y]) in first.iter().enumerate() {
            game.take_turn(y, x)?;
            if let Some(&[x, y]) = second.get(index) {
                game.take_turn(y, x)?;
            }
        }
        Ok(game)
    }

    fn moves_of(&self, owner: Owner) -> Vec<[usize; 2]> {
        let stones = self.stones.iter().filter(|stone| stone.1 == owner).map(|stone| stone.0);
        move_order::playable(stones.collect(), TO_WIN)
    }

    /// Fails off the board.
    fn index_of(&self, [x, y]: [usize; 2]) -> Result<Option<usize>, Refusal> {
        self.rules.cell_at(y, x)?;
        Ok(self.stones.iter().position(|stone| stone.0 == [x, y]))
    }
}
