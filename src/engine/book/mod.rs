//! The opening book: the first player's proven win of five in a row on 15×15, as far as the engine needs help with it.
//!
//! It is cut from the certificate of the empty board. A *page* has the winning move of a position that an analysis of
//! [`NODES`] does not prove, and the page that follows each reply. Where none follows, the position is won too, and
//! the engine is left to find out how. A page serves all the positions that its zone covers, so a game is looked up by
//! following its moves from the first.

mod file;
mod play;
#[cfg(test)]
mod tests;
#[cfg(feature = "training")]
pub mod writer;

use std::hint::black_box;
use std::sync::OnceLock;

use super::cell::Cell;
use super::mirror::Mirror;
use crate::game::{Game, Rules};

/// A position has a page unless an analysis of so many nodes proves it.
pub const NODES: u64 = 10_000;

/// The site's build takes this out of the WebAssembly, and leaves zeros until it is fetched.
pub static FILE: &[u8] = include_bytes!("book.bin");

const RULES: Rules = Rules::GOMOKU;

/// Each page comes after those that it links to, so the empty board's is the last.
#[derive(Debug, Default, PartialEq)]
struct Book(Vec<Page>);

#[derive(Debug, PartialEq)]
struct Page {
    cell: Cell,
    /// The most plies that the win takes, with this move.
    plies: usize,
    /// What follows these replies, and what follows all others.
    replies: Vec<(Cell, Option<Link>)>,
    otherwise: Option<Link>,
}

/// A page, which is for the position's image in a mirror.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Link {
    page: usize,
    mirror: Mirror,
}

/// What the book knows of a position.
#[derive(Clone, Debug, PartialEq)]
enum Entry {
    /// The first player is to move, and wins. There are several moves if the position is symmetrical.
    Moves { cells: Vec<usize>, plies: usize },
    /// The first player is to move, and wins, but the book ends here.
    End,
    /// The first player is to move, and the book ended earlier. It wins unless it has gone wrong since.
    Beyond,
    /// The second player is to move, and loses.
    Lost { plies: usize },
}

impl Entry {
    /// For a position so many plies after the book's end.
    fn past_the_end(plies: usize) -> Option<Self> {
        if plies == 0 { Some(Self::End) } else { plies.is_multiple_of(2).then_some(Self::Beyond) }
    }
}

impl Book {
    /// There is none while the file has yet to be fetched.
    fn built_in() -> Option<&'static Self> {
        static BOOK: OnceLock<Book> = OnceLock::new();
        // The compiler must not assume that the bytes are what it built in.
        let bytes = black_box(FILE).strip_prefix(file::HEADER)?;
        Some(BOOK.get_or_init(|| file::read(bytes)))
    }

    fn look_up(&self, game: &Game) -> Option<Entry> {
        let is_plain =
            game.rules().uses_book() && game.marks() == game.ply() && game.moves().len() == game.ply();
        let page = self.0.len().checked_sub(1).filter(|_| is_plain)?;
        let found = Mirror::all(RULES).filter_map(|mirror| self.follow(Link { page, mirror }, game));
        found.reduce(|best, other| match (best, other) {
            (Entry::Moves { mut cells, plies }, Entry::Moves { cells: more, plies: others }) => {
                cells.extend(more);
                Entry::Moves { cells, plies: plies.max(others) }
            }
            (Entry::End | Entry::Beyond, other) => other,
            (best, _) => best,
        })
    }

    /// Follows a game from the first page, seen in some mirror.
    fn follow(&self, mut link: Link, game: &Game) -> Option<Entry> {
        let mut moves = game.moves().iter();
        loop {
            let played = game.ply() - moves.len();
            let Page { cell, plies, replies, otherwise } = &self.0[link.page];
            let cell = link.mirror.inverse().apply(RULES, *cell).number(RULES);
            match moves.next() {
                // The winner took that cell earlier, to block a four. So it is a move ahead of the book.
                _ if game.moves()[..played].contains(&cell) => return Entry::past_the_end(moves.len()),
                None => return Some(Entry::Moves { cells: vec![cell], plies: *plies }),
                Some(&other) if other != cell => return None,
                Some(_) => {}
            }
            let Some(&reply) = moves.next() else { return Some(Entry::Lost { plies: plies - 1 }) };
            let reply = link.mirror.apply(RULES, Cell::from_number(RULES, reply));
            match replies.iter().find(|&&(listed, _)| listed == reply).map_or(*otherwise, |&(_, next)| next) {
                Some(next) => link = Link { mirror: link.mirror.then(next.mirror), ..next },
                None => return Entry::past_the_end(moves.len()),
            }
        }
    }
}
