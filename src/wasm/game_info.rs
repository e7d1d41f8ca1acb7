//! The facts of a game that a `GameTree` lets its user read and change.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::input::Input;
use crate::{Error, GameResult, Mark, Record, WinReason};

/// The players, the event and the date. Each is empty if the record lacks it.
#[derive(Serialize, Tsify)]
pub struct GameInfo {
    /// The name of X's player.
    x: String,
    o: String,
    event: String,
    date: String,
}

/// A result to state. With no winner, it is a draw.
#[derive(Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct StatedResult {
    winner: Option<Mark>,
    #[tsify(optional, type = "WinReason | null")]
    reason: Option<WinReason>,
}

/// Each field of a `GameInfo`, with SGF's name for it.
const FIELDS: [(&str, &str); 4] = [("x", "PB"), ("o", "PW"), ("event", "EV"), ("date", "DT")];

impl GameInfo {
    pub(super) fn of(record: &Record) -> Self {
        let [x, o, event, date] = FIELDS.map(|(_, property)| record.info(property));
        Self { x, o, event, date }
    }
}

/// Sets the fields of a `GameInfo` that are given. What is unchanged is left alone, since the tree may have it in
/// more detail or at another node.
pub(super) fn set_texts(record: &mut Record, changes: &Input) -> Result<(), Error> {
    for (field, property) in FIELDS {
        let text = changes.field(field)?.optional(Input::text)?;
        if let Some(text) = text.filter(|text| *text != record.info(property)) {
            record.set_info(property, &text);
        }
    }
    Ok(())
}

/// Sets the field `result`, if it is given. Null removes the stated result.
pub(super) fn set_result(record: &mut Record, changes: &Input) -> Result<(), Error> {
    let read = |result: &Input| result.data::<Option<StatedResult>>("{ winner, reason }, or null");
    if let Some(stated) = changes.field("result")?.optional(read)? {
        record.set_result(stated.map(|StatedResult { winner, reason }| match winner {
            Some(winner) => GameResult::win(winner, reason),
            None => GameResult::draw(),
        }));
    }
    Ok(())
}
