//! Whether a review keeps its mind when it has twice the time, and whether `Try again` finds what it blames.
//!
//! `cargo bench --bench steadiness -- --positions FILE`. Without a file of games there is nothing to measure.

#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

#[path = "support/advised.rs"]
mod advised;
#[path = "../src/bin/tictactoe/review/effort.rs"]
mod effort;

use std::error::Error;
use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use advised::as_advised;
use clap::Parser;
use effort::{DEFAULT_MILLISECONDS, PATIENCE};
use tic_tac_toe::{
    Analyser, Game, Limits, Mark, Progress, Review, ReviewOptions, Value, analyse, mistake_puzzles,
};

const TIME: Duration = Duration::from_millis(DEFAULT_MILLISECONDS);

#[derive(Parser)]
struct Flags {
    /// A file of games, a position to a line
    #[arg(long, value_name = "FILE")]
    positions: Option<PathBuf>,
    /// How many of the first games are also reviewed with twice the time
    #[arg(long, default_value_t = 30)]
    twice: usize,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Debug, Default)]
struct Tally {
    games: usize,
    review_time: Duration,
    better_moves: usize,
    refuted_in_a_second: usize,
    games_tried_again: usize,
    of_those_without_a_puzzle: usize,
    puzzle_time: Duration,
    reviewed_twice: usize,
    same_deciding_move: usize,
    praised_moves: usize,
    praised_then_blamed: usize,
}

fn review(game: &Game, time: Duration) -> Review {
    let options = ReviewOptions::from(Limits::default().with_time(time)).with_patience(PATIENCE);
    Analyser::new().review(game, options, |_| {}, Progress::ignore)
}

impl Tally {
    fn add(&mut self, game: &Game, twice: bool) -> Result<(), Box<dyn Error>> {
        let started = Instant::now();
        let first = review(game, TIME);
        self.review_time += started.elapsed();
        self.games += 1;
        for mistake in &first.mistakes {
            self.better_moves += 1;
            let reply = analyse(&as_advised(game, mistake)?, Limits::default().into());
            self.refuted_in_a_second += usize::from(reply.value == Value::Win);
        }
        if let Some(mark) = first.deciding.and_then(|index| game.cells()[game.moves()[index]]) {
            self.try_again(game, mark);
        }
        if twice {
            self.compare(&first, &review(game, 2 * TIME));
        }
        Ok(())
    }

    fn try_again(&mut self, game: &Game, loser: Mark) {
        let (started, mut puzzles) = (Instant::now(), 0);
        mistake_puzzles(game, loser, |_| puzzles += 1, Progress::ignore);
        self.puzzle_time += started.elapsed();
        self.games_tried_again += 1;
        self.of_those_without_a_puzzle += usize::from(puzzles == 0);
    }

    fn compare(&mut self, first: &Review, second: &Review) {
        self.reviewed_twice += 1;
        self.same_deciding_move += usize::from(first.deciding == second.deciding);
        for praise in first.remarks.iter().filter(|remark| remark.praise) {
            self.praised_moves += 1;
            self.praised_then_blamed +=
                usize::from(second.mistakes.iter().any(|mistake| mistake.index == praise.index));
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let Flags { positions: Some(path), twice, .. } = Flags::parse() else { return Ok(()) };
    let mut tally = Tally::default();
    for (index, position) in fs::read_to_string(path)?.lines().enumerate() {
        tally.add(&position.parse()?, index < twice)?;
        // A long run that is stopped has still said what it found.
        println!("{tally:.1?}");
    }
    Ok(())
}
