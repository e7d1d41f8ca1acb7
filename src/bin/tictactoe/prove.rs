//! `tictactoe prove`: writes the certificate of a position.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf, is_separator};
use std::thread;
use std::time::Duration;

use clap::builder::TypedValueParser;
use clap::value_parser;
use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};
use tic_tac_toe::{Certificate, CertificateFault, CertifyOptions, Error, Game, Match, certify, printable};

use crate::input::trim;
use crate::output::stdout;
use crate::threads;
use crate::trimmed::Trimmed;

/// The length of the progress bar, in its own units.
const WHOLE: u64 = 10_000;

#[derive(clap::Args)]
pub struct Options {
    /// A position such as 5x5x4 or 3x3x3:b2,b1
    position: OsString,
    /// The file to write, or - for standard output. Until it is whole, the work is saved in FILE.checkpoint, and the same command goes on from there
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Give up after so many milliseconds [default: no limit]
    #[arg(long, value_name = "MS", allow_negative_numbers = true)]
    #[arg(value_parser = Trimmed(value_parser!(i64).range(0..)).map(i64::unsigned_abs))]
    time: Option<u64>,
    /// How many threads to work with, from 1 to 64 [default: one for each core]
    #[arg(long, value_name = "COUNT", allow_negative_numbers = true, value_parser = threads::count())]
    threads: Option<usize>,
}

pub fn run(options: &Options) -> io::Result<()> {
    let contest: Match = trim(&options.position.to_string_lossy()).parse().map_err(io::Error::other)?;
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    let asked = CertifyOptions::default()
        .with_time(options.time.map_or(Duration::MAX, Duration::from_millis))
        .with_threads(options.threads.unwrap_or_else(cores));
    if options.out == Path::new("-") {
        return write(&certify_with_bar(contest.game(), &asked).map_err(io::Error::other)?, io::stdout());
    }
    let path = regular_file(&options.out).map_err(|error| cannot_write(&options.out, error))?;
    let checkpoint = path.with_added_extension("checkpoint");
    let certificate = certify_with_bar(contest.game(), &asked.with_checkpoint(&checkpoint)).map_err(
        |error| match error {
            Error::NoCertificate(CertificateFault::OutOfTime) => io::Error::other(format!(
                "{error}. Each search that finished is saved: run it again, with more time, to go on"
            )),
            // A run that goes on from the checkpoint leaves out the steps that came to nothing, so it may fit.
            Error::NoCertificate(CertificateFault::TooLarge) | Error::Checkpoint(_) => {
                io::Error::other(error)
            }
            _ => {
                _ = fs::remove_file(&checkpoint);
                io::Error::other(error)
            }
        },
    )?;
    save(&certificate, &path).map_err(|error| cannot_write(&options.out, error))?;
    fs::remove_file(checkpoint)?;
    writeln!(stdout(), "{}  (steps {})", certificate.claim(), certificate.steps())
}

/// The progress bar goes to standard error, and only if that is a terminal.
fn certify_with_bar(game: &Game, options: &CertifyOptions) -> Result<Certificate, Error> {
    let style = ProgressStyle::with_template("{wide_bar} {percent_precise}%  {msg} steps  {elapsed_precise}");
    let bar = ProgressBar::new(WHOLE)
        .with_style(style.expect("the template is sound"))
        .with_finish(ProgressFinish::AndClear);
    certify(game, options, |progress| {
        bar.set_position((progress.done * WHOLE as f64) as u64);
        bar.set_message(HumanCount(progress.steps).to_string());
        ControlFlow::Continue(())
    })
}

/// Where a path leads, if that is a regular file or a new one. Anything else would be replaced, and not written to.
fn regular_file(path: &Path) -> io::Result<PathBuf> {
    if path.is_file() {
        if path.is_symlink() { path.canonicalize() } else { Ok(path.into()) }
    } else if path.symlink_metadata().is_ok() || path.to_string_lossy().ends_with(is_separator) {
        Err(io::Error::other("it is not a regular file. For standard output, write --out -"))
    } else {
        Ok(path.into())
    }
}

/// The file gets its name only once it is whole.
fn save(certificate: &Certificate, path: &Path) -> io::Result<()> {
    let partial = path.with_added_extension("partial");
    let saved = write(certificate, File::create(&partial)?).and_then(|()| fs::rename(&partial, path));
    saved.inspect_err(|_| _ = fs::remove_file(&partial))
}

fn write(certificate: &Certificate, out: impl Write) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    write!(out, "{certificate}")?;
    out.flush()
}

fn cannot_write(path: &Path, cause: io::Error) -> io::Error {
    io::Error::other(format!("cannot write {}: {cause}", printable(&path.to_string_lossy())))
}
