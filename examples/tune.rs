//! Improves the network's weights by self-play, and writes them after each generation.

use std::path::PathBuf;

use clap::Parser;
use tic_tac_toe::tuning::{Schedule, TUNED, tune, untrained};

#[derive(Parser)]
struct Flags {
    /// Where to write the weights.
    #[arg(default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/src/engine/network/weights.bin"))]
    path: PathBuf,
    /// Start from random weights, as after a change of the network's shape.
    #[arg(long)]
    from_nothing: bool,
    /// How often to play and then learn.
    #[arg(long, default_value_t = 3)]
    generations: u64,
    /// The games in each generation.
    #[arg(long, default_value_t = 8_000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// The nodes for a move.
    #[arg(long, default_value_t = 8_000)]
    nodes: u64,
}

fn main() {
    let Flags { path, from_nothing, generations, games, nodes } = Flags::parse();
    let start = if from_nothing { untrained() } else { *TUNED };
    tune(&start, Schedule { generations, games, nodes }, |line, weights| {
        println!("{line}");
        if let Err(error) = std::fs::write(&path, weights) {
            eprintln!("cannot write {}: {error}", path.display());
            std::process::exit(1);
        }
    });
}
