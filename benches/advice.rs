//! How often the move that a review calls better is refuted by a fresh analysis with four times its limits.

#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

#[path = "support/advised.rs"]
mod advised;
#[path = "support/random_opening.rs"]
mod random_opening;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fmt, fs};

use advised::as_advised;
use clap::Parser;
use random_opening::random_opening;
use tic_tac_toe::{
    Analyser, AnalysisOptions, Game, GameState, Level, Limits, MAX_TIME, Opponent, Progress, Review, Value,
    analyse,
};

const REVIEW_TIME: Duration = Duration::from_millis(250);
/// How many times the review's limits the judge has.
const JUDGE_FACTOR: u32 = 4;
/// More than `grandmaster` has.
const EXPERT_NODES: u64 = 40_000;
const OPENINGS: &str = include_str!("openings.txt");

/// A board, the stronger and the weaker player, and the number of games.
const PAIRINGS: [(&str, [Player; 2], u32); 6] = [
    ("15x15x5", [Player::Expert, Player::Level(Level::Hard)], 10),
    ("15x15x5", [Player::Level(Level::Hard), Player::Level(Level::Medium)], 20),
    ("15x15x5", [Player::Level(Level::Medium), Player::Level(Level::Easy)], 10),
    ("19x19x5", [Player::Level(Level::Hard), Player::Level(Level::Medium)], 5),
    ("11x11x5", [Player::Level(Level::Hard), Player::Level(Level::Medium)], 5),
    ("7x7x4", [Player::Level(Level::Medium), Player::Level(Level::Easy)], 10),
];

/// A lost opening ends where a search of so many nodes proves a win, and its line has so many plies or more.
const LONG_WIN_NODES: u64 = 100_000;
const LONG_WIN_PLIES: usize = 13;
const LOST_OPENINGS: usize = 100;

#[derive(Parser)]
struct Options {
    /// Review the games in this file, a position to a line, in place of self-play
    #[arg(long, value_name = "FILE")]
    positions: Option<PathBuf>,
    /// Give each position so many nodes in place of 250 ms, so that a busy machine changes nothing
    #[arg(long)]
    nodes: Option<u64>,
    /// The seed of each pairing's first game
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

impl Options {
    fn limits(&self, factor: u32) -> Limits {
        match self.nodes {
            Some(nodes) => Limits::default().with_time(MAX_TIME).with_nodes(nodes * u64::from(factor)),
            None => Limits::default().with_time(REVIEW_TIME * factor),
        }
    }
}

#[derive(Clone, Copy)]
enum Player {
    Level(Level),
    /// Stands in for `best`, which thinks by the clock and so would not repeat its games.
    Expert,
}

impl Player {
    fn choose(self, game: &Game, seed: u32) -> Option<usize> {
        let limits = Limits::default().with_time(MAX_TIME).with_nodes(EXPERT_NODES);
        match self {
            Self::Level(level) => Opponent::new(level).with_seed(seed).choose(game).ok(),
            Self::Expert => analyse(game, limits.into()).best,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(out),
            Self::Expert => out.pad("expert"),
        }
    }
}

/// Starts from one of the even openings if they are for this board. The seed also picks the sides.
fn self_play(board: &str, players: [Player; 2], seed: u32) -> Result<Game, Box<dyn Error>> {
    let opening = OPENINGS.lines().filter(|opening| opening.starts_with(board)).cycle().nth(seed as usize);
    let mut game: Game = opening.unwrap_or(board).parse()?;
    while let Some(cell) = players[(game.moves().len() + seed as usize) % 2].choose(&game, seed) {
        game.play(cell)?;
    }
    Ok(game)
}

/// `hard` against `medium` from a random opening, cut at the first proven win if that is a long one.
fn lost_opening(seed: u32) -> Option<Game> {
    let limits = Limits::default().with_time(MAX_TIME).with_nodes(LONG_WIN_NODES);
    let mut game = random_opening("15x15x5", seed.into());
    loop {
        let analysis = analyse(&game, AnalysisOptions::from(limits).with_explain(true));
        if analysis.value == Value::Win {
            return (analysis.plies? >= LONG_WIN_PLIES).then_some(game);
        }
        let level = [Level::Hard, Level::Medium][(game.moves().len() + seed as usize) % 2];
        game.play(Player::Level(level).choose(&game, seed)?).ok()?;
    }
}

fn read_games(path: &Path) -> Result<Vec<Game>, Box<dyn Error>> {
    Ok(fs::read_to_string(path)?.lines().map(str::parse).collect::<Result<_, _>>()?)
}

#[derive(Default)]
struct Tally {
    games: usize,
    games_with_advice: usize,
    better_moves: usize,
    /// The better moves whose position had no proven value.
    unproven: usize,
    refuted: usize,
    /// For each review with a deciding move, how long that took to settle.
    waits: Vec<Duration>,
    positions: usize,
    time: Duration,
}

impl Tally {
    fn add(&mut self, game: &Game, options: &Options) -> Result<(), Box<dyn Error>> {
        let (started, mut deciding, mut wait) = (Instant::now(), None, Duration::ZERO);
        let note_wait = |so_far: &Review| {
            if so_far.deciding != deciding {
                (deciding, wait) = (so_far.deciding, started.elapsed());
            }
        };
        let review = Analyser::new().review(game, options.limits(1), note_wait, Progress::ignore);
        self.time += started.elapsed();
        self.waits.extend(deciding.map(|_| wait));
        self.games += 1;
        self.positions += review.values.len();
        self.games_with_advice += usize::from(!review.mistakes.is_empty());
        for mistake in &review.mistakes {
            self.better_moves += 1;
            self.unproven += usize::from(mistake.before == Value::Unknown);
            let advised = as_advised(game, mistake)?;
            if advised.state() == GameState::InProgress
                && analyse(&advised, options.limits(JUDGE_FACTOR).into()).value == Value::Win
            {
                println!("  refuted: {}", advised.position());
                self.refuted += 1;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { games, games_with_advice, better_moves, unproven, refuted, .. } = self;
        write!(out, "advice in {games_with_advice} of {games} games; ")?;
        write!(out, "{refuted} of {better_moves} better moves refuted ({unproven} unproven); ")?;
        write!(out, "{:.0?} a position", self.time / self.positions.max(1) as u32)?;
        let mut waits = self.waits.clone();
        waits.sort();
        if let (Some(median), Some(longest)) = (waits.get(waits.len() / 2), waits.last()) {
            write!(out, "; {} deciding moves, after {median:.1?} (at most {longest:.1?})", waits.len())?;
        }
        Ok(())
    }
}

fn measure(games: &[Game], options: &Options) -> Result<Tally, Box<dyn Error>> {
    let mut tally = Tally::default();
    games.iter().try_for_each(|game| tally.add(game, options))?;
    Ok(tally)
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::parse();
    if let Some(path) = &options.positions {
        println!("{}: {}", path.display(), measure(&read_games(path)?, &options)?);
        return Ok(());
    }
    for (board, players @ [stronger, weaker], count) in PAIRINGS {
        let seeds = (options.seed..).take(count as usize);
        let games: Vec<Game> = seeds.map(|seed| self_play(board, players, seed)).collect::<Result<_, _>>()?;
        println!("{board}, {stronger} against {weaker}: {}", measure(&games, &options)?);
    }
    let games: Vec<Game> = (options.seed..).filter_map(lost_opening).take(LOST_OPENINGS).collect();
    println!("15x15x5, lost openings: {}", measure(&games, &options)?);
    Ok(())
}
