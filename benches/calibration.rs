//! Fits the estimate to self-play, and checks the library's own on other games.
//!
//! `cargo bench --bench calibration [-- fit | check] [caro]`. Searches count nodes and each game has its own seed,
//! so every run prints the same. The fit goes into `src/analysis/estimate.rs`.

#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

#[path = "support/random_opening.rs"]
mod random_opening;

use std::env;
use std::ops::{ControlFlow, Range};

use random_opening::random_opening;
use tic_tac_toe::{Analyser, AnalysisOptions, Estimate, Game, Limits, MAX_TIME, Value};

/// Each board with its number of games, for the fit and again for the check.
const BOARDS: [(&str, u64); 5] =
    [("15x15x5", 400), ("19x19x5", 400), ("10x10x5", 150), ("8x8x5", 400), ("13x13x6", 20)];
/// Renju shares their model, and is only checked.
const RENJU: (&str, u64) = ("15x15x5r", 400);
/// Caro has a model of its own.
const CARO_BOARDS: [(&str, u64); 2] = [("15x15x5c", 100), ("15x15x5ec", 100)];
const NODES: u64 = 10_000;
/// The check also asks whether the fit holds for a longer search.
const LONGER_NODES: u64 = 100_000;
const LONGER_GAMES: u64 = 60;
/// The seeds of the check start here, beyond those of the fit.
const FIRST_CHECK_SEED: u64 = 1_000_000;

/// A position in which nothing was proven, for its side to move.
struct Sample {
    terms: [f64; 3],
    /// The solver's safe moves come with none.
    score: Option<f64>,
    estimate: f64,
    /// What came of the game: 1 for a win, and a half for a draw.
    result: f64,
}

/// The weights of the terms, for the draw margin and for the spread.
type Model = [[f64; 3]; 2];

fn main() {
    let has = |word: &str| env::args().any(|argument| argument == word);
    let boards: &[_] = if has("caro") { &CARO_BOARDS } else { &BOARDS };
    if !has("check") {
        let samples: Vec<_> =
            boards.iter().flat_map(|&(board, games)| play(board, 0..games, NODES)).collect();
        let [margin, spread] = fit(&samples);
        println!("Fitted to {} positions:", samples.len());
        println!("draw_margin: {margin:.1?}, spread: {spread:.1?}\n");
    }
    if !has("fit") {
        println!("The favourite's mean estimate → its mean result (positions), by the estimate");
        println!("| Board | Nodes | Games | 50–60% | 60–70% | 70–80% | 80–90% | 90–100% |");
        let more = [(RENJU.0, RENJU.1, NODES), (BOARDS[0].0, LONGER_GAMES, LONGER_NODES)];
        let runs = boards.iter().map(|&(board, games)| (board, games, NODES));
        for (board, games, nodes) in runs.chain(more.into_iter().filter(|_| !has("caro"))) {
            let samples = play(board, FIRST_CHECK_SEED..FIRST_CHECK_SEED + games, nodes);
            println!("| {board} | {nodes} | {games} | {} |", reliability(&samples).join(" | "));
        }
    }
}

fn play(board: &str, seeds: Range<u64>, nodes: u64) -> Vec<Sample> {
    seeds.flat_map(|seed| play_out(random_opening(board, seed), nodes)).collect()
}

/// Plays the best move for both sides, until the result is proven.
fn play_out(mut game: Game, nodes: u64) -> Vec<Sample> {
    let options =
        AnalysisOptions::from(Limits::default().with_time(MAX_TIME).with_nodes(nodes)).with_explain(true);
    let (mut analyser, mut samples) = (Analyser::new(), Vec::new());
    let mut result = loop {
        let mut score = None;
        let analysis = analyser.analyse(&game, options, |report| {
            score = report.result.as_ref().and_then(|result| result.score).map(f64::from);
            ControlFlow::Continue(())
        });
        let estimate = match analysis.value {
            Value::Win => break 1.0,
            Value::Draw => break 0.5,
            Value::Lose => break 0.0,
            Value::Unknown => analysis.estimate.unwrap().chance(),
        };
        samples.push(Sample { terms: Estimate::terms(&game), score, estimate, result: f64::NAN });
        game.play(analysis.best.unwrap()).unwrap();
    };
    for sample in samples.iter_mut().rev() {
        result = 1.0 - result;
        sample.result = result;
    }
    samples
}

/// Minimises the cross-entropy by coordinate descent: a step that helps grows, and one that does not turns
/// round and shrinks.
fn fit(samples: &[Sample]) -> Model {
    let mut model = [[200.0, 2.0, 0.0], [100.0, 1.0, 0.0]];
    let (mut steps, mut least) = ([50.0, 1.0, 20.0, 25.0, 0.5, 10.0], cross_entropy(model, samples));
    for index in (0..steps.len()).cycle().take(3_000) {
        let mut tried = model;
        tried.as_flattened_mut()[index] += steps[index];
        let loss = cross_entropy(tried, samples);
        if loss < least {
            (model, least) = (tried, loss);
            steps[index] *= 1.5;
        } else {
            steps[index] *= -0.7;
        }
    }
    model
}

fn cross_entropy(model: Model, samples: &[Sample]) -> f64 {
    let of_sample = |&Sample { terms, score, result, .. }: &Sample| {
        let [margin, spread]: [f64; 2] =
            model.map(|weights| weights.iter().zip(terms).map(|(weight, term)| weight * term).sum());
        let wins = |score: f64| 1.0 / (1.0 + ((margin - score) / spread).exp());
        let chance = ((1.0 + wins(score?) - wins(-score?)) / 2.0).clamp(0.001, 0.999);
        Some(-result * chance.ln() - (1.0 - result) * (1.0 - chance).ln())
    };
    samples.iter().filter_map(of_sample).sum()
}

/// A cell of the table for each tenth from a half up, seen from the side that the estimate favours.
fn reliability(samples: &[Sample]) -> [String; 5] {
    let mut bands = [(0.0, 0.0, 0_u32); 5];
    for &Sample { estimate, result, .. } in samples {
        let (estimate, result) =
            if estimate < 0.5 { (1.0 - estimate, 1.0 - result) } else { (estimate, result) };
        let (estimates, results, count) = &mut bands[(estimate * 10.0) as usize - 5];
        (*estimates, *results, *count) = (*estimates + estimate, *results + result, *count + 1);
    }
    bands.map(|(estimates, results, count)| {
        let percent = |sum: f64| 100.0 * sum / f64::from(count);
        if count == 0 {
            String::new()
        } else {
            format!("{:.0} → {:.0} ({count})", percent(estimates), percent(results))
        }
    })
}
