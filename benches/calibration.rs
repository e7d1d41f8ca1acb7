//! Fits the estimate's models to self-play, and checks the library's own on other games.
//!
//! `cargo bench --bench calibration --features training [-- fit | check] [MODEL…]`. Searches count nodes and each game
//! has its own seed, so every run prints the same. A fit goes into `src/analysis/wdl.rs`.

#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

#[path = "support/random_opening.rs"]
mod random_opening;

use std::collections::HashSet;
use std::env;
use std::ops::{ControlFlow, Range};

use random_opening::random_opening;
use tic_tac_toe::{Analyser, AnalysisOptions, Game, Limits, MAX_TIME, Rules, Value, WdlModel};

/// Each model's boards with their numbers of games, for the fit and again for the check.
const MODELS: [(&str, &[(&str, u64)]); 4] = [
    ("usual", &[("15x15x5", 4000), ("12x12x5", 800), ("10x10x5", 1000), ("8x8x5", 2000)]),
    ("large", &[("19x19x5", 2000), ("26x26x5", 200)]),
    ("renju", &[("15x15x5r", 400)]),
    ("caro", &[("15x15x5c", 200), ("15x15x5ec", 100)]),
];
const NODES: u64 = 10_000;
/// The check also asks whether the usual model holds under the exact rule, and for a longer search. Each has its nodes
/// last.
const FURTHER_CHECKS: [(&str, u64, u64); 2] = [("15x15x5e", 1000, NODES), ("15x15x5", 200, 100_000)];
/// The seeds of the check start here, beyond those of the fit.
const FIRST_CHECK_SEED: u64 = 1_000_000;

/// A position in which nothing was proven, for its side to move.
struct Sample {
    /// That of its game.
    seed: u64,
    rules: Rules,
    marks: usize,
    /// The solver's safe moves come with none.
    score: Option<i32>,
    estimate: f64,
    /// What came of the game: 1 for a win, and a half for a draw.
    result: f64,
}

fn main() {
    let has = |word: &str| env::args().any(|argument| argument == word);
    let is_any_named = MODELS.iter().any(|(name, _)| has(name));
    for (name, boards) in MODELS.into_iter().filter(|(name, _)| has(name) || !is_any_named) {
        if !has("check") {
            let samples: Vec<_> =
                boards.iter().flat_map(|&(board, games)| play(board, 0..games, NODES)).collect();
            println!("{name}, fitted to {} positions: {:.1?}", samples.len(), fit(&samples));
        }
        if !has("fit") {
            println!("{name}: the favourite's mean estimate → its mean result (games), by tenths from 50%");
            let further = FURTHER_CHECKS.into_iter().filter(|_| name == "usual");
            for (board, games, nodes) in
                boards.iter().map(|&(board, games)| (board, games, NODES)).chain(further)
            {
                let samples = play(board, FIRST_CHECK_SEED..FIRST_CHECK_SEED + games, nodes);
                println!("| {board} | {nodes} | {games} | {} |", reliability(&samples).join(" | "));
            }
        }
    }
}

fn play(board: &str, seeds: Range<u64>, nodes: u64) -> Vec<Sample> {
    seeds.flat_map(|seed| play_out(board, seed, nodes)).collect()
}

/// Plays the best move for both sides, until the result is proven.
fn play_out(board: &str, seed: u64, nodes: u64) -> Vec<Sample> {
    let mut game: Game = random_opening(board, seed);
    let options =
        AnalysisOptions::from(Limits::default().with_time(MAX_TIME).with_nodes(nodes)).with_explain(true);
    let (mut analyser, mut samples) = (Analyser::new(), Vec::new());
    let mut result = loop {
        let mut score = None;
        let analysis = analyser.analyse(&game, options, |report| {
            score = report.result.as_ref().and_then(|result| result.score);
            ControlFlow::Continue(())
        });
        let estimate = match analysis.value {
            Value::Win => break 1.0,
            Value::Draw => break 0.5,
            Value::Lose => break 0.0,
            Value::Unknown => analysis.estimate.unwrap().chance(),
        };
        let (rules, marks) = (game.rules(), game.cells().iter().flatten().count());
        samples.push(Sample { seed, rules, marks, score, estimate, result: f64::NAN });
        game.play(analysis.best.unwrap()).unwrap();
    };
    for sample in samples.iter_mut().rev() {
        result = 1.0 - result;
        sample.result = result;
    }
    samples
}

/// Minimises the cross-entropy by coordinate descent from the present model: a step that helps grows, and one that
/// does not turns round and shrinks.
fn fit(samples: &[Sample]) -> WdlModel {
    let mut model = WdlModel::of(samples[0].rules);
    let (mut steps, mut least) = ([20.0, 5.0, 20.0, 10.0, 2.0, 10.0], cross_entropy(model, samples));
    for index in (0..steps.len()).cycle().take(6_000) {
        let mut tried = model;
        *tried.draw_margin.iter_mut().chain(&mut tried.spread).nth(index).unwrap() += steps[index];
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

fn cross_entropy(model: WdlModel, samples: &[Sample]) -> f64 {
    let of_sample = |&Sample { rules, marks, score, result, .. }: &Sample| {
        let chance = model.chance(score?, marks, rules.cells()).clamp(0.001, 0.999);
        Some(-result * chance.ln() - (1.0 - result) * (1.0 - chance).ln())
    };
    samples.iter().filter_map(of_sample).sum()
}

/// The positions whose estimates are in one tenth, each seen from the side that its estimate favours.
#[derive(Default)]
struct Band {
    positions: u32,
    estimates: f64,
    results: f64,
    /// The positions of one game share its result, so the games are the sample's true size.
    games: HashSet<u64>,
}

/// A cell of the table for each tenth from a half up.
fn reliability(samples: &[Sample]) -> [String; 5] {
    let mut bands: [Band; 5] = Default::default();
    for &Sample { seed, estimate, result, .. } in samples {
        let (estimate, result) =
            if estimate < 0.5 { (1.0 - estimate, 1.0 - result) } else { (estimate, result) };
        let band = &mut bands[(estimate * 10.0) as usize - 5];
        band.positions += 1;
        band.estimates += estimate;
        band.results += result;
        band.games.insert(seed);
    }
    bands.map(|Band { positions, estimates, results, games }| {
        let percent = |sum: f64| 100.0 * sum / f64::from(positions);
        if games.is_empty() {
            String::new()
        } else {
            format!("{:.0} → {:.0} ({})", percent(estimates), percent(results), games.len())
        }
    })
}
