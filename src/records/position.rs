//! This product's own positions, alone or in a link.

use super::detection::{format_at, link_in, split_line, unquoted};
use super::draft::Draft;
use super::error::{RecordError, RecordFault};
use super::info;
use super::move_text::{self, Line, Paragraph};
use super::notice::Notice;
use super::options::ReadOptions;
use super::record::Record;
use super::rule::{self, Stated};
use super::text::{before, split_run};
use crate::error::{Error, PositionFault};
use crate::game::{Game, Tree};
use crate::link::Link;

type Reading = Result<Record, RecordError>;

/// The text of the position or link at the start of `text`, and what it reads as.
pub(super) fn read_first<'a>(text: &'a str, title: &str, options: &ReadOptions) -> (&'a str, Reading) {
    if link_in(split_line(text).0).is_some() {
        let (unwrapped, rest) = unwrap_link(text);
        let link = link_in(&unwrapped).expect("the link on the first line has only grown");
        return (before(text, rest), read_link(&link, options));
    }
    let (start, moves) = split_start(text);
    let read_moves = |moves: &str| read(start, moves, title, options);
    let first_line = Line::first_of(moves);
    let (alone, rest) = (first_line.text, first_line.rest);
    if rest.is_empty() || format_at(rest).is_some() {
        return (before(text, rest), read_moves(alone));
    }
    let paragraph = Paragraph::first_of(moves).text;
    let is_unfinished = first_line.ends_in_comma() || first_line.starts_numbering || first_line.moves == 0;
    let with_next_lines = before(text, &moves[paragraph.len()..]);
    match read_moves(paragraph) {
        _ if !Line::first_of(rest).is_move_text() && first_line.moves == 0 => {
            (before(text, rest), read_moves(alone))
        }
        reading if is_unfinished || paragraph.trim_end() == alone.trim_end() => (with_next_lines, reading),
        Ok(mut record) => {
            record.notices.push(Notice::JoinedLines);
            (with_next_lines, Ok(record))
        }
        // The next lines clash with the position, so they are another game.
        Err(_) => (before(text, rest), read_moves(alone)),
    }
}

/// The board with any set-up, and the text after its colon. A long set-up may have been wrapped over lines.
fn split_start(text: &str) -> (&str, &str) {
    let mut tail = text;
    loop {
        let (line, rest) = split_line(tail);
        if let Some((at, colon)) = line.match_indices([':', '：']).next() {
            return (before(text, &tail[at..]), &tail[at + colon.len()..]);
        }
        if !line.trim_end().ends_with([',', '/']) || rest.is_empty() || format_at(rest).is_some() {
            return (before(text, &tail[line.len()..]), &tail[line.len()..]);
        }
        tail = rest;
    }
}

/// The first line, with the rest of a link that was wrapped after a comma, and the text after that.
fn unwrap_link(text: &str) -> (String, &str) {
    let (line, mut rest) = split_line(text);
    let mut unwrapped = line.trim_end().to_owned();
    let mut ends_in_link = line.split_whitespace().next_back().and_then(Link::find).is_some();
    while ends_in_link && unwrapped.ends_with(',') {
        let (line, after) = split_line(rest);
        let line = unquoted(line).trim_end();
        let (first_move, _) = split_run(line, |character| character.is_ascii_alphanumeric());
        if !Line::first_of(first_move).is_move_text() {
            break;
        }
        unwrapped += line;
        (rest, ends_in_link) = (after, !line.contains(char::is_whitespace));
    }
    (unwrapped, rest)
}

/// A link to an analysis may have a side line, which becomes a variation.
fn read_link(link: &Link, options: &ReadOptions) -> Reading {
    let read_key = |position: &str| {
        let (start, moves) = position.split_once(':').unwrap_or((position, ""));
        read(start, moves, "", options)
    };
    let mut record = read_key(link.get("game").unwrap_or_default())?;
    if let Some(line) = link.get("line").filter(|line| !line.is_empty())
        && let Err(RecordError { fault, text, .. }) =
            read_key(line).and_then(|it| add_line(&mut record.tree, &it.game()))
    {
        record.notices.push(Notice::SkippedLines { count: 1, text, fault });
    }
    Ok(record)
}

fn add_line(tree: &mut Tree, line: &Game) -> Result<(), RecordError> {
    let refusal = || RecordFault::Board.at(&line.position());
    if tree.game().setup() != line.setup() {
        return Err(refusal());
    }
    tree.try_line(line.history()).map_err(|_| refusal())
}

fn read(start: &str, moves: &str, title: &str, options: &ReadOptions) -> Reading {
    let start = String::from_iter(start.lines().map(unquoted));
    let game: Game = start.parse().map_err(|error| refusal_of_start(&error, &start))?;
    let rules = game.rules();
    let settled =
        Stated { board: Some(rules), rule: rule::name_of(rules.variant()), title }.settle(options)?;
    let setup =
        game.setup().with_variant(settled.rules.variant()).expect("the rule was settled for this board");
    let mut draft = Draft::from_setup(settled, setup).map_err(|_| RecordFault::BothWon.at(&start))?;
    draft.set_info(info::TITLE, title);
    move_text::play_with_result(draft, moves)
}

fn refusal_of_start(error: &Error, start: &str) -> RecordError {
    match error {
        Error::InvalidPosition { fault: PositionFault::OffBoard, text } => RecordFault::OffBoard.at(text),
        Error::InvalidPosition { fault: PositionFault::Taken, text } => RecordFault::Taken.at(text),
        Error::InvalidPosition { fault: PositionFault::Move, text } => RecordFault::SetUp.at(text),
        Error::InvalidPosition { fault: PositionFault::BothWon, text } => RecordFault::BothWon.at(text),
        Error::InvalidPosition { fault: PositionFault::NeedsFive, text } => RecordFault::NeedsFive.at(text),
        _ => RecordFault::Board.at(start),
    }
}
