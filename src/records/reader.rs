//! Cuts a text into games, which may be in any mix of formats, and reads them one at a time.

use std::iter::FusedIterator;
use std::ops::Range;

use super::detection::{format_at, skip_lines, split_line};
use super::error::{RecordError, RecordFault};
use super::format::RecordFormat;
use super::move_text::{self, Heading, Line};
use super::options::ReadOptions;
use super::record::Record;
use super::source::Source;
use super::text::before;
use super::{playok, position, psq, renlib, rif, screening, sgf, undecoded};
use crate::error::Error;

/// Reads move text, PlayOK, Piskvork's psq, SGF, RenjuNet's RIF, positions and links, and tells
/// them apart by content.
///
/// It fails only if the text has more characters than a file of [`MAX_RECORD_BYTES`](crate::MAX_RECORD_BYTES)
/// can hold.
///
/// ```
/// use tic_tac_toe::read_records;
///
/// let mut games = read_records("(;SZ[15]PB[Ada];B[hh];W[hg])(;SZ[15];B[hh];W[hh])", None)?;
/// let first = games.next().unwrap().unwrap();
/// assert_eq!([first.game().position(), first.x()], ["15x15x5:h8,h9", "Ada"]);
/// let error = games.next().unwrap().unwrap_err();
/// assert_eq!(error.to_string(), r#"game 2, move 2: "W[hh]" is already taken"#);
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
pub fn read_records(text: &str, options: impl Into<ReadOptions>) -> Result<Records, Error> {
    screening::require_within_limit(text.chars().count(), text.as_bytes())?;
    Ok(Records::new(Source::from_text(text), options.into()))
}

/// Like [`read_records`], for the bytes of a file, which may also be a RenLib library. It fails only if there are
/// more than [`MAX_RECORD_BYTES`](crate::MAX_RECORD_BYTES).
///
/// A byte-order mark decides the encoding, or else [`ReadOptions::encoding`]. With neither, XML is in the
/// encoding that it declares, an SGF game in the one that its `CA` names, and all else in UTF-8.
///
/// ```
/// let mut games = tic_tac_toe::read_record_bytes(b"(;CA[latin1]PB[V\xe4in\xf6])", None)?;
/// assert_eq!(games.next().unwrap().unwrap().x(), "Väinö");
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
pub fn read_record_bytes(bytes: &[u8], options: impl Into<ReadOptions>) -> Result<Records, Error> {
    screening::require_within_limit(bytes.len(), bytes)?;
    let options = options.into();
    let binary = if renlib::is_library(bytes) {
        renlib::read(bytes, &options).map(|record| Record { format: RecordFormat::RenLib, ..record })
    } else if screening::has_foreign_signature(bytes) {
        Err(RecordFault::NotText.at(""))
    } else {
        return Ok(Records::new(Source::from_bytes(bytes, options.encoding.as_ref()), options));
    };
    Ok(Records { binary: Some(binary), ..Records::new(Source::default(), options) })
}

/// The games of a text, from [`read_records`]. One that cannot be read does not stop the rest.
#[derive(Debug)]
pub struct Records {
    source: Source,
    /// How many bytes of the text have been read.
    read: usize,
    games: usize,
    readers: Readers,
    /// What a file that has no text reads as.
    binary: Option<Reading>,
    database: Option<OpenDatabase>,
}

/// A `.rif` whose games are being read. They share its tables, so they cannot be cut apart like other games.
#[derive(Debug)]
struct OpenDatabase {
    games: rif::Database,
    start: usize,
    failed_encoding: Option<String>,
}

enum Found {
    Game(Reading),
    /// With the offset at which it starts.
    Database(rif::Database, usize),
}

type Reading = Result<Record, RecordError>;

impl Records {
    fn new(source: Source, options: ReadOptions) -> Self {
        let readers = Readers { options, ..Readers::default() };
        Self { source, read: 0, games: 0, readers, binary: None, database: None }
    }

    /// The next game, and the encoding that was used if the game's bytes are not all valid in it.
    fn next_reading(&mut self) -> Option<(Reading, Option<String>)> {
        if let Some(reading) = self.binary.take() {
            return Some((reading, None));
        }
        if let Some(found) = self.next_in_database() {
            return Some(found);
        }
        let (found, left) = self.next_in_text()?;
        let range = self.read..self.source.text.len() - left;
        self.read = range.end;
        let failed_encoding = self.failed_encoding(range);
        match found {
            Found::Game(reading) => Some((reading, failed_encoding)),
            Found::Database(games, start) => {
                self.database = Some(OpenDatabase { games, start, failed_encoding });
                self.next_in_database()
            }
        }
    }

    fn next_in_database(&mut self) -> Option<(Reading, Option<String>)> {
        let OpenDatabase { games, start, failed_encoding } = self.database.as_mut()?;
        let reading = games.next_game(&self.source.text[*start..], &self.readers.options)?;
        // The damage may be in any other game, so it is a likely cause only where it shows.
        let may_show = reading.as_ref().err().is_none_or(|error| undecoded::has_replacement(&error.text));
        let reading = reading.map(|record| Record { format: RecordFormat::Rif, ..record });
        Some((reading, failed_encoding.clone().filter(|_| may_show)))
    }

    fn failed_encoding(&self, range: Range<usize>) -> Option<String> {
        let encoding = self.source.failed_encoding(range.clone())?;
        undecoded::has_replacement(&self.source.text[range]).then(|| encoding.to_string())
    }

    /// What comes next in the text, and how many bytes follow it.
    fn next_in_text(&mut self) -> Option<(Found, usize)> {
        let whole = &self.source.text;
        let text = whole[self.read..].trim_start();
        let (heading, start) = Heading::split(text);
        let format = format_at(start).unwrap_or(RecordFormat::Moves);
        if self.games == 0 && screening::is_binary(text, format) {
            return Some((Found::Game(Err(RecordFault::NotText.at(""))), 0));
        }
        if start.is_empty() {
            let is_whole_text = self.games == 0 && !text.is_empty();
            let no_game = || is_whole_text.then(|| RecordFault::NoGame.at(split_line(text).0));
            let error = heading.as_faulty_game(self.games > 0, &self.readers.options).or_else(no_game)?;
            return Some((Found::Game(Err(error)), 0));
        }
        let at = whole.len() - start.len();
        if format == RecordFormat::Rif {
            let (games, length) = rif::Database::index(start);
            return Some((Found::Database(games, at), start.len() - length));
        }
        let is_undecoded = self.source.failed_encoding(at..at + 1).is_some();
        let (written, reading) = self.readers.read_first(start, format, &heading.title, is_undecoded);
        let reading = reading.map(|mut record| {
            record.notices.extend(heading.notice(record.tree.rules()));
            Record { format, ..record }
        });
        Some((Found::Game(reading), start.len() - written.len()))
    }
}

impl Iterator for Records {
    type Item = Reading;

    fn next(&mut self) -> Option<Reading> {
        let (mut reading, failed_encoding) = self.next_reading()?;
        self.games += 1;
        match &mut reading {
            Ok(record) => {
                record.number = self.games;
                if let Some(encoding) = failed_encoding {
                    undecoded::report(record, encoding);
                }
            }
            Err(error) => (error.number, error.encoding) = (self.games, failed_encoding),
        }
        Some(reading)
    }
}

impl FusedIterator for Records {}

/// The formats' readers, with what each must remember from one game to the next.
#[derive(Debug, Default)]
struct Readers {
    options: ReadOptions,
    sgf: sgf::Collection,
    move_text: move_text::Reader,
}

impl Readers {
    /// The text of the game at the start of `text`, and what it reads as.
    fn read_first<'a>(
        &mut self,
        text: &'a str,
        format: RecordFormat,
        title: &str,
        is_undecoded: bool,
    ) -> (&'a str, Reading) {
        match format {
            RecordFormat::Moves => self.move_text.read_first(text, title, &self.options),
            RecordFormat::Position => position::read_first(text, title, &self.options),
            RecordFormat::PlayOk => {
                let game = playok::first_game(text);
                (game, playok::read(game, &self.options))
            }
            RecordFormat::Psq => {
                let game = psq::first_game(text);
                (game, psq::read(game, &self.options))
            }
            RecordFormat::RenLib | RecordFormat::Rif => unreachable!("their games are not cut from the text"),
            RecordFormat::Sgf => {
                let game = self.sgf.first_game(text, is_undecoded);
                // Any text may follow the end of a tree.
                let after_tree = &text[game.text.len()..];
                let next_game = skip_lines(after_tree, |line| !Line::first_of(line).is_move_text());
                (before(text, next_game), self.sgf.read(&game, before(after_tree, next_game), &self.options))
            }
        }
    }
}
