//! The file from which a certificate that was cut short goes on.
//!
//! It has a line that names the position. Once the value to prove is known, a letter for that follows, and then the journal.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::Mutex;

use crate::engine::{Journal, Value};
use crate::error::Error;
use crate::printable::printable;

const LETTERS: [(Value, u8); 3] = [(Value::Win, b'w'), (Value::Draw, b'd'), (Value::Lose, b'l')];

/// The default keeps nothing.
#[derive(Default)]
pub struct Checkpoint<'a> {
    file: Option<(&'a Path, File)>,
    /// The value that an earlier run set out to prove.
    pub value: Option<Value>,
    pub journal: Mutex<Journal>,
}

impl<'a> Checkpoint<'a> {
    pub fn open(path: &'a Path, position: &str) -> Result<Self, Error> {
        Self::read(path, position).map_err(|error| failure(path, &error))
    }

    fn read(path: &'a Path, position: &str) -> io::Result<Self> {
        let header = format!("tictactoe checkpoint 1 {position}\n");
        let foreign =
            || io::Error::other("it is not a checkpoint of this position. Delete it, or choose another file");
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        let (mut start, mut rest) = (Vec::new(), Vec::new());
        (&file).take(header.len() as u64).read_to_end(&mut start)?;
        file.write_all(header.as_bytes().strip_prefix(&start[..]).ok_or_else(foreign)?)?;
        file.read_to_end(&mut rest)?;
        let value =
            rest.first().map(|first| LETTERS.iter().find(|(_, letter)| letter == first).ok_or_else(foreign));
        let value = value.transpose()?.map(|&(value, _)| value);
        let journal = Journal::new(rest.get(1..).unwrap_or_default(), Box::new(file.try_clone()?)).into();
        Ok(Self { file: Some((path, file)), value, journal })
    }

    /// It must come before anything is put in the journal.
    pub fn save_value(&self, value: Value) -> Result<(), Error> {
        let letter = LETTERS.iter().find(|&&(named, _)| named == value).filter(|_| self.value.is_none());
        self.with_file(|mut file| letter.map_or(Ok(()), |&(_, letter)| file.write_all(&[letter])))
    }

    pub fn save_journal(&self) -> Result<(), Error> {
        self.with_file(|_| self.journal.lock().expect("no thread has panicked").flush())
    }

    fn with_file(&self, write: impl FnOnce(&File) -> io::Result<()>) -> Result<(), Error> {
        self.file.as_ref().map_or(Ok(()), |(path, file)| write(file).map_err(|error| failure(path, &error)))
    }
}

fn failure(path: &Path, cause: &io::Error) -> Error {
    Error::Checkpoint(format!("cannot save the work in {}: {cause}", printable(&path.to_string_lossy())))
}
