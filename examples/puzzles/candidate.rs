//! A puzzle that has passed its checks, and its place in the collection.

use tic_tac_toe::Game;

use crate::plan::Kind;

pub struct Candidate {
    pub game: Game,
    pub kind: Kind,
    /// The moves of the win to find, or of the longest one to prevent.
    pub depth: usize,
}

impl Candidate {
    /// Rises with how far one must see, and then with how much there is to look at.
    pub fn difficulty(&self) -> impl Ord + use<> {
        (self.depth, self.game.rules().cells(), self.kind, self.game.moves().len())
    }

    /// Its line in the collection's file.
    pub fn line(&self) -> String {
        match self.kind {
            Kind::Win(_) => format!("{} {}\n", self.depth, self.game.position()),
            Kind::Block | Kind::Defence => format!("- {}\n", self.game.position()),
        }
    }
}
