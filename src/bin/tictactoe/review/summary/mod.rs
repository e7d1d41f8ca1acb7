//! `review --summary`: the totals of many games, and a row for each.

mod json;
mod rows;
mod table;
mod totals;

use std::io::{self, Write};

use tic_tac_toe::{GameSummary, Mark, Review, Rules, SummaryTotals};

use super::entry::Entry;
use crate::output::{print_json, stdout};

pub struct Summary<'a> {
    /// With no player, the games are told from Black's side, and the totals count both sides' mistakes.
    player: Option<&'a str>,
    rows: Vec<Row>,
}

struct Row {
    file: Option<String>,
    /// The game's place in its file, or a position's among the rows.
    number: usize,
    rules: Rules,
    /// The player's side, or Black's.
    own: Side,
    opponent: Side,
}

struct Side {
    name: String,
    summary: GameSummary,
}

impl<'a> Summary<'a> {
    pub fn new(player: Option<&'a str>) -> Self {
        Self { player, rows: Vec::new() }
    }

    pub fn add(&mut self, entry: &Entry, review: &Review) {
        let (record, game) = (&entry.record, entry.contest.game());
        let own = self.player.and_then(|player| entry.side_of(player)).unwrap_or(game.black());
        let side = |mark| Side {
            name: if mark == Mark::X { record.x() } else { record.o() },
            summary: GameSummary::new(record, mark, review),
        };
        self.rows.push(Row {
            file: entry.file.clone(),
            number: if entry.file.is_some() { record.number } else { self.rows.len() + 1 },
            rules: game.rules(),
            own: side(own),
            opponent: side(own.other()),
        });
    }

    pub fn print_text(&self) -> io::Result<()> {
        writeln!(stdout(), "{}\n{}", totals::text(self.player, &self.totals()), rows::text(self))
    }

    /// `left_out` is the number of games without the player.
    pub fn print_json(&self, left_out: usize) -> io::Result<()> {
        print_json(&json::NamedSummary::new(self, left_out))
    }

    fn totals(&self) -> SummaryTotals {
        let own = self.rows.iter().map(|row| &row.own);
        let opponents = self.rows.iter().map(|row| &row.opponent).filter(|_| self.player.is_none());
        SummaryTotals::new(&Vec::from_iter(own.chain(opponents).map(|side| side.summary.clone())))
    }
}
