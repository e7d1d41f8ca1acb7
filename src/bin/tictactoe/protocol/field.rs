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
    fn other(self) -> Self {
        if self == Self::Own { Self::Rival } else { Self::Own }
    }

    fn mark(self, own: Mark) -> Mark {
        if self == Self::Own { own } else { own.other() }
    }
}

#[derive(Clone)]
pub struct Field {
    rules: Rules,
    stones: Vec<(usize, Owner)>,
}

impl Field {
    pub fn new(width: usize, height: usize) -> Result<Self, Refusal> {
        let rules = Rules::new(height, width, TO_WIN).map_err(|_| Refusal::Size)?;
        Ok(Self { rules, stones: Vec::new() })
    }

    /// The board's size. The rule is a setting of its own.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// An empty field of the same size.
    pub fn cleared(&self) -> Self {
        Self { rules: self.rules, stones: Vec::new() }
    }

    /// The field as the opponent sees it.
    pub fn exchanged(mut self) -> Self {
        self.stones.iter_mut().for_each(|(_, owner)| *owner = owner.other());
        self
    }

    pub fn stones(&self) -> usize {
        self.stones.len()
    }

    pub fn place(&mut self, cell: usize, owner: Owner) -> Result<(), Refusal> {
        if self.index_of(cell).is_some() {
            return Err(Error::CellTaken.into());
        }
        self.stones.push((cell, owner));
        Ok(())
    }

    /// Adds the next stone of an opening, whose colours alternate whoever places them. The side that is then to
    /// move counts as `to_move`.
    pub fn place_in_turn(&mut self, cell: usize, to_move: Owner) -> Result<(), Refusal> {
        self.place(cell, to_move)?;
        let owners = [to_move.other(), to_move].into_iter().cycle();
        self.stones.iter_mut().rev().zip(owners).for_each(|(stone, owner)| stone.1 = owner);
        Ok(())
    }

    pub fn remove(&mut self, cell: usize) -> Result<(), Refusal> {
        self.stones.remove(self.index_of(cell).ok_or(Refusal::NoStone)?);
        Ok(())
    }

    /// These stones with the engine to move. X is Black.
    ///
    /// Stones that were given in the order of a game become its moves, since the engine looks first near the
    /// latest ones. Any others become a set-up, and so do stones of which one would have been forbidden in its turn.
    pub fn game(&self, variant: Variant) -> Result<Game, Refusal> {
        let (rules, own) = (self.rules.with_variant(variant)?, self.own_mark());
        if let Some(game) = self.replayed(rules, own).filter(|game| game.state() == GameState::InProgress) {
            return Ok(game);
        }
        let mut setup = Setup::new(rules, own);
        for &(cell, owner) in &self.stones {
            setup.set(cell, Some(owner.mark(own)))?;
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
        for &(cell, owner) in &self.stones {
            (game.turn() == owner.mark(own)).then_some(())?;
            game.make(cell.into()).ok()?;
        }
        (game.turn() == own).then_some(game)
    }

    fn index_of(&self, cell: usize) -> Option<usize> {
        self.stones.iter().position(|stone| stone.0 == cell)
    }
}
