//! This product's own positions, alone or in a link.

use percent_encoding::percent_decode_str;

use super::detection::is_link;
use super::error::{RecordError, RecordFault};
use super::move_text;
use super::record::Record;
use super::text::{after, split_run};
use crate::game::Game;

pub(super) fn read(line: &str) -> Result<Record, RecordError> {
    if !is_link(line) {
        return read_position(line);
    }
    // Chat and mail may each have encoded the link, and the sentence around it may go on.
    let decoded = percent_decoded(&percent_decoded(line));
    let value = after(&decoded, "game=").ok_or_else(|| RecordFault::Board.at(line))?;
    let (position, _) = split_run(value, |letter| letter != '&' && !letter.is_whitespace());
    read_position(position.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric()))
}

fn percent_decoded(text: &str) -> String {
    percent_decode_str(text).map(char::from).collect()
}

fn read_position(text: &str) -> Result<Record, RecordError> {
    let (board, moves) = split_run(text, |letter| letter != ':');
    // A × that was not saved as UTF-8 arrives undecoded.
    let restored = |letter| if letter == char::REPLACEMENT_CHARACTER { 'x' } else { letter };
    let game = board.chars().map(restored).collect::<String>().parse::<Game>();
    let mut record = Record::from(game.map_err(|_| RecordFault::Board.at(board))?);
    move_text::play(&mut record, moves)?;
    Ok(record)
}
