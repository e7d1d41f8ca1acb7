//! The board as the protocol sees it: own stones and the opponent's, given in any order.

use tic_tac_toe::{Error, Game, GameState, Mark, Rules, Setup, Variant};

use super::refusal::Refusal;

const TO_WIN: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Own,
    Rival,
}

impl Owner {
    fn mark(self, own: Mark) -> Mark {
        if self == Self::Own { own } else { own.other() }
    }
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

    /// These stones with the engine to move. X is Black.
    ///
    /// Stones that were given in the order of a game become its moves, since the engine looks first near the
    /// latest ones. Any others become a set-up.
    pub fn game(&self, variant: Variant) -> Result<Game, Refusal> {
        let rules = self.rules.with_variant(variant)?;
        let own = self.own_mark();
        if let Some(game) = self.replayed(rules, own).filter(|game| game.state() == GameState::InProgress) {
            return Ok(game);
        }
        let mut setup = Setup::new(rules, own);
        for &([x, y], owner) in &self.stones {
            setup.set(rules.cell_at(y, x)?, Some(owner.mark(own)))?;
        }
        Ok(Game::from_setup(setup)?)
    }

    /// The protocol never says who is Black, and the stones' order may mean nothing. The engine is to move, so it
    /// is White only if it has fewer stones.
    fn own_mark(&self) -> Mark {
        let own = self.stones.iter().filter(|(_, owner)| *owner == Owner::Own).count();
        if own < self.stones.len() - own { Mark::O } else { Mark::X }
    }

    /// The game whose moves are the stones in the order given, if they alternate and end with the rival's.
    fn replayed(&self, rules: Rules, own: Mark) -> Option<Game> {
        let mut game = Game::new(rules, Mark::X);
        for &([x, y], owner) in &self.stones {
            (game.turn() == owner.mark(own)).then_some(())?;
            game.take_turn(y, x).ok()?;
        }
        (game.turn() == own).then_some(game)
    }

    /// Fails off the board.
    fn index_of(&self, [x, y]: [usize; 2]) -> Result<Option<usize>, Refusal> {
        self.rules.cell_at(y, x)?;
        Ok(self.stones.iter().position(|stone| stone.0 == [x, y]))
    }
}
