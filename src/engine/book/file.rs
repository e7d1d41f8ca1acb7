//! The book as `book.bin` has it: [`HEADER`], and then each page in turn.
//!
//! A page is its cell, its plies, its number of listed replies, the link for all other replies, and each listed reply
//! with its link. A link is 0 for none, or else 1 more than its mirror's number, and then how many pages back it goes.
//!
//! A number is written in base 127, lowest digit first. A byte is its digit plus 1, and plus 127 more if another
//! follows. So no byte is 0, for the same reason as in the [network's file](crate::engine::network::weights).

use super::{Book, Link, Page, RULES};
use crate::engine::cell::Cell;
use crate::engine::mirror::Mirror;

pub const HEADER: &[u8] = b"tic-tac-toe book 1\n";
const BASE: usize = 127;

/// Reads what follows the header. The file is the crate's own, so a damaged one is a bug.
pub fn read(mut bytes: &[u8]) -> Book {
    let mut pages = Vec::new();
    while !bytes.is_empty() {
        let (bytes, index) = (&mut bytes, pages.len());
        let (cell, plies, listed) = (read_cell(bytes), read_number(bytes), read_number(bytes));
        let otherwise = read_link(bytes, index);
        let replies = (0..listed).map(|_| (read_cell(bytes), read_link(bytes, index))).collect();
        pages.push(Page { cell, plies, replies, otherwise });
    }
    Book(pages)
}

fn read_number(bytes: &mut &[u8]) -> usize {
    let digit = usize::from(*bytes.split_off_first().expect("the book is whole")) - 1;
    if digit < BASE { digit } else { digit - BASE + BASE * read_number(bytes) }
}

fn read_cell(bytes: &mut &[u8]) -> Cell {
    Cell::from_number(RULES, read_number(bytes))
}

fn read_link(bytes: &mut &[u8], from: usize) -> Option<Link> {
    let mirror = Mirror::from_number(read_number(bytes).checked_sub(1)?);
    Some(Link { page: from - read_number(bytes), mirror })
}

#[cfg(any(test, feature = "training"))]
pub fn write(book: &Book) -> Vec<u8> {
    let mut numbers = Vec::new();
    for (index, Page { cell, plies, replies, otherwise }) in book.0.iter().enumerate() {
        let link = |link: Option<Link>| {
            link.map_or(vec![0], |Link { page, mirror }| vec![mirror.number() + 1, index - page])
        };
        numbers.extend([cell.number(RULES), *plies, replies.len()]);
        numbers.extend(link(*otherwise));
        numbers.extend(
            replies.iter().flat_map(|&(reply, next)| [vec![reply.number(RULES)], link(next)].concat()),
        );
    }
    let mut bytes = HEADER.to_vec();
    for mut number in numbers {
        while number >= BASE {
            bytes.push((number % BASE + BASE + 1) as u8);
            number /= BASE;
        }
        bytes.push(number as u8 + 1);
    }
    bytes
}
