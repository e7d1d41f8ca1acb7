//! `tictactoe prove`: writes the certificate of a position.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use clap::builder::TypedValueParser;
use clap::value_parser;
use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};
use tic_tac_toe::{Certificate, CertificateFault, CertifyOptions, Error, Match, certify, printable};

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
    /// The file to write. Until it is whole, the work is saved in FILE.checkpoint, and the same command goes on from there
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
    if options.out.is_dir() {
        return Err(cannot_write(&options.out, io::ErrorKind::IsADirectory.into()));
    }
    let checkpoint = options.out.with_added_extension("checkpoint");
    let asked = CertifyOptions::default()
        .with_time(options.time.map_or(Duration::MAX, Duration::from_millis))
        .with_threads(
            options.threads.unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from)),
        )
        .with_checkpoint(&checkpoint);
    let bar = progress_bar();
    let made = certify(contest.game(), &asked, |progress| {
        bar.set_position((progress.done * WHOLE as f64) as u64);
        bar.set_message(HumanCount(progress.steps).to_string());
        ControlFlow::Continue(())
    });
    let certificate = match made {
        Ok(certificate) => certificate,
        Err(error @ Error::NoCertificate(CertificateFault::OutOfTime)) => {
            return Err(io::Error::other(format!("{error}. The same command goes on from here")));
        }
        Err(error @ Error::NoCertificate(_)) => {
            return fs::remove_file(checkpoint).and(Err(io::Error::other(error)));
        }
        Err(error) => return Err(io::Error::other(error)),
    };
    save(&certificate, &options.out).map_err(|error| cannot_write(&options.out, error))?;
    fs::remove_file(checkpoint)?;
    drop(bar);
    writeln!(stdout(), "{}  (steps {})", certificate.claim(), certificate.steps())
}

/// It goes to standard error, and only if that is a terminal. It clears itself when it is dropped.
fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent_precise}%  {msg} steps  {elapsed_precise}");
    ProgressBar::new(WHOLE)
        .with_style(style.expect("the template is sound"))
        .with_finish(ProgressFinish::AndClear)
}

/// The file gets its name only once it is whole.
fn save(certificate: &Certificate, path: &Path) -> io::Result<()> {
    let partial = path.with_added_extension("partial");
    let mut out = BufWriter::new(File::create(&partial)?);
    let saved =
        write!(out, "{certificate}").and_then(|()| out.flush()).and_then(|()| fs::rename(&partial, path));
    saved.inspect_err(|_| _ = fs::remove_file(&partial))
}

fn cannot_write(path: &Path, cause: io::Error) -> io::Error {
    io::Error::other(format!("cannot write {}: {cause}", printable(&path.to_string_lossy())))
}
