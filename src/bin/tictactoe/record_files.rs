//! What `convert` and `review` share: the games of a file, with its notices and errors on standard error.

use std::collections::HashSet;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;
use std::str::FromStr;

use clap::value_parser;
use tic_tac_toe::{
    Encoding, MAX_RECORD_BYTES, Notice, ReadOptions, Record, RecordError, RecordFault, Records, Rules,
    Variant, printable, read_record_bytes,
};

use crate::trimmed::Trimmed;

/// The name of a file that stands for standard input.
pub const STANDARD_INPUT: &str = "-";

const NAME_ENCODING: &str = "name the encoding with --encoding, such as latin1";

#[derive(clap::Args)]
pub struct RecordFiles {
    /// The board of games that give no size or no rule, such as 19x19, or 15x15x5e for exactly five [default: 15x15x5]
    #[arg(long, value_name = "ROWSxCOLUMNSxK", value_parser = Trimmed(Rules::from_str))]
    board: Option<Rules>,
    /// The rule of games that name no rule, or one that is not supported: freestyle, exact, renju, caro or
    /// exact-caro
    #[arg(long, value_name = "RULE", value_parser = Trimmed(Variant::from_str))]
    rule: Option<Variant>,
    /// Take only this game of each file, counted from 1
    #[arg(long, value_name = "NUMBER", value_parser = Trimmed(value_parser!(u32).range(1..)))]
    game: Option<u32>,
    /// The encoding of files with no byte-order mark, such as latin1 or gbk [default: SGF's CA, or else utf-8]
    #[arg(long, value_name = "LABEL", value_parser = Trimmed(Encoding::from_str))]
    encoding: Option<Encoding>,
}

/// Why a file gives no games at all.
#[derive(Debug, thiserror::Error)]
enum Unread {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Refused(#[from] tic_tac_toe::Error),
    #[error("the file is empty")]
    Empty,
    #[error("the file has no game {0}")]
    NoSuchGame(u32),
}

impl RecordFiles {
    /// Hands over each game that can be read, and tells of the others. The answer is whether all were read whole, and
    /// `take` could use them all.
    pub fn for_each_game(
        &self,
        path: &Path,
        mut take: impl FnMut(&Record, &mut Messages) -> io::Result<bool>,
    ) -> io::Result<bool> {
        let mut messages = Messages { path, said: HashSet::new() };
        let games = match self.open(path) {
            Ok(games) => games,
            Err(unread) => return messages.error(unread).map(|()| false),
        };
        let mut is_whole = true;
        for game in games {
            is_whole &= match game {
                Ok(record) => {
                    messages.notices_of(&record)?;
                    take(&record, &mut messages)? && !record.notices.iter().any(Notice::loses_moves)
                }
                Err(error) => messages.refusal(&error).map(|()| false)?,
            };
        }
        Ok(is_whole)
    }

    /// The games that are wanted, of which there is at least one.
    fn open(&self, path: &Path) -> Result<impl Iterator<Item = Result<Record, RecordError>>, Unread> {
        let (skipped, taken) = self.game.map_or((0, usize::MAX), |number| (number as usize - 1, 1));
        let mut games = self.read(path)?.skip(skipped).take(taken).peekable();
        match games.peek() {
            Some(_) => Ok(games),
            None => Err(self.game.map_or(Unread::Empty, Unread::NoSuchGame)),
        }
    }

    fn read(&self, path: &Path) -> Result<Records, Unread> {
        let source: Box<dyn Read> = if path == Path::new(STANDARD_INPUT) {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        let mut bytes = Vec::new();
        // One byte past the limit is enough to have the file refused.
        source.take(MAX_RECORD_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        let mut options = ReadOptions::from(self.board);
        (options.rule, options.encoding) = (self.rule, self.encoding.clone());
        Ok(read_record_bytes(&bytes, options)?)
    }
}

/// What to call a file on a terminal.
pub fn file_name(path: &Path) -> String {
    match path.to_string_lossy() {
        name if name == STANDARD_INPUT => "standard input".into(),
        name => printable(&name),
    }
}

/// A written record, ready for standard output. A file keeps a comment's bidirectional controls, but they could
/// scramble a terminal.
pub fn for_output(record: String) -> String {
    if io::stdout().is_terminal() { Vec::from_iter(record.lines().map(printable)).join("\n") } else { record }
}

/// Tells of one file on standard error.
pub struct Messages<'a> {
    path: &'a Path,
    said: HashSet<String>,
}

impl Messages<'_> {
    pub fn error(&self, error: impl Display) -> io::Result<()> {
        self.say("error", error)
    }

    /// For what would otherwise be said of each of hundreds of games.
    pub fn notice_once(&mut self, notice: String) -> io::Result<()> {
        if self.said.insert(notice.clone()) { self.say("notice", notice) } else { Ok(()) }
    }

    fn refusal(&self, error: &RecordError) -> io::Result<()> {
        if error.encoding.is_some() || error.fault == RecordFault::NotText {
            self.error(format_args!("{error}; {NAME_ENCODING}"))
        } else {
            self.error(error)
        }
    }

    fn notices_of(&mut self, record: &Record) -> io::Result<()> {
        record.notices.iter().try_for_each(|notice| match notice {
            Notice::AssumedSize => self.notice_once(format!("{notice}; --board chooses another")),
            Notice::AssumedRule => self.notice_once(format!("{notice}; --rule or --board chooses another")),
            Notice::OtherRule { .. } => self.notice_once(format!("{notice}; --rule chooses one to judge by")),
            Notice::Undecoded { .. } => self.notice_once(format!("{notice}; {NAME_ENCODING}")),
            _ => self.say("notice", format_args!("game {}: {notice}", record.number)),
        })
    }

    fn say(&self, kind: &str, message: impl Display) -> io::Result<()> {
        let name = file_name(self.path);
        // Standard error has no buffer, so a line is put together first.
        io::stderr().write_all(format!("{kind}: {name}: {message}\n").as_bytes())
    }
}
