//! Makes the evaluation's weights again by self-play, and writes them after each generation.
//! Give a path to write them somewhere other than the source tree.

const WEIGHTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/engine/network/weights.bin");

fn main() {
    let path = std::env::args().nth(1).unwrap_or_else(|| WEIGHTS.to_owned());
    tic_tac_toe::tuning::tune(|line, weights| {
        println!("{line}");
        if let Err(error) = std::fs::write(&path, weights) {
            eprintln!("cannot write {path}: {error}");
            std::process::exit(1);
        }
    });
}
