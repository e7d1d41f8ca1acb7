//! Finds where each game tree of a collection ends.

use super::tokens::{Id, Property, Token, Tokens};
use crate::records::text::{before, split_at};

#[derive(Debug, Default)]
pub(in crate::records) struct Trees {
    /// A tree has run on to the end of the text. Searching that far for each later one would take quadratic time.
    has_unclosed: bool,
}

impl Trees {
    /// The tree at the start of `text`, as an `Err` if it is never closed. That one ends where the next game
    /// seems to begin, so that it does not take the later games with it.
    pub(in crate::records) fn first_of<'a>(&mut self, text: &'a str) -> Result<&'a str, &'a str> {
        let mut tokens = Tokens::new(text);
        let (mut depth, mut nodes_since_open, mut until_open, mut until_next_game) = (0_usize, 0, "", None);
        while let Some(token) = tokens.next() {
            match token {
                Token::Open => {
                    (depth, nodes_since_open) = (depth + 1, 0);
                    until_open = split_at(text, text.len() - tokens.rest.len() - 1).0;
                }
                Token::Close if depth == 1 => return Ok(before(text, tokens.rest)),
                Token::Close => depth -= 1,
                Token::Node => nodes_since_open += 1,
                // What looks like a side line opens with a property that only a game's first node has.
                Token::Property(Property { id: Id::Root | Id::Size, .. })
                    if depth > 1 && nodes_since_open == 1 =>
                {
                    until_next_game = until_next_game.or(Some(until_open));
                    if self.has_unclosed {
                        break;
                    }
                }
                Token::Property(_) | Token::Word(_) => {}
            }
        }
        self.has_unclosed = true;
        Err(until_next_game.unwrap_or(text))
    }
}
