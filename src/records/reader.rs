//! Cuts a text into games, which may be in any mix of formats, and reads them one at a time.

use std::iter::FusedIterator;

use super::detection::{format_at, skip_lines, split_line};
use super::error::{RecordError, RecordFault};
use super::format::RecordFormat;
use super::move_text::{self, Heading, Line};
use super::notice::Notice;
use super::options::ReadOptions;
use super::record::Record;
use super::source::Source;
use super::text::before;
use super::{playok, position, psq, sgf, undecoded};
use crate::error::Error;

/// The size of the largest file that is read: 10 MB.
pub const MAX_RECORD_BYTES: usize = 10_000_000;

/// A picture or an archive has a control character within this many characters of its start.
const SIGNATURE_LENGTH: usize = 1_024;

/// Reads move text, PlayOK, Piskvork's psq, SGF, positions and links, and tells them apart by content.
///
/// It fails only if the text has more characters than a file of [`MAX_RECORD_BYTES`] can hold.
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
    require_within_limit(text.chars().count())?;
    Ok(Records::new(Source::from_text(text), options.into()))
}

/// Like [`read_records`], for the bytes of a file. It fails only if there are more than [`MAX_RECORD_BYTES`].
///
/// A byte-order mark decides the encoding, or else [`ReadOptions::encoding`]. With neither, an SGF game is in
/// the encoding that its `CA` names, and all else is in UTF-8.
///
/// ```
/// let mut games = tic_tac_toe::read_record_bytes(b"(;CA[latin1]PB[V\xe4in\xf6])", None)?;
/// assert_eq!(games.next().unwrap().unwrap().x(), "Väinö");
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
pub fn read_record_bytes(bytes: &[u8], options: impl Into<ReadOptions>) -> Result<Records, Error> {
    require_within_limit(bytes.len())?;
    let options = options.into();
    Ok(Records::new(Source::from_bytes(bytes, options.encoding.as_ref()), options))
}

fn require_within_limit(size: usize) -> Result<(), Error> {
    if size > MAX_RECORD_BYTES {
        return Err(Error::must_be("a record", &format!("at most {} MB", MAX_RECORD_BYTES / 1_000_000)));
    }
    Ok(())
}

/// The games of a text, from [`read_records`]. One that cannot be read does not stop the rest.
#[derive(Debug)]
pub struct Records {
    source: Source,
    /// How many bytes of the text have been read.
    read: usize,
    games: usize,
    readers: Readers,
}

type Reading = Result<Record, RecordError>;

impl Records {
    fn new(source: Source, options: ReadOptions) -> Self {
        Self { source, read: 0, games: 0, readers: Readers { options, ..Readers::default() } }
    }

    /// The next game, and how many bytes of the text follow it.
    fn next_game(&mut self) -> Option<(Reading, usize)> {
        let whole = &self.source.text;
        let text = whole[self.read..].trim_start();
        let (heading, start) = Heading::split(text);
        let format = format_at(start).unwrap_or(RecordFormat::Moves);
        if self.games == 0 && format == RecordFormat::Moves && is_binary(text) {
            return Some((Err(RecordFault::NotText.at("")), 0));
        }
        if start.is_empty() {
            let is_whole_text = self.games == 0 && !text.is_empty();
            let no_game = || is_whole_text.then(|| RecordFault::NoGame.at(split_line(text).0));
            let error = heading.as_faulty_game(self.games > 0, &self.readers.options).or_else(no_game)?;
            return Some((Err(error), 0));
        }
        let at = whole.len() - start.len();
        let is_undecoded = self.source.failed_encoding(at..at + 1).is_some();
        let (written, reading) = self.readers.read_first(start, format, &heading.title, is_undecoded);
        let reading = reading.map(|mut record| {
            record.notices.extend(heading.notice(record.tree.rules()));
            Record { format, ..record }
        });
        Some((reading, start.len() - written.len()))
    }
}

impl Iterator for Records {
    type Item = Reading;

    fn next(&mut self) -> Option<Reading> {
        let (mut reading, left) = self.next_game()?;
        let range = self.read..self.source.text.len() - left;
        (self.read, self.games) = (range.end, self.games + 1);
        let failed_encoding = (self.source.failed_encoding(range.clone()))
            .filter(|_| undecoded::has_replacement(&self.source.text[range]))
            .map(ToString::to_string);
        match &mut reading {
            Ok(record) => {
                record.number = self.games;
                if let Some(encoding) = failed_encoding
                    && undecoded::mark(&mut record.tree, &encoding)
                {
                    record.notices.push(Notice::Undecoded { encoding });
                }
            }
            Err(error) => (error.number, error.encoding) = (self.games, failed_encoding),
        }
        Some(reading)
    }
}

impl FusedIterator for Records {}

fn is_binary(text: &str) -> bool {
    text.chars().take(SIGNATURE_LENGTH).any(|character| character.is_control() && !character.is_whitespace())
}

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
