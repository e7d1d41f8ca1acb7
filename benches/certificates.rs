//! The sizes of certificates, and how long they take to make and to check on one thread. It stops on one that fails.

#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

use std::env;
use std::time::{Duration, Instant};

use tic_tac_toe::{CertifyOptions, CertifyProgress, Game, Goal, Value, certify, puzzles};

const BOARDS: [&str; 7] = ["3x3x3", "4x5x4", "5x5x4", "5x6x4", "7x7x5", "7x7x5e", "12x12x9"];

#[derive(Default)]
struct Cost {
    steps: u64,
    bytes: usize,
    proving: Duration,
    checking: Duration,
}

impl Cost {
    /// Makes and checks a certificate, and returns the value that it proves.
    fn add(&mut self, game: &Game) -> Value {
        let (position, started) = (game.position(), Instant::now());
        let certificate =
            certify(game, &CertifyOptions::default(), CertifyProgress::ignore).expect(&position);
        let (text, proven) = (certificate.to_string(), Instant::now());
        assert_eq!(
            tictactoe_check::check(text.as_bytes()).expect(&position).to_string(),
            certificate.claim()
        );
        self.checking += proven.elapsed();
        self.proving += proven - started;
        self.steps += certificate.steps();
        self.bytes += text.len();
        certificate.value()
    }

    fn print(&self, what: &str) {
        let Self { steps, bytes, proving, checking } = self;
        let ratio = proving.div_duration_f64(*checking);
        println!(
            "{what}: {steps} steps, {bytes} bytes, made in {proving:.1?}, checked in {checking:.1?} ({ratio:.1} to 1)"
        );
    }
}

/// Any arguments are positions, to take the place of the usual boards and the puzzles.
fn main() {
    let given: Vec<String> = env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let boards = BOARDS.map(String::from);
    for position in if given.is_empty() { &boards[..] } else { &given } {
        let mut cost = Cost::default();
        let value = cost.add(&position.parse().expect("an argument is a position"));
        cost.print(&format!("{position} {value}"));
    }
    if given.is_empty() {
        let (mut cost, wins): (_, Vec<_>) =
            (Cost::default(), puzzles().into_iter().filter(|puzzle| puzzle.goal == Goal::Win).collect());
        for puzzle in &wins {
            assert_eq!(cost.add(&puzzle.game().expect("a puzzle has a game")), Value::Win, "{puzzle:?}");
        }
        cost.print(&format!("all {} puzzles that claim a win", wins.len()));
    }
}
