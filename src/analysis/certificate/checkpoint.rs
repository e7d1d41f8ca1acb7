//! The file from which a certificate that was cut short goes on: a line that names the position, and the journal.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::Mutex;

use crate::engine::Journal;
use crate::error::Error;
use crate::printable::printable;

pub struct Checkpoint<'a> {
    path: &'a Path,
    pub journal: Mutex<Journal>,
}

impl<'a> Checkpoint<'a> {
    /// With no path, it keeps nothing.
    pub fn open(path: Option<&'a Path>, position: &str) -> Result<Self, Error> {
        let Some(path) = path else { return Ok(Self { path: Path::new(""), journal: Mutex::default() }) };
        let journal = read_journal(path, position).map_err(|error| failure(path, error))?;
        Ok(Self { path, journal: journal.into() })
    }

    pub fn save(&self) -> Result<(), Error> {
        self.journal
            .lock()
            .expect("no thread has panicked")
            .flush()
            .map_err(|error| failure(self.path, error))
    }
}

fn read_journal(path: &Path, position: &str) -> io::Result<Journal> {
    let header = format!("tictactoe checkpoint 1 {position}\n");
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    let (mut start, mut records) = (Vec::new(), Vec::new());
    (&file).take(header.len() as u64).read_to_end(&mut start)?;
    let missing = header.as_bytes().strip_prefix(&start[..]);
    file.write_all(missing.ok_or_else(|| io::Error::other("it is not a checkpoint of this position"))?)?;
    file.read_to_end(&mut records)?;
    Ok(Journal::new(&records, Box::new(file)))
}

fn failure(path: &Path, cause: impl Display) -> Error {
    Error::Checkpoint(format!("cannot save the work in {}: {cause}", printable(&path.to_string_lossy())))
}
