//! What one line of move text shows, before any of its moves is played.

use super::tokens::{Token, Tokens};

#[derive(Default)]
pub(in crate::records) struct LineSummary {
    pub(in crate::records) cells: usize,
    /// It has only punctuation or a comment.
    pub(in crate::records) is_blank: bool,
    pub(super) starts_numbering: bool,
    pub(super) ends_in_result: bool,
    has_unknown_word: bool,
}

impl LineSummary {
    pub(in crate::records) fn of(line: &str) -> Self {
        let mut summary = Self { is_blank: true, ..Self::default() };
        for token in Tokens::new(line) {
            match token {
                Token::Cell(_) => summary.cells += 1,
                Token::Number(1) if summary.is_blank => summary.starts_numbering = true,
                Token::Unknown(_) => summary.has_unknown_word = true,
                _ => {}
            }
            (summary.is_blank, summary.ends_in_result) = (false, matches!(token, Token::Result));
        }
        summary
    }

    /// Whether it has a cell, and nothing that is foreign to move text.
    pub(in crate::records) fn is_move_text(&self) -> bool {
        self.cells > 0 && !self.has_unknown_word
    }
}
