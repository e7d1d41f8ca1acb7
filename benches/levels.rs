//! Each level against the one below on 15×15, `best` on the boards whose value is known, its attack on long lines,
//! and its time-keeping.

#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

mod support;

use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use support::{OPENINGS, Tally, play};
use tic_tac_toe::{Game, GameState, Level, Mark, Opponent, Outcome};

const LADDER: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Best];
const LADDER_OPENINGS: usize = 50;
/// A tenth of the default, which keeps the match to a few minutes.
const LADDER_TIME: Duration = Duration::from_millis(100);
const SOLVED_BOARDS: usize = 12;
const RANDOM_GAMES: u32 = 5;

fn player(level: Level, seed: u32, time: Duration) -> impl FnMut(&Game) -> usize {
    let mut opponent = Opponent::new(level).with_seed(seed);
    opponent.set_time(time);
    move |game| opponent.choose(game).expect("the game is in progress")
}

fn random_player(seed: u32) -> impl FnMut(&Game) -> usize {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed.into());
    move |game| {
        let empty: Vec<usize> =
            (0..game.cells().len()).filter(|&cell| game.cells()[cell].is_none()).collect();
        empty[random.random_range(0..empty.len())]
    }
}

fn climb_ladder() {
    for &[lower, higher] in LADDER.array_windows() {
        let pairs = OPENINGS.lines().take(LADDER_OPENINGS).zip(0..).map(|(opening, seed)| {
            [Mark::X, Mark::O]
                .map(|mark| {
                    let [mut ours, mut theirs] =
                        [higher, lower].map(|level| player(level, seed, LADDER_TIME));
                    play(opening.parse().expect("an opening is a position"), mark, &mut ours, &mut theirs)
                        .result(mark)
                })
                .to_vec()
        });
        println!("{higher} against {lower}: {}", Tally(pairs.collect()));
    }
}

/// `best` must get at least the board's value: as the starter, and on a drawn board as the second too.
fn keep_values() {
    for line in include_str!("../tests/cases/values.tsv").lines().take(SOLVED_BOARDS) {
        let (board, value) = line.split_once('\t').expect("a board and a value");
        let game: Game = board.parse().expect("a board is a position");
        let best = |seed| player(Level::Best, seed, tic_tac_toe::DEFAULT_TIME);
        let mut outcomes = vec![play(game.clone(), Mark::X, &mut best(0), &mut best(1)).result(Mark::X)];
        let is_kept_against_best = outcomes[0].to_string() == value;
        for &mark in if value == "win" { &[Mark::X][..] } else { &[Mark::X, Mark::O] } {
            outcomes.extend((0..RANDOM_GAMES).map(|seed| {
                play(game.clone(), mark, &mut best(seed), &mut random_player(seed)).result(mark)
            }));
        }
        let keeps = |outcome: &&Outcome| **outcome == Outcome::Win || outcome.to_string() == value;
        let kept = outcomes[1..].iter().filter(keeps).count() + usize::from(is_kept_against_best);
        println!("{board}, a {value}: kept in {kept} of {} games", outcomes.len());
    }
}

/// `classic` blocks only a win, so k moves can beat it, and one more where it starts.
fn attack_long_lines() {
    for to_win in 5..=10 {
        let longest = |mark| {
            let plies = [to_win + 7, to_win + 10, 26].into_iter().zip(0..).map(|(side, seed)| {
                let game = format!("{side}x{side}x{to_win}").parse().expect("a board");
                let [mut ours, mut theirs] =
                    [Level::Best, Level::Classic].map(|level| player(level, seed, tic_tac_toe::DEFAULT_TIME));
                let end = play(game, mark, &mut ours, &mut theirs);
                assert_eq!(end.result(mark), Outcome::Win, "{}", end.position());
                end.moves().len()
            });
            plies.max().expect("there are boards")
        };
        let [first, second] = [Mark::X, Mark::O].map(longest);
        println!("{to_win} in a row: best beats classic within {first} plies as X, and {second} as O");
    }
}

/// One player takes both sides of a long game, so that its table grows to the limit on the clock.
fn keep_time() {
    for time in [10, 100, 300].map(Duration::from_millis) {
        let (mut game, mut best) = ("9x9x5".parse::<Game>().expect("a board"), player(Level::Best, 0, time));
        let mut longest = Duration::ZERO;
        while game.state() == GameState::InProgress {
            let (started, cell) = (Instant::now(), best(&game));
            longest = longest.max(started.elapsed());
            game.play(cell).expect("the move is legal");
        }
        println!("most over {time:?} in a whole game: {:.1?}", longest.saturating_sub(time));
    }
}

fn main() {
    keep_time();
    attack_long_lines();
    climb_ladder();
    keep_values();
}
