use proptest::test_runner::{Config, RngSeed};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tic_tac_toe::{Game, GameState, Level, Opponent};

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

/// A game in progress with `left` empty cells, or more if every move would end it.
pub fn random_game(board: &str, left: usize, seed: u64) -> Game {
    let (mut game, mut random) = (game(board), Xoshiro256PlusPlus::seed_from_u64(seed));
    while game.turns_left() > left {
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
