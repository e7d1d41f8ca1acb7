//! Move text: `h8i9j10`, or spaced, or numbered, with comments and variations as in chess's PGN. It has no size,
//! no rule, and no mark for the end of a game.

mod heading;
mod line;
mod paragraph;
mod playing;
mod separator;
mod tokens;

pub(super) use heading::Heading;
pub(super) use line::Line;
pub(super) use paragraph::Paragraph;
pub(super) use playing::play;
pub use separator::MoveTextSeparator;
pub(super) use tokens::{Token, Tokens};

use super::draft::Draft;
use super::error::RecordError;
use super::info;
use super::notice::Notice;
use super::options::ReadOptions;
use super::record::Record;
use super::rule::Stated;
use crate::game::{Game, Move};

/// Reads the games of move text in one file.
#[derive(Debug, Default)]
pub(super) struct Reader {
    /// Set once a paragraph has turned out to be a list with a game to a line: how many bytes follow the list.
    /// Trying the rest of the list as one game, at each line, would take quadratic time.
    left_after_list: Option<usize>,
}

impl Reader {
    /// The text of the game at the start of `text`, and what it reads as.
    pub(super) fn read_first<'a>(
        &mut self,
        text: &'a str,
        title: &str,
        options: &ReadOptions,
    ) -> (&'a str, Result<Record, RecordError>) {
        if self.left_after_list.is_none_or(|left| text.len() <= left) {
            let paragraph = Paragraph::first_of(text);
            match read(paragraph.text, title, options) {
                Ok(mut record) => {
                    record.notices.extend(paragraph.is_ambiguous.then_some(Notice::JoinedLines));
                    let may_go_on = paragraph.next_line.is_some_and(|line| continues(record.game(), line));
                    record.notices.extend(may_go_on.then_some(Notice::SplitLines));
                    return (paragraph.text, Ok(record));
                }
                // Separate games nearly always share a cell, so lines that clash are taken as a game each.
                Err(_) if paragraph.may_be_list => {
                    self.left_after_list = Some(text.len() - paragraph.text.len())
                }
                Err(error) => return (paragraph.text, Err(error)),
            }
        }
        let line = Line::first_of(text).text;
        (line, read(line, title, options))
    }
}

fn read(text: &str, title: &str, options: &ReadOptions) -> Result<Record, RecordError> {
    let mut draft = Draft::new(Stated { title, ..Stated::default() }.settle(options)?);
    draft.set_info(info::TITLE, title);
    play_with_result(draft, text)
}

/// Plays the moves, and keeps the result that follows them.
pub(super) fn play_with_result(mut draft: Draft, text: &str) -> Result<Record, RecordError> {
    if let Some(result) = play(&mut draft, text)? {
        draft.set_info(info::RESULT, &result.text);
    }
    Ok(draft.finish())
}

/// Whether the cells of a line would be legal as the game's next moves.
fn continues(mut game: Game, line: &str) -> bool {
    Tokens::new(line).all(|token| match token {
        Token::Cell(name) => tokens::cell_named(game.rules(), name).and_then(|cell| game.play(cell)).is_ok(),
        _ => true,
    })
}

/// The moves with nothing between them, as gomoku programs take them. A pass needs spaces around it.
pub(super) fn write(game: &Game) -> String {
    let names: Vec<_> = game.history().iter().map(|&played| game.rules().move_name(played)).collect();
    names.join(if game.history().contains(&Move::Pass) { " " } else { "" })
}
