//! A puzzle that has passed its checks, and its place in the collection.

use tic_tac_toe::{Game, Theme};

use crate::plan::Kind;

pub struct Candidate {
    pub game: Game,
    pub kind: Kind,
    /// The moves of the win to find, or of the longest one to prevent.
    pub depth: usize,
    pub theme: Option<Theme>,
}

impl Candidate {
    /// Rises with how far one must see, and then with how much there is to look at. Renju comes last.
    pub fn difficulty(&self) -> impl Ord + use<> {
        (self.theme.is_some(), self.depth, self.game.rules().cells(), self.kind, self.game.moves().len())
    }

    /// Its line in the collection's file, whose format `src/puzzles/collection.rs` gives.
    pub fn line(&self) -> String {
        let goal = if matches!(self.kind, Kind::Win(_)) { self.depth.to_string() } else { "defend".into() };
        let theme = self.theme.map_or(String::new(), |theme| format!(" {theme:?}"));
        format!("{goal} {}{theme}\n", self.game.position())
    }
}
