//! One game of `best` from the empty 15×15 board, on the slowest machine there could be. `examples/book.rs` plays thousands.

use std::ops::ControlFlow;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use tic_tac_toe::{Game, GameState, Level, Opponent};

const DEFENDERS: [Level; 4] = [Level::Careful, Level::Medium, Level::Hard, Level::Champion];

pub struct Trial {
    pub game: Game,
    /// What each of the winner's moves took.
    pub nodes: Vec<u64>,
}

/// Each 224 seeds in a row go through all the first replies, or through those nearest the centre again and again. After
/// that the defender plays as some level, and now and then at random, to reach what the book covers by zones.
pub fn play(seed: u64) -> Trial {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut game, mut nodes) = ("15x15x5".parse::<Game>().unwrap(), Vec::new());
    let mut defender =
        Opponent::new(DEFENDERS[random.random_range(0..DEFENDERS.len())]).with_seed(seed as u32);
    let whim = [0.0, 0.15, 0.4][random.random_range(0..3)];
    while game.state() == GameState::InProgress {
        let within = |steps: usize| {
            let last = game.moves()[game.ply() - 1];
            game.legal_moves().filter(move |cell| {
                (cell / 15).abs_diff(last / 15).max((cell % 15).abs_diff(last % 15)) <= steps
            })
        };
        let cell = if game.ply() % 2 == 0 {
            let (cell, spent) = hurried_move(&game, seed as u32);
            nodes.push(spent);
            Some(cell)
        } else if game.ply() == 1 {
            within(if (seed / 224).is_multiple_of(2) { 15 } else { 2 })
                .collect::<Vec<_>>()
                .into_iter()
                .cycle()
                .nth(seed as usize % 224)
        } else if random.random_bool(whim) {
            within(random.random_range(2..7)).choose(&mut random).or(game.legal_moves().next())
        } else {
            defender.choose(&game).ok()
        };
        game.play(cell.unwrap()).unwrap();
    }
    assert_eq!(game.state(), GameState::XWon, "seed {seed}: {}", game.position());
    Trial { game, nodes }
}

/// The move of `best` with no time, and its nodes. The page too makes a new one for each move, which remembers nothing.
pub fn hurried_move(game: &Game, seed: u32) -> (usize, u64) {
    let (mut best, mut spent) = (Opponent::new(Level::Best).with_seed(seed), 0);
    best.set_time(Duration::ZERO);
    let cell = best.choose_reporting(game, |progress| {
        spent = progress.nodes;
        ControlFlow::Continue(())
    });
    (cell.unwrap(), spent)
}
