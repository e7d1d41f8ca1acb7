//! `--save`: an SGF file to which each round is added.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tic_tac_toe::{Level, Mark, Record, RecordFormat, printable, write_record};

use super::players::Name;
use super::round::Round;
use crate::input::trim;
use crate::look::FirstRow;

/// Enough of a file's start to tell whether it is SGF.
const SNIFFED_BYTES: u64 = 64;

pub struct SaveFile {
    path: PathBuf,
    file: File,
}

impl SaveFile {
    /// Creates the file, or opens it to add to. One that holds anything but SGF is refused, since a game at its
    /// end would spoil it.
    pub fn open(path: &Path) -> io::Result<Self> {
        let open = || {
            let file = File::options().read(true).append(true).create(true).open(path)?;
            let mut start = Vec::new();
            (&file).take(file.metadata()?.len().min(SNIFFED_BYTES)).read_to_end(&mut start)?;
            match trim(&String::from_utf8_lossy(&start)).chars().next() {
                None | Some('(') => Ok(file),
                Some(_) => Err(io::Error::other("the file is not SGF: name a new one")),
            }
        };
        Ok(Self { path: path.into(), file: open().map_err(|error| failure(path, error))? })
    }

    /// `level` is the computer's, if it played.
    pub fn add(&mut self, round: &Round, level: Option<Level>) -> io::Result<()> {
        let mut record = Record::from(&round.contest);
        for (property, mark) in [("PB", Mark::X), ("PW", Mark::O)] {
            let seat = round.contest.seat_of(mark);
            match (level, round.name(seat)) {
                (Some(level), _) if round.is_computer(seat) => {
                    record.set_info(property, &format!("tictactoe ({level})"));
                }
                (_, name @ Name::Numbered(_)) => record.set_info(property, &name.to_string()),
                _ => {}
            }
        }
        record.set_info("DT", &jiff::ZonedDateTime::now().date().to_string());
        record.set_row_one_on_top(round.look.first_row == FirstRow::Top);
        let text = write_record(&record, RecordFormat::Sgf).map_err(|error| failure(&self.path, error))?;
        self.file.write_all((text + "\n").as_bytes()).map_err(|error| failure(&self.path, error))
    }
}

fn failure(path: &Path, cause: impl Display) -> io::Error {
    io::Error::other(format!("cannot save to {}: {cause}", printable(&path.to_string_lossy())))
}
