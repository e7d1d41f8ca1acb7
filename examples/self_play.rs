//! The engine's part in training the network. `training/train.py` runs it.

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use clap::Parser;
use tic_tac_toe::training::{Encoder, Sample, Weights, mean_losses, play};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(Parser)]
enum Command {
    /// Prints the samples of the games from so many openings, a sample to a line.
    Play { weights: PathBuf, nodes: u64, first_seed: u64, openings: u64 },
    /// Writes the trainer's two tables for some files of samples.
    Encode { positions: PathBuf, cells: PathBuf, samples: Vec<PathBuf> },
    /// Prints a network's mean losses on a file of samples: that of the value, and that of the policy.
    Losses { weights: PathBuf, samples: PathBuf },
}

fn read_weights(path: &Path) -> Result<Box<Weights>> {
    let refusal = || format!("{} is not a network of this version", path.display()).into();
    Weights::read(&fs::read(path)?).ok_or_else(refusal)
}

fn read_samples(path: &Path) -> Result<Vec<Sample>> {
    let refusal = |line| format!("{} has a line that is no sample: {line}", path.display()).into();
    fs::read_to_string(path)?.lines().map(|line| Sample::parse(line).ok_or_else(|| refusal(line))).collect()
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Play { weights, nodes, first_seed, openings } => {
            let (weights, mut output) = (read_weights(&weights)?, BufWriter::new(io::stdout().lock()));
            for sample in (first_seed..first_seed + openings).flat_map(|seed| play(&weights, nodes, seed)) {
                writeln!(output, "{sample}")?;
            }
            output.flush()?;
        }
        Command::Encode { positions, cells, samples } => {
            let (mut positions, mut cells) = (File::create(positions)?, File::create(cells)?);
            for path in samples {
                let mut encoder = Encoder::default();
                read_samples(&path)?.iter().for_each(|sample| encoder.add(sample));
                positions.write_all(bytemuck::cast_slice(&encoder.positions))?;
                cells.write_all(bytemuck::cast_slice(&encoder.cells))?;
            }
        }
        Command::Losses { weights, samples } => {
            let [value, policy] = mean_losses(&*read_weights(&weights)?, &read_samples(&samples)?);
            println!("{value} {policy}");
        }
    }
    Ok(())
}
