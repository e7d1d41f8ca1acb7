//! The tables of one `.rif`, and the games that have yet to be read.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use super::reading;
use super::xml::{Broken, Document, Element};
use crate::game::{Variant, number};
use crate::records::detection::split_line;
use crate::records::error::{RecordError, RecordFault};
use crate::records::options::ReadOptions;
use crate::records::record::Record;
use crate::records::rule;

const GAME: &str = "game";
/// Every game may copy a table's text, so a limit keeps their memory in step with the file.
const LONGEST_TEXT: usize = 200;

#[derive(Debug, Default)]
pub(in crate::records) struct Database {
    tables: Tables,
    games: VecDeque<Range<usize>>,
    /// What comes after the last game, if the XML is broken or has no game.
    error: Option<RecordError>,
}

/// Each by its id.
#[derive(Debug, Default)]
pub(super) struct Tables {
    pub(super) players: BTreeMap<String, String>,
    pub(super) cities: BTreeMap<String, String>,
    pub(super) openings: BTreeMap<String, String>,
    pub(super) rules: BTreeMap<String, Rule>,
    pub(super) tournaments: BTreeMap<String, Tournament>,
}

/// An opening rule, such as Soosyrv-8, and the rule of the game that follows it.
#[derive(Debug)]
pub(super) struct Rule {
    pub(super) name: String,
    pub(super) variant: Variant,
}

#[derive(Debug)]
pub(super) struct Tournament {
    pub(super) name: String,
    pub(super) date: String,
    pub(super) city_id: String,
    pub(super) rule_id: String,
}

impl Database {
    /// Reads the tables of the document at the start of `text`, and returns its length too. A broken document
    /// has no end, so it takes the whole text.
    pub(in crate::records) fn index(text: &str) -> (Self, usize) {
        let (mut database, mut document) = (Self::default(), Document::new(text));
        loop {
            match document.next_of(&[GAME, "player", "city", "opening", "rule", "tournament"]) {
                Ok(Some(game)) if game.name == GAME => database.games.push_back(game.range),
                Ok(Some(entry)) => database.tables.add(&entry),
                Ok(None) => {
                    database.error =
                        database.games.is_empty().then(|| RecordFault::NoGame.at(split_line(text).0));
                    return (database, document.position());
                }
                Err(Broken(at)) => {
                    let rest = text.get(at..).unwrap_or_default().trim_start();
                    let last_line = || text.trim_end().lines().next_back().unwrap_or_default().trim_start();
                    let line = if rest.is_empty() { last_line() } else { split_line(rest).0 };
                    database.error = Some(RecordFault::Xml.at(line));
                    return (database, text.len());
                }
            }
        }
    }

    /// Reads the next game. `text` is the one that was indexed.
    pub(in crate::records) fn next_game(
        &mut self,
        text: &str,
        options: &ReadOptions,
    ) -> Option<Result<Record, RecordError>> {
        let Some(range) = self.games.pop_front() else { return self.error.take().map(Err) };
        let game = Document::new(&text[range]).next_of(&[GAME]).ok().flatten();
        Some(reading::read(&game.expect("the game was read when it was indexed"), &self.tables, options))
    }
}

impl Tables {
    fn add(&mut self, entry: &Element) {
        let text = |name| shortened(entry.get(name));
        let (id, name) = (entry.get("id"), text("name"));
        if id.is_empty() {
            return;
        }
        match entry.name.as_str() {
            "player" => _ = self.players.insert(id, format!("{name} {}", text("surname"))),
            "city" => _ = self.cities.insert(id, name),
            "opening" => _ = self.openings.insert(id, name),
            "rule" => _ = self.rules.insert(id, Rule { name, variant: variant_of(entry) }),
            _ => {
                let date = shortened(date_of(entry));
                self.tournaments
                    .insert(id, Tournament { name, date, city_id: text("city"), rule_id: text("rule") });
            }
        }
    }
}

/// RenjuNet's category 1 is renju, and category 2 is gomoku, which its tournaments play with exactly five.
fn variant_of(rule: &Element) -> Variant {
    let (name, category) = (rule.get("name"), rule.get("category"));
    let says = |field, word| rule.get(field).to_ascii_lowercase().contains(word);
    let gomoku = if says("name", "free") { Variant::Freestyle } else { Variant::Exact };
    match (category.as_str(), rule::variant_named(&name).filter(|&named| named != Variant::Unknown)) {
        _ if says("name", "gomoku") => gomoku,
        ("1", _) => Variant::Renju,
        (_, Some(named)) => named,
        ("2", None) => gomoku,
        _ if says(Element::OWN_TEXT, "gomoku") => gomoku,
        ("", None) => Variant::Renju,
        _ => Variant::Unknown,
    }
}

/// A game has no date of its own, so it gets its tournament's first day. Zeros stand for what is not known.
fn date_of(tournament: &Element) -> String {
    let start = tournament.get("start");
    let known = start.trim_end_matches("-00").trim_start_matches("0000");
    match (number(&tournament.get("year")), number(&tournament.get("month"))) {
        _ if !known.is_empty() => known.to_owned(),
        (Some(year @ 1..), Some(month @ 1..=12)) => format!("{year}-{month:02}"),
        (Some(year @ 1..), _) => year.to_string(),
        _ => String::new(),
    }
}

fn shortened(text: String) -> String {
    match text.char_indices().nth(LONGEST_TEXT) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}
