//! Keeps the game at the current node while a tree is gone through, so that each step is checked only once.

use std::mem;

use super::Step;
use crate::error::Error;
use crate::game::{Game, Setup};

#[derive(Debug, Default)]
pub(super) struct Replay {
    pub(super) game: Game,
    /// The games that the set-ups on the way here have replaced.
    replaced: Vec<Game>,
}

impl Replay {
    /// Goes down a step. If that is illegal, nothing changes.
    pub(super) fn enter(&mut self, step: &Step) -> Result<(), Error> {
        match step {
            Step::Move(_, played) => drop(self.game.make_recorded(*played)?),
            Step::Setup(setup) => {
                let game = Game::from_setup(Setup::clone(setup))?;
                self.replaced.push(mem::replace(&mut self.game, game));
            }
            Step::None => {}
        }
        Ok(())
    }

    /// Goes back up the step that was entered last.
    pub(super) fn leave(&mut self, step: &Step) {
        match step {
            Step::Move(..) => self.game.unmake().expect("the move was entered"),
            Step::Setup(_) => self.game = self.replaced.pop().expect("the set-up was entered"),
            Step::None => {}
        }
    }
}
