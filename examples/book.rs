//! Regenerates the opening book, or verifies the one that is built in. `make book` does both.

#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

#[path = "../tests/library/book/trial.rs"]
mod trial;

use std::error::Error;
use std::fs::{self, File};
use std::io::{BufReader, BufWriter, Write};
use std::ops::ControlFlow;
use std::thread;

use clap::Parser;
use indicatif::{ProgressBar, ProgressIterator};
use tic_tac_toe::{CertifyOptions, certify};

const BOOK: &str = "src/engine/book/book.bin";
const CERTIFICATE: &str = "target/15x15x5.txt";
const CHECKPOINT: &str = "target/15x15x5.txt.checkpoint";

#[derive(Parser)]
enum Command {
    /// Prove the empty board, have the checker check that, and cut the book from it
    Write,
    /// Have `best`, with no time to think, play out the book against every kind of defender
    Verify {
        #[arg(long, default_value_t = 11_200)]
        games: u64,
    },
}

fn main() -> Result<(), Box<dyn Error>> {
    match Command::parse() {
        Command::Write => write()?,
        Command::Verify { games } => verify(games),
    }
    Ok(())
}

fn write() -> Result<(), Box<dyn Error>> {
    let threads = thread::available_parallelism()?.get();
    let (options, bar) = (
        CertifyOptions::default().with_threads(threads).with_checkpoint(CHECKPOINT),
        ProgressBar::new(1_000),
    );
    let certificate = certify(&"15x15x5".parse()?, &options, |progress| {
        bar.set_position((progress.done * 1e3) as u64);
        ControlFlow::Continue(())
    })?;
    bar.finish_and_clear();
    let mut out = BufWriter::new(File::create(CERTIFICATE)?);
    write!(out, "{certificate}")?;
    out.flush()?;
    let claim = tictactoe_check::check(BufReader::new(File::open(CERTIFICATE)?))?;
    println!("{CERTIFICATE}: {claim}, checked in {} steps", certificate.steps());

    let (spinner, mut pages) = (ProgressBar::new_spinner(), 0);
    let book = certificate.to_book(|count| {
        pages = count;
        spinner.set_message(format!("{count} pages"));
    });
    let book = book.ok_or("the certificate is not that of the empty board")?;
    fs::write(BOOK, &book)?;
    spinner.finish_and_clear();
    println!("{BOOK}: {pages} pages, {} bytes", book.len());
    Ok(fs::remove_file(CHECKPOINT)?)
}

/// It panics on a game that is not won.
fn verify(games: u64) {
    let trials: Vec<_> = (0..games).progress_count(games).map(trial::play).collect();
    let mut nodes: Vec<u64> = trials.iter().flat_map(|trial| trial.nodes.iter().copied()).collect();
    nodes.sort_unstable();
    let longest = trials.iter().map(|trial| trial.game.ply()).max().unwrap_or(0);
    let [median, rare, most] =
        [0.5, 0.999, 1.0].map(|rank| nodes[((nodes.len() - 1) as f64 * rank) as usize]);
    println!("won all {games} games, the longest in {longest} plies");
    println!("nodes for each of {} moves: median {median}, 99.9% within {rare}, most {most}", nodes.len());
}
