//! Each rung of a ladder against the one below, `best` on the boards whose value is known, its attack on long
//! lines, and the levels' times. Name some of the [`PARTS`] to run only those: `cargo bench --bench levels -- ladder`.

#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

mod support;

use std::env;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use support::{OPENINGS, Tally, under};
use tic_tac_toe::{Game, GameState, Level, Mark, Opponent, Outcome, Variant, ladder};

const PARTS: [(&str, fn()); 12] = [
    ("time", keep_time),
    ("speed", answer_at_once),
    ("long-lines", attack_long_lines),
    ("ladder", climb_from_openings),
    ("renju", || climb_under(Variant::Renju)),
    ("caro", || climb_under(Variant::Caro)),
    ("exact-caro", || climb_under(Variant::ExactCaro)),
    ("empty-board", climb_from_empty_board),
    ("small-boards", climb_on_small_boards),
    ("classic", place_classic),
    ("random", lose_to_random_play),
    ("values", keep_values),
];
const SMALL_BOARDS: [&str; 5] = ["3x3x3", "4x4x4", "5x5x4", "7x7x4", "10x10x5"];
/// A tenth of the default, which keeps the match to a few minutes.
const LADDER_TIME: Duration = Duration::from_millis(100);
const OPENINGS_PER_RULE: usize = 40;
const SOLVED_BOARDS: usize = 12;
const RANDOM_GAMES: u32 = 5;
const CHILD_GAMES: u32 = 10_000;
const TIMED_GAMES: usize = 10;

/// Whatever chooses a move.
type Side<'a> = &'a mut dyn FnMut(&Game) -> usize;

/// Plays to the end. `ours` has `mark`.
fn play(mut game: Game, mark: Mark, ours: Side, theirs: Side) -> Game {
    while game.state() == GameState::InProgress {
        let cell = if game.turn() == mark { ours(&game) } else { theirs(&game) };
        game.play(cell).unwrap_or_else(|error| panic!("{error}: cell {cell} in {}", game.position()));
    }
    game
}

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

/// The results of `ours`, which plays each start in both colours. The slower it is, the fewer the games.
fn play_match(starts: &[Game], ours: Level, theirs: Level) -> Tally {
    let (count, rounds) = match ours {
        Level::Best => (starts.len() / 2, 1),
        Level::Hard | Level::Master | Level::Champion | Level::Grandmaster => (starts.len(), 1),
        _ => (starts.len(), 5),
    };
    let mut seeds = 0..;
    let mut result = |start: &Game, mark| {
        let [mut ours, mut theirs] = [ours, theirs]
            .map(|level| player(level, seeds.next().expect("the range has no end"), LADDER_TIME));
        play(start.clone(), mark, &mut ours, &mut theirs).result(mark)
    };
    let marks = [Mark::X, Mark::O].repeat(rounds);
    Tally(
        starts[..count].iter().map(|start| marks.iter().map(|&mark| result(start, mark)).collect()).collect(),
    )
}

fn openings() -> Vec<Game> {
    OPENINGS.lines().map(|opening| opening.parse().expect("an opening is a position")).collect()
}

/// The seeds alone make their games differ.
fn empty_boards(board: &str) -> Vec<Game> {
    vec![board.parse().expect("a board"); OPENINGS.lines().count()]
}

fn climb(name: &str, starts: &[Game]) {
    for &[lower, higher] in ladder(&starts[0]).array_windows() {
        println!("{name}, {higher} against {lower}: {}", play_match(starts, higher, lower));
    }
}

fn climb_from_openings() {
    climb("15x15x5", &openings());
}

fn climb_under(variant: Variant) {
    let starts: Vec<Game> = openings()
        .iter()
        .filter_map(|opening| under(variant, opening).ok())
        .take(OPENINGS_PER_RULE)
        .collect();
    climb(&starts[0].rules().to_string(), &starts);
}

fn climb_from_empty_board() {
    climb("15x15x5 empty", &empty_boards("15x15x5"));
}

fn climb_on_small_boards() {
    for board in SMALL_BOARDS {
        climb(board, &empty_boards(board));
    }
}

/// `classic` is on no ladder, so it meets the rungs round it.
fn place_classic() {
    let small = SMALL_BOARDS.map(|board| (board, empty_boards(board)));
    for (name, starts) in small.into_iter().chain([("15x15x5", openings())]) {
        for level in ladder(&starts[0]).into_iter().filter(|&level| level != Level::Best).take(6) {
            println!("{name}, classic against {level}: {}", play_match(&starts, Level::Classic, level));
        }
    }
}

/// Random play stands in for a small child.
fn lose_to_random_play() {
    for level in ladder(&Game::default()) {
        let is_lost = |&seed: &u32| {
            let (mut ours, mut theirs) = (player(level, seed, LADDER_TIME), random_player(seed));
            play(Game::default(), Mark::X, &mut ours, &mut theirs).state() == GameState::OWon
        };
        let losses = (0..CHILD_GAMES).filter(is_lost).count();
        println!("3x3x3, random play as O beats {level} in {losses} of {CHILD_GAMES} games");
    }
}

/// Each level but `best` takes both sides of a few games.
fn answer_at_once() {
    let starts = openings();
    for level in ladder(&starts[0]).into_iter().filter(|&level| level != Level::Best) {
        let times =
            starts.iter().take(TIMED_GAMES).map(|start| longest_move(start.clone(), level, LADDER_TIME));
        println!("slowest move of {level}: {:.1?}", times.max().expect("there are games"));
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
        let longest = longest_move("9x9x5".parse().expect("a board"), Level::Best, time);
        println!("most over {time:?} in a whole game: {:.1?}", longest.saturating_sub(time));
    }
}

fn longest_move(mut game: Game, level: Level, time: Duration) -> Duration {
    let (mut player, mut longest) = (player(level, 0, time), Duration::ZERO);
    while game.state() == GameState::InProgress {
        let (started, cell) = (Instant::now(), player(&game));
        longest = longest.max(started.elapsed());
        game.play(cell).expect("the move is legal");
    }
    longest
}

fn main() -> ExitCode {
    // Cargo adds `--bench`.
    let chosen: Vec<String> = env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    let names = PARTS.map(|(name, _)| name);
    if let Some(unknown) = chosen.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!("{unknown} is not a part: choose from {}", names.join(", "));
        return ExitCode::FAILURE;
    }
    for (name, run) in PARTS {
        if chosen.is_empty() || chosen.iter().any(|part| part == name) {
            run();
        }
    }
    ExitCode::SUCCESS
}
