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

    /// Its bytes in the collection's file, whose format `src/puzzles/collection.rs` gives.
    pub fn record(&self) -> Vec<u8> {
        let (side, to_win) = (self.game.rules().rows(), self.game.rules().to_win());
        let moves = if matches!(self.kind, Kind::Win(_)) { self.depth as u8 } else { u8::MAX };
        let (mut record, mut places) = (vec![side as u8, to_win as u8, moves], [u8::MAX; 2]);
        for &cell in self.game.moves() {
            let place = u8::try_from(cell % side * side + cell / side).expect("a side is at most 15");
            record.push(place.wrapping_sub(places[0]));
            places = [places[1], place];
        }
        record
    }
}
