//! Matches from even openings, each played with both colours.

use std::fmt;

use tic_tac_toe::{Game, GameState, Mark, Outcome};

/// Random marks that the engine found to be even. They were not used to tune it.
pub const OPENINGS: &str = include_str!("../openings.txt");

/// Whatever chooses a move.
pub type Side<'a> = &'a mut dyn FnMut(&Game) -> usize;

/// Plays to the end, and returns the result of `ours`, who has `mark`.
pub fn play(mut game: Game, mark: Mark, ours: Side, theirs: Side) -> Outcome {
    while game.state() == GameState::InProgress {
        let cell = if game.turn() == mark { ours(&game) } else { theirs(&game) };
        game.play(cell).unwrap_or_else(|error| panic!("{error}: cell {cell} in {}", game.position()));
    }
    game.result(mark)
}

/// The results of each opening's two games.
#[derive(Default)]
pub struct Tally(pub Vec<[Outcome; 2]>);

impl fmt::Display for Tally {
    /// The interval treats an opening's two games as one trial, since they are not independent.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let count = |games: &[Outcome], outcome| games.iter().filter(|&&game| game == outcome).count() as f64;
        let score = |games: &[Outcome]| {
            100.0 * (count(games, Outcome::Win) + count(games, Outcome::Draw) / 2.0) / games.len() as f64
        };
        let (all, pairs) = (self.0.as_flattened(), self.0.len() as f64);
        let variance = self.0.iter().map(|pair| (score(pair) - score(all)).powi(2)).sum::<f64>()
            / (pairs - 1.0).max(1.0);
        let [won, lost, drawn] =
            [Outcome::Win, Outcome::Lose, Outcome::Draw].map(|outcome| count(all, outcome));
        write!(out, "{:.1}% ± {:.1} (+{won} −{lost} ={drawn})", score(all), 1.96 * (variance / pairs).sqrt())
    }
}
