use std::ops::ControlFlow;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use proptest::test_runner::{Config, RngSeed};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use tic_tac_toe::{Analyser, Game, GameState, Level, Limits, MAX_TIME, Mark, Opponent, Progress};

/// Far more than any proof in these tests needs, so a search that goes wrong ends as `Unknown`.
pub const AMPLE_NODES: u64 = 20_000_000;

/// No clock has a say in these.
pub fn nodes(nodes: u64) -> Limits {
    Limits::default().with_time(MAX_TIME).with_nodes(nodes)
}

/// A count of seeds. `TEST_SCALE=100` makes it a hundred times as many.
pub fn scaled(seeds: u64) -> u64 {
    seeds * std::env::var("TEST_SCALE").map_or(1, |scale| scale.parse().unwrap())
}

/// Fails a test that would hang, where its searches take no limit of nodes. Each needs about a second.
pub fn finishes(test: fn()) {
    let (running, ended) = mpsc::channel::<()>();
    let thread = thread::spawn(move || {
        let _until_the_end = running;
        test();
    });
    assert_eq!(ended.recv_timeout(Duration::from_secs(120)), Err(RecvTimeoutError::Disconnected), "it hangs");
    assert!(thread.join().is_ok(), "it failed as shown above");
}

/// Every report of a new analyser.
pub fn reports(game: &Game, limits: Limits) -> Vec<Progress> {
    let mut reports = Vec::new();
    Analyser::new().analyse(game, limits, |report| {
        reports.push(report.clone());
        ControlFlow::Continue(())
    });
    reports
}

pub fn game(position: &str) -> Game {
    position.parse().unwrap()
}

pub fn played(board: &str, cells: &[usize]) -> Game {
    cells.iter().fold(game(board), |game, &cell| after(&game, cell))
}

pub fn after(game: &Game, cell: usize) -> Game {
    let mut next = game.clone();
    next.play(cell).unwrap();
    next
}

pub fn empty_cells(game: &Game) -> Vec<usize> {
    (0..game.cells().len()).filter(|&cell| game.cells()[cell].is_none()).collect()
}

pub fn is_over(game: &Game) -> bool {
    game.state() != GameState::InProgress
}

pub fn choice(level: Level, seed: u32, game: &Game) -> usize {
    Opponent::new(level).with_seed(seed).choose(game).unwrap()
}

/// The game before each of its moves, and then the game itself.
pub fn positions(game: &Game) -> Vec<Game> {
    (0..=game.ply()).map(|ply| game.rewound(ply)).collect()
}

/// A whole game, with the first level starting.
pub fn uneven_game(board: &str, levels: [Level; 2], seed: u32) -> Game {
    let mut game = game(board);
    while !is_over(&game) {
        game = after(&game, choice(levels[game.moves().len() % 2], seed, &game));
    }
    game
}

/// A game in progress with `left` empty cells, or more if every move would end it.
pub fn random_game(board: &str, left: usize, seed: u64) -> Game {
    let (mut game, mut random) = (game(board), Xoshiro256PlusPlus::seed_from_u64(seed));
    for _ in left..game.turns_left() {
        let next = empty_cells(&game).into_iter().map(|cell| after(&game, cell));
        let mut next: Vec<Game> = next.filter(|next| !is_over(next)).collect();
        // A position with a win to play tests little, so it comes only when there is no other.
        if next.iter().any(|next| !has_win(next)) {
            next.retain(|next| !has_win(next));
        }
        if next.is_empty() {
            break;
        }
        game = next.swap_remove(random.random_range(0..next.len()));
    }
    game
}

/// Marks of either side, in any numbers, on all but `left` cells. Either side is to move, and one may have won.
pub fn random_setup(board: &str, left: usize, seed: u64) -> Game {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    loop {
        let mut setup = game(board).setup();
        let mut cells: Vec<_> = (0..setup.cells().len()).collect();
        cells.shuffle(&mut random);
        let mut mark = || if random.random_bool(0.5) { Mark::X } else { Mark::O };
        cells[left..].iter().for_each(|&cell| setup.set(cell, Some(mark())).unwrap());
        setup.set_turn(mark());
        if let Ok(start) = Game::from_setup(setup) {
            return start;
        }
    }
}

fn has_win(game: &Game) -> bool {
    let mut game = game.clone();
    empty_cells(&game).into_iter().any(|cell| {
        let wins = matches!(game.play(cell), Ok(GameState::XWon | GameState::OWon));
        game.undo().unwrap();
        wins
    })
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
