//! Seeded games between the levels, from random openings.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use tic_tac_toe::{Game, GameState, Level, Opponent};

use crate::plan::Batch;

/// Weak players leave short wins, and strong ones long wins.
const PLAYERS: [[Level; 2]; 6] = [
    [Level::Easy, Level::Easy],
    [Level::Easy, Level::Medium],
    [Level::Medium, Level::Medium],
    [Level::Medium, Level::Medium],
    [Level::Medium, Level::Medium],
    [Level::Medium, Level::Easy],
];
/// An opening has up to this many random marks, in a square at the centre with at most this side.
const OPENING_MARKS: usize = 4;
const OPENING_SIDE: usize = 5;

/// The positions of one game that are in progress and have few enough marks, earliest first.
pub fn positions(batch: &Batch, seed: u32) -> Vec<Game> {
    let mut game: Game = batch.board.parse().expect("the plan names boards");
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed.into());
    // Not by rand's ranges, which may sample otherwise in a later release.
    let mut below = |limit: usize| random.next_u32() as usize % limit;
    let mut players = PLAYERS[below(PLAYERS.len())].map(|level| Opponent::new(level).with_seed(seed));
    let (opening, side) = (1 + below(OPENING_MARKS), game.rules().rows());
    let square = side.min(OPENING_SIDE);

    let mut positions = Vec::new();
    while game.moves().len() < batch.most_marks {
        let played = if game.moves().len() < opening {
            let [row, column] = [(); 2].map(|()| (side - square) / 2 + below(square));
            game.take_turn(row, column)
        } else {
            players[game.moves().len() % 2].choose(&game).and_then(|cell| game.play(cell))
        };
        match played {
            Ok(GameState::InProgress) => positions.push(sorted(&game).unwrap_or_else(|| game.clone())),
            Ok(_) => break,
            // A cell that is taken is drawn again.
            Err(_) => {}
        }
    }
    positions
}

/// The same position and last move, with each side's other marks in order, so that it compresses. There is
/// none if that order has a foul in it.
fn sorted(game: &Game) -> Option<Game> {
    let (&last, earlier) = game.moves().split_last().expect("a move was played");
    let sides = [0, 1].map(|side| {
        let mut cells: Vec<usize> = earlier.iter().copied().skip(side).step_by(2).collect();
        cells.sort_by_key(|&cell| (cell % game.rules().columns(), cell));
        cells
    });
    let mut sorted = Game::new(game.rules(), game.first());
    for cell in (0..earlier.len()).map(|index| sides[index % 2][index / 2]).chain([last]) {
        sorted.play(cell).ok()?;
    }
    Some(sorted)
}
