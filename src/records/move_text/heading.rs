//! The lines above a game that are not part of it.

use super::line::Line;
use super::tokens::{Token, Tokens, cell_named};
use crate::error::excerpt;
use crate::game::Rules;
use crate::records::detection::format_at;
use crate::records::error::RecordError;
use crate::records::notice::Notice;
use crate::records::options::ReadOptions;
use crate::records::text::before;

pub(in crate::records) struct Heading<'a> {
    text: &'a str,
    /// Its lines of words, joined.
    pub(in crate::records) title: String,
    /// The first of those lines that also names a cell.
    doubtful: Option<&'a str>,
}

impl<'a> Heading<'a> {
    /// The heading at the start of `text`, which may be empty, and the text from the next game on.
    pub(in crate::records) fn split(text: &'a str) -> (Self, &'a str) {
        let (mut rest, mut titles, mut doubtful) = (text, Vec::new(), None);
        while !rest.is_empty() && format_at(rest).is_none() {
            let line = Line::first_of(rest);
            if line.is_title() {
                titles.push(line.text.trim());
                doubtful = doubtful.or((line.moves > 0).then_some(line.text.trim()));
            } else if line.moves > 0 || (line.has_comment && Line::first_of(line.rest).is_move_text()) {
                break;
            } else if line.has_comment {
                titles.push(line.text.trim());
            }
            rest = line.rest;
        }
        (Self { text: before(text, rest), title: titles.join(", "), doubtful }, rest)
    }

    /// A notice if the heading names a cell of the board, since it may then be a line of mistyped moves.
    pub(in crate::records) fn notice(&self, rules: Rules) -> Option<Notice> {
        let is_on_board = |token| matches!(token, Token::Cell(name) if cell_named(rules, name).is_ok());
        let line = self.doubtful.filter(|_| Tokens::new(&self.title).any(is_on_board))?;
        Some(Notice::Title { text: excerpt(line) })
    }

    /// Words that no game follows are a game that cannot be read, if they name a cell or follow another game.
    pub(in crate::records) fn as_faulty_game(
        &self,
        follows_game: bool,
        options: &ReadOptions,
    ) -> Option<RecordError> {
        let moves = self.doubtful.or(follows_game.then_some(self.text))?;
        super::read(moves, "", options).err()
    }
}
