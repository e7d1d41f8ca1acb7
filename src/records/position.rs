//! This product's own positions, alone or in a link.

use percent_encoding::percent_decode_str;

use super::detection::linked_position;
use super::error::{RecordError, RecordFault};
use super::move_text;
use super::record::Record;
use super::text::split_run;
use crate::game::Game;

pub(super) fn read(line: &str) -> Result<Record, RecordError> {
    let Some(linked) = linked_position(line) else { return read_position(line) };
    // The sentence around a link may go on, and chat and mail may each have encoded it.
    let (encoded, _) = split_run(linked, |letter| !letter.is_whitespace());
    let decoded = percent_decoded(&percent_decoded(encoded));
    let (position, _) = split_run(&decoded, |letter| letter != '&');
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
