//! The games of one file: where each of them ends, and the limit that they share.

use super::points::CellBudget;
use super::tokens::{Token, Tokens};
use super::{header, reading};
use crate::records::colours;
use crate::records::detection::{format_at, skip_lines, split_line};
use crate::records::error::RecordError;
use crate::records::format::RecordFormat;
use crate::records::info::is_game_info;
use crate::records::notice::Notice;
use crate::records::options::ReadOptions;
use crate::records::record::Record;
use crate::records::rule::Settled;
use crate::records::text::before;

#[derive(Debug, Default)]
pub(in crate::records) struct Collection {
    /// An earlier game was never closed. Searching the rest of the text for the end of each later game could
    /// then take quadratic time, so a later one ends wherever another seems to begin.
    has_cut: bool,
    /// How many bytes of the text follow the last such beginning that was found. It is searched for only once.
    left_at_next_root: Option<usize>,
    budget: CellBudget,
}

/// The text of one game, from its opening parenthesis.
pub(in crate::records) struct GameText<'a> {
    pub(in crate::records) text: &'a str,
    is_cut: bool,
    is_undecoded: bool,
}

impl GameText<'_> {
    /// The board and the rule that the game states, with the user's choices for what it leaves open.
    pub(in crate::records) fn settle(&self, options: &ReadOptions) -> Result<Settled, RecordError> {
        header::read(Tokens::new(self.text, self.is_undecoded), options)
    }
}

impl Collection {
    /// The game at the start of `text`. One that is never closed ends where the next game seems to begin, so
    /// that it does not take the later games with it.
    pub(in crate::records) fn first_game<'a>(&mut self, text: &'a str, is_undecoded: bool) -> GameText<'a> {
        let text = if self.has_cut { self.bounded(text) } else { text };
        let mut tokens = Tokens::new(text, is_undecoded);
        let (mut depth, mut last_node) = (0_usize, text);
        while let Some(token) = tokens.next() {
            match token {
                Token::Open => depth += 1,
                Token::Close if depth == 1 => {
                    return GameText { text: before(text, tokens.rest), is_cut: false, is_undecoded };
                }
                Token::Close => depth -= 1,
                Token::Node => last_node = tokens.rest,
                Token::Property(_) | Token::Word(_) => {}
            }
        }
        self.has_cut = true;
        // A game in another format may follow the cut, and has no nodes.
        let other_format = skip_lines(split_line(last_node).1, |_| true);
        let end = text.len() - tokens.rest.len().max(other_format.len());
        GameText { text: up_to_next_root(&text[..end]), is_cut: true, is_undecoded }
    }

    fn bounded<'a>(&mut self, text: &'a str) -> &'a str {
        let known = self.left_at_next_root.filter(|&left| left < text.len());
        let left = known.unwrap_or_else(|| text.len() - up_to_next_root(text).len());
        self.left_at_next_root = Some(left);
        &text[..text.len() - left]
    }

    /// Reads a game. `after` is whatever stands between it and the next game.
    pub(in crate::records) fn read(
        &mut self,
        game: &GameText,
        after: &str,
        options: &ReadOptions,
    ) -> Result<Record, RecordError> {
        let record = self.read_under(game, after, game.settle(options)?)?;
        Ok(Record { tree: colours::by_mark(&record.tree).into_owned(), ..record })
    }

    /// Reads a game under any rules, with X as Black.
    pub(in crate::records) fn read_under(
        &mut self,
        game: &GameText,
        after: &str,
        settled: Settled,
    ) -> Result<Record, RecordError> {
        let tokens = |text| Tokens::new(text, game.is_undecoded);
        let mut record = reading::read(tokens(game.text), tokens(after), settled, &mut self.budget)?;
        record.notices.extend(game.is_cut.then_some(Notice::CutShort));
        Ok(record)
    }
}

/// The text before the next line or parenthesis that surely starts another game.
fn up_to_next_root(text: &str) -> &str {
    let mut rest = split_line(text).1;
    loop {
        match format_at(rest) {
            Some(RecordFormat::Psq | RecordFormat::PlayOk | RecordFormat::Rif) => break,
            Some(RecordFormat::Sgf) if is_root(rest) => break,
            _ if rest.is_empty() => break,
            _ => rest = split_line(rest).1,
        }
    }
    before(text, rest)
}

/// Whether the first node of `text` has a property that only a game's first node has.
fn is_root(text: &str) -> bool {
    let node = text.split(';').nth(1).unwrap_or_default();
    Tokens::new(node, false)
        .first_line()
        .any(|it| matches!(&*it.name, "FF" | "GM" | "SZ" | "CA") || is_game_info(&it.name))
}
