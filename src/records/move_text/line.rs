//! What one line of move text shows, before any of its moves is played.

use super::tokens::{Token, Tokens, has_game_label, is_prose, plain, split_comment};
use crate::records::detection::split_line;
use crate::records::text::before;

/// A line. If a comment in braces runs on to later lines, so does the line.
#[derive(Clone, Copy, Default)]
pub(in crate::records) struct Line<'a> {
    pub(in crate::records) text: &'a str,
    /// The text after the line, from its next visible character.
    pub(in crate::records) rest: &'a str,
    /// How many cells and passes it has.
    pub(in crate::records) moves: usize,
    /// It has only punctuation, a `#` remark, or the fence of a Markdown code block.
    pub(in crate::records) is_blank: bool,
    pub(in crate::records) has_blank_line_after: bool,
    pub(in crate::records) starts_numbering: bool,
    pub(super) starts_with_bracket: bool,
    pub(super) ends_in_result: bool,
    pub(super) has_comment: bool,
    pub(super) unknown_words: usize,
    prose_words: usize,
}

impl<'a> Line<'a> {
    /// The line at the start of a text.
    pub(in crate::records) fn first_of(whole: &'a str) -> Self {
        let (text, rest) = split_after_comments(whole);
        let has_blank_line_after = before(whole, rest)[text.len()..].matches('\n').count() > 1;
        let mut line = Self { text, rest, has_blank_line_after, is_blank: true, ..Self::default() };
        if text.starts_with("```") && !text.contains(|character: char| character.is_ascii_digit()) {
            return line;
        }
        for token in Tokens::new(text) {
            match token {
                Token::Remark(_) => continue,
                Token::Cell(_) | Token::Pass => (line.moves, line.ends_in_result) = (line.moves + 1, false),
                Token::Number(1) if line.is_blank => line.starts_numbering = true,
                Token::Open if line.is_blank => line.starts_with_bracket = true,
                Token::Close => line.ends_in_result = false,
                Token::Result(_) => line.ends_in_result = true,
                Token::Comment(_) => line.has_comment = true,
                Token::Unknown(word) => {
                    line.unknown_words += 1;
                    line.prose_words += usize::from(is_prose(word));
                }
                _ => {}
            }
            line.is_blank = false;
        }
        line
    }

    /// Whether it has a move, and nothing that is foreign to move text.
    pub(in crate::records) fn is_move_text(&self) -> bool {
        self.moves > 0 && self.unknown_words == 0
    }

    /// Whether it is words more than moves, such as `Club night` or `U12 final`.
    pub(super) fn is_title(&self) -> bool {
        self.unknown_words > 0 && self.prose_words >= self.moves && !(self.starts_numbering && self.moves > 0)
    }

    /// Whether it has moves after a label such as `Game 2:`.
    pub(super) fn is_labelled_game(&self) -> bool {
        self.moves > 1 && has_game_label(self.text)
    }

    pub(in crate::records) fn ends_in_comma(&self) -> bool {
        self.text.trim_end().ends_with(|character| plain(character) == ',')
    }
}

/// The first line and the rest, where a line break inside braces does not count.
fn split_after_comments(text: &str) -> (&str, &str) {
    let mut tail = text;
    loop {
        let (line, rest) = split_line(tail);
        let last_brace = line.char_indices().rfind(|&(_, character)| matches!(plain(character), '{' | '}'));
        let open_comment = last_brace
            .filter(|&(at, brace)| plain(brace) == '{' && !line[..at].trim_start().starts_with('#'));
        match open_comment.and_then(|(at, brace)| split_comment(&tail[at + brace.len_utf8()..])) {
            Some((_, after_comment)) => tail = after_comment,
            None => return (before(text, &tail[line.len()..]), rest),
        }
    }
}
