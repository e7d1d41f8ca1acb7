//! Cuts a text into games, which may be in any mix of formats, and reads them one at a time.

use std::iter::FusedIterator;

use super::detection::{format_at, split_line, until_next_game};
use super::error::{RecordError, RecordFault};
use super::move_text::{self, Paragraph, cells_in, is_blank};
use super::record::{Notice, Record, RecordFormat};
use super::text::{cleaned, split_at};
use super::{playok, position, psq, sgf};
use crate::error::Error;
use crate::game::Rules;

/// The size of the largest file that is read: 10 MB.
pub const MAX_RECORD_BYTES: usize = 10_000_000;

/// A picture or an archive has a control character within this many of its start.
const SIGNATURE_LENGTH: usize = 1_024;

/// Reads move text, PlayOK, Piskvork's psq, SGF, positions and links, and tells them apart by content.
///
/// `board` is for games that have no size. Without one they are on 15×15, with [`Notice::AssumedSize`].
/// It fails only if the text has more characters than a file of [`MAX_RECORD_BYTES`] can.
///
/// ```
/// use tic_tac_toe::read_records;
///
/// let mut games = read_records("(;SZ[15]PB[Ada];B[hh];W[hg])(;SZ[15];B[hh];W[hh])", None)?;
/// let first = games.next().unwrap().unwrap();
/// assert_eq!((first.game.position().as_str(), first.x.as_str()), ("15x15x5:h8,h9", "Ada"));
/// let error = games.next().unwrap().unwrap_err();
/// assert_eq!(error.to_string(), r#"game 2, move 2: "W[hh]" is already taken"#);
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
pub fn read_records(text: &str, board: Option<Rules>) -> Result<Records, Error> {
    if text.len() > MAX_RECORD_BYTES && text.chars().nth(MAX_RECORD_BYTES).is_some() {
        return Err(Error::must_be("a record", "at most 10 MB"));
    }
    Ok(Records { text: cleaned(text), read: 0, splitter: Splitter { board, ..Splitter::default() } })
}

/// The games of a text, from [`read_records`]. One that cannot be read does not stop the rest.
#[derive(Debug)]
pub struct Records {
    text: String,
    /// How many of its bytes are done with.
    read: usize,
    splitter: Splitter,
}

type Reading = Result<Record, RecordError>;

impl Iterator for Records {
    type Item = Reading;

    fn next(&mut self) -> Option<Reading> {
        let (reading, rest) = self.splitter.next_game(split_at(&self.text, self.read).1);
        self.read = self.text.len() - rest.len();
        reading
    }
}

impl FusedIterator for Records {}

/// What the games so far say about how to read the next.
#[derive(Debug, Default)]
struct Splitter {
    board: Option<Rules>,
    games: usize,
    last_format: Option<RecordFormat>,
    trees: sgf::Trees,
    /// While more bytes than this are left, each line of move text is a game.
    left_after_list: Option<usize>,
}

impl Splitter {
    /// The next game, and the text after it.
    fn next_game<'a>(&mut self, text: &'a str) -> (Option<Reading>, &'a str) {
        let start = self.skip_remarks(text.trim_start());
        let format = format_at(start).unwrap_or(RecordFormat::Moves);
        let is_binary =
            || text.chars().take(SIGNATURE_LENGTH).any(|it| it.is_control() && !it.is_whitespace());
        if self.games == 0 && format == RecordFormat::Moves && (start.is_empty() || is_binary()) {
            let (line, _) = split_line(text.trim_start());
            return ((!line.is_empty()).then(|| Err(RecordFault::NoGame.at(line))), "");
        }
        if start.is_empty() {
            return (None, "");
        }
        let (written, mut reading) = self.read_first(start, format);
        (self.games, self.last_format) = (self.games + 1, Some(format));
        match &mut reading {
            Ok(record) => {
                (record.number, record.format) = (self.games, format);
                if record.has_undecoded_text() {
                    record.notices.push(Notice::Undecoded);
                }
            }
            Err(error) => error.number = self.games,
        }
        (Some(reading), split_at(start, written.len()).1)
    }

    /// Passes over comments, a title above the first game, and whatever follows the end of an SGF game.
    fn skip_remarks<'a>(&self, mut text: &'a str) -> &'a str {
        while !text.is_empty() && format_at(text).is_none() {
            let (line, rest) = split_line(text);
            let is_remark = match self.last_format {
                None => cells_in(line) == 0,
                Some(format) => format == RecordFormat::Sgf || is_blank(line),
            };
            if !is_remark {
                break;
            }
            text = rest;
        }
        text
    }

    /// The game at the start of `text`, as it is written and as it reads.
    fn read_first<'a>(&mut self, text: &'a str, format: RecordFormat) -> (&'a str, Reading) {
        match format {
            RecordFormat::Position => {
                let (line, _) = split_line(text);
                (line, position::read(line))
            }
            RecordFormat::PlayOk => {
                let game = playok::first_game(text);
                (game, playok::read(game, self.board))
            }
            RecordFormat::Psq => {
                let game = until_next_game(text);
                (game, psq::read(game))
            }
            RecordFormat::Sgf => match self.trees.first_of(text) {
                Ok(tree) => (tree, sgf::read(tree, self.board)),
                Err(unclosed) => (unclosed, Err(RecordFault::CutShort.at(split_line(unclosed).0))),
            },
            RecordFormat::Moves => self.read_move_text(text),
        }
    }

    fn read_move_text<'a>(&mut self, text: &'a str) -> (&'a str, Reading) {
        if self.left_after_list.is_none_or(|left| text.len() <= left) {
            let paragraph = Paragraph::first_of(text);
            if let Some(reading) = paragraph.read_as_one(self.board) {
                return (paragraph.text, reading);
            }
            self.left_after_list = Some(text.len() - paragraph.text.len());
        }
        let (line, _) = split_line(text);
        (line, move_text::read(line, self.board))
    }
}
