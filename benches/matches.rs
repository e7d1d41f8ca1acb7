//! `best` against any program that speaks the Gomocup protocol: a peer, or another build of this one.

#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

#[path = "support/peer.rs"]
mod peer;
mod support;

use std::error::Error;
use std::fs;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Parser;
use peer::Peer;
use support::{OPENINGS, Tally, under};
use tic_tac_toe::{
    Game, GameState, Level, Limits, MAX_TIME, Mark, Opponent, Outcome, Progress, Value, Variant,
};

/// The sequential test's bound on the log-likelihood ratio, for 5% of errors either way: ln(0.95 / 0.05).
const SPRT_BOUND: f64 = 2.944;
/// With fewer openings, the variance is too rough for it.
const SPRT_LEAST_OPENINGS: usize = 20;

#[derive(Parser)]
struct Flags {
    /// The command that starts the other program. Without one, there is no match.
    #[arg(long)]
    opponent: Option<String>,
    /// Milliseconds for a move.
    #[arg(long, default_value_t = 100)]
    time: u64,
    /// Milliseconds that the other program holds back, which it is given on top.
    #[arg(long, default_value_t = 0)]
    reserve: u64,
    /// Milliseconds for the other program's move, if it is not to have the same.
    #[arg(long)]
    their_time: Option<u64>,
    /// Our threads. The other program is told to use one.
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// Our nodes for a move and the other program's, in place of a time.
    #[arg(long, num_args = 2, value_names = ["OURS", "THEIRS"], conflicts_with_all = ["time", "their_time", "reserve"])]
    nodes: Vec<u64>,
    /// Play the openings under this rule and not their own: freestyle, exact, renju, caro or exact-caro.
    #[arg(long)]
    rule: Option<Variant>,
    /// Short for `--rule exact`.
    #[arg(long, conflicts_with = "rule")]
    exact: bool,
    /// A file of positions on square boards, one to a line, in place of the built-in openings.
    #[arg(long)]
    openings: Option<PathBuf>,
    /// How many openings to play, starting over when they run out.
    #[arg(long, default_value_t = 24)]
    count: usize,
    /// Stop once a sequential test (SPRT) decides between no gain and a gain of this many Elo points.
    #[arg(long, value_name = "ELO")]
    sprt: Option<f64>,
    /// End a game as soon as `best` has proven its result, which saves time.
    #[arg(long)]
    adjudicate: bool,
    /// Cargo passes this to every benchmark.
    #[arg(long, hide = true)]
    bench: bool,
}

impl Flags {
    /// Ours, and the other program's.
    fn limits(&self) -> [Limits; 2] {
        match self.nodes[..] {
            [ours, theirs] => {
                [ours, theirs].map(|nodes| Limits::default().with_time(MAX_TIME).with_nodes(nodes))
            }
            _ => [self.time, self.their_time.unwrap_or(self.time) + self.reserve]
                .map(|ms| Limits::default().with_time(Duration::from_millis(ms))),
        }
    }

    fn openings(&self) -> Result<Vec<Game>, Box<dyn Error>> {
        let text = self.openings.as_ref().map_or(Ok(OPENINGS.to_owned()), fs::read_to_string)?;
        let read = |position: &str| {
            let read: Game = position.parse()?;
            let rule = self.rule.or(self.exact.then_some(Variant::Exact));
            Ok(under(rule.unwrap_or(read.rules().variant()), &read)?)
        };
        text.split_whitespace().map(read).collect()
    }
}

struct Match<'a> {
    command: &'a str,
    limits: [Limits; 2],
    threads: usize,
    adjudicates: bool,
    /// Ours, and the other program's.
    thinking: [Duration; 2],
}

impl Match<'_> {
    fn game(&mut self, opening: &Game, mark: Mark) -> Result<Outcome, Box<dyn Error>> {
        let mut peer = Peer::start(self.command, opening.rules(), self.limits[1])?;
        let mut best = Opponent::new(Level::Best);
        best.set_limits(self.limits[0]);
        best.set_threads(self.threads);
        let (mut game, mut proven) = (opening.clone(), Value::Unknown);
        while game.state() == GameState::InProgress && proven == Value::Unknown {
            let note_proof = |report: &Progress| {
                proven =
                    report.result.as_ref().filter(|_| self.adjudicates).map_or(proven, |result| result.value);
                if proven == Value::Unknown { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            };
            let (started, is_ours) = (Instant::now(), game.turn() == mark);
            let cell = if is_ours { best.choose_reporting(&game, note_proof)? } else { peer.choose(&game)? };
            self.thinking[0] += if is_ours { started.elapsed() } else { Duration::ZERO };
            game.play(cell).map_err(|error| format!("{error}: cell {cell} in {}", game.position()))?;
        }
        self.thinking[1] += peer.thinking;
        let result = match proven {
            Value::Win => Outcome::Win,
            Value::Draw => Outcome::Draw,
            Value::Lose => Outcome::Lose,
            Value::Unknown => game.result(mark),
        };
        println!("{result} as {mark}: {}", game.position());
        Ok(result)
    }
}

/// Whether the score shows a gain of `elo` and not of nothing, once that is decided. The log-likelihood ratio
/// takes the mean score to be normal.
fn sprt(tally: &Tally, elo: f64) -> Option<bool> {
    let ((mean, variance), gain) = (tally.mean_and_variance(), 1.0 / (1.0 + 10_f64.powf(-elo / 400.0)));
    let ratio = (gain - 0.5) * (2.0 * mean - 0.5 - gain) / (2.0 * variance);
    (tally.0.len() >= SPRT_LEAST_OPENINGS && ratio.abs() >= SPRT_BOUND).then_some(ratio > 0.0)
}

fn main() -> Result<(), Box<dyn Error>> {
    let flags = Flags::parse();
    let Some(command) = &flags.opponent else { return Ok(()) };
    let (openings, mut tally) = (flags.openings()?, Tally::default());
    let mut contest = Match {
        command,
        limits: flags.limits(),
        threads: flags.threads,
        adjudicates: flags.adjudicate,
        thinking: [Duration::ZERO; 2],
    };
    for (index, opening) in openings.iter().enumerate().cycle().take(flags.count) {
        tally.0.resize(tally.0.len().max(index + 1), Vec::new());
        tally.0[index].extend([contest.game(opening, Mark::X)?, contest.game(opening, Mark::O)?]);
        if let Some(gains) = flags.sprt.and_then(|elo| sprt(&tally, elo)) {
            println!("the sequential test finds {}", if gains { "a gain" } else { "no gain" });
            break;
        }
    }
    let [ours, theirs] = contest.thinking;
    println!("best scores {tally}, thinking for {ours:.0?} against {theirs:.0?}");
    Ok(())
}
