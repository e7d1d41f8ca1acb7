//! Game records.

use js_sys::Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::input::Input;
use super::output::plain;
use crate::{Error, Notice, Record, RecordFault, RecordFormat};

/// A game, with its players and comments. The black stones are X's.
#[derive(Serialize, Tsify)]
pub struct GameRecord {
    /// Its place among the games of the text, from 1. Those that could not be read count too.
    number: usize,
    position: String,
    format: RecordFormat,
    /// The name of X's player. This, `o` and `date` are empty if the record lacks them.
    x: String,
    o: String,
    date: String,
    /// The comment on the position after as many moves as its index.
    comments: Vec<String>,
    notices: Vec<Notice>,
}

/// A game that could not be read.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct RecordError {
    number: usize,
    /// The move that is at fault, from 1, if it is a move.
    move_number: Option<usize>,
    fault: RecordFault,
    /// The piece of the text that is wrong, shortened if long.
    text: String,
    /// All of that as a line of English.
    message: String,
}

/// The games of a text: those that were read, and those that were not.
#[derive(Tsify)]
#[expect(dead_code, reason = "it is built game by game, so that wasm never holds more than one")]
pub struct Records {
    records: Vec<GameRecord>,
    errors: Vec<RecordError>,
}

/// What to write, besides the game. A `GameRecord` has all but the format, and only SGF keeps those.
#[derive(Tsify)]
struct RecordDetails {
    #[tsify(optional)]
    x: Option<String>,
    #[tsify(optional)]
    o: Option<String>,
    #[tsify(optional)]
    date: Option<String>,
    #[tsify(optional)]
    comments: Option<Vec<String>>,
}

/// Reads move text, PlayOK, Piskvork's psq, SGF, positions and links. `board`, such as `19x19x5e`, is for
/// games that have no size, and `limit` is the most games to read.
#[wasm_bindgen(js_name = readRecords)]
pub fn read_records(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "{ board?: string, limit?: number }")] options: JsValue,
) -> Result<Ts<Records>, JsValue> {
    let options = Input("options", options);
    let board = options.field("board")?.optional(Input::parsed)?;
    let limit = options.field("limit")?.optional(Input::limit)?.and_then(|limit| limit.try_into().ok());
    let (records, errors) = (Array::new(), Array::new());
    for reading in crate::read_records(&Input("text", text).text()?, board)?.take(limit.unwrap_or(usize::MAX))
    {
        match reading {
            Ok(Record { game, number, format, x, o, date, comments, notices }) => {
                let position = game.position();
                records.push(&plain(&GameRecord { number, position, format, x, o, date, comments, notices }))
            }
            Err(error) => {
                let message = error.to_string();
                let crate::RecordError { number, move_number, fault, text } = error;
                errors.push(&plain(&RecordError { number, move_number, fault, text, message }))
            }
        };
    }
    let read = js_sys::Object::new().into();
    js_sys::Reflect::set(&read, &"records".into(), &records)?;
    js_sys::Reflect::set(&read, &"errors".into(), &errors)?;
    Ok(Ts::new_unchecked(read))
}

/// A game as text, in SGF by default. Move text and psq are only for five in a row with X starting.
#[wasm_bindgen(js_name = writeRecord)]
pub fn write_record(
    #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Exclude<RecordFormat, \"playok\">")] format: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "RecordDetails")] details: JsValue,
) -> Result<String, Error> {
    let mut record = Record::from(Input("game", game).game()?);
    let format = Input("format", format).optional(Input::parsed)?.unwrap_or(RecordFormat::Sgf);
    let RecordDetails { x, o, date, comments } = RecordDetails::read(&Input("details", details))?;
    [record.x, record.o, record.date] = [x, o, date].map(Option::unwrap_or_default);
    record.comments = comments.unwrap_or_default();
    crate::write_record(&record, format)
}

impl RecordDetails {
    fn read(object: &Input) -> Result<Self, Error> {
        let text = |name| object.field(name)?.optional(Input::text);
        Ok(Self {
            x: text("x")?,
            o: text("o")?,
            date: text("date")?,
            comments: object.field("comments")?.optional(Input::texts)?,
        })
    }
}
