//! Cuts a text into games, which may be in any mix of formats, and reads them one at a time.

use std::iter::FusedIterator;

use super::detection::{format_at, skip_lines, split_line};
use super::error::{RecordError, RecordFault};
use super::move_text::{self, LineSummary, Paragraph};
use super::record::{Notice, Record, RecordFormat};
use super::text::{before, cleaned, split_at};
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
    trees: sgf::Trees,
    /// Set once a paragraph of move text has turned out to be a list, with a game to a line: how many bytes
    /// follow it. Trying the rest of the list as one game, at each line, would take quadratic time.
    left_after_list: Option<usize>,
}

impl Splitter {
    /// The next game, and the text after it.
    fn next_game<'a>(&mut self, text: &'a str) -> (Option<Reading>, &'a str) {
        // Above the first game, any line with no cell in it is a title.
        let is_remark = &mut |line: &str| {
            let line = LineSummary::of(line);
            line.is_blank || (self.games == 0 && line.cells == 0)
        };
        let start = skip_lines(text.trim_start(), is_remark);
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
        self.games += 1;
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
                let game = psq::first_game(text);
                (game, psq::read(game))
            }
            RecordFormat::Sgf => self.read_sgf(text),
            RecordFormat::Moves => self.read_move_text(text),
        }
    }

    fn read_sgf<'a>(&mut self, text: &'a str) -> (&'a str, Reading) {
        match self.trees.first_of(text) {
            Ok(tree) => {
                // Any text may follow the end of a tree.
                let next_game = skip_lines(split_at(text, tree.len()).1, &mut |line| {
                    !LineSummary::of(line).is_move_text()
                });
                let game = before(text, next_game);
                (game, sgf::read(game, self.board))
            }
            Err(unclosed) => (unclosed, Err(RecordFault::CutShort.at(split_line(unclosed).0))),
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
