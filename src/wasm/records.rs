//! Game records.

use js_sys::{Array, Reflect};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::game_info;
use super::input::Input;
use super::output::{plain, typed};
use super::tree::{GameTree, MatchDetails};
use crate::records::{is_renjunet, write_tree};
use crate::{Error, Game, MAX_RECORD_BYTES, Notice, Record, RecordFault, RecordFormat, Tree};

/// A game of a file. SGF's `B` is X.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct GameRecord {
    /// Its place among the games of the text, from 1. Those that could not be read count too.
    number: usize,
    /// The game at the end of the main line.
    position: String,
    format: RecordFormat,
    /// The name of X's player. This, `o` and `date` are empty if the record lacks them.
    x: String,
    o: String,
    date: String,
    #[serde(flatten)]
    details: MatchDetails,
    /// The main line's comment on the position after as many moves as its index.
    comments: Vec<String>,
    notices: Vec<Notice>,
    /// The record says to draw row 1 at the top, unlike a club's games.
    #[serde(rename = "rowOneOnTop")]
    row_one_on_top: bool,
    /// The whole tree, for `GameTree.parse`. To save a file, use `writeRecord`.
    sgf: String,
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
    /// The encoding that was used, if the game's bytes are not valid in it. That is then the likely cause.
    encoding: Option<String>,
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

/// A format that `writeRecord` can write.
#[derive(Tsify)]
#[tsify(type = r#"Exclude<RecordFormat, "playok" | "renlib" | "rif">"#)]
#[expect(dead_code, reason = "it only declares the type")]
struct WritableFormat;

/// The user's choices for what a record leaves open.
#[derive(Tsify)]
#[expect(dead_code, reason = "it only declares the type")]
struct ReadOptions {
    /// The size of games that give no size, and the rule of games that name no rule, such as `19x19x5e`.
    #[tsify(optional)]
    board: Option<String>,
    /// The rule of games that name no rule, or one that is not supported. It outranks the board's.
    #[tsify(optional, type = "Exclude<Variant, \"unknown\">")]
    rule: Option<String>,
    /// Of bytes that have no byte-order mark, such as `latin1` or `gbk`. By default SGF's `CA`, or else UTF-8.
    #[tsify(optional)]
    encoding: Option<String>,
    /// The most games to read, those with errors included. By default all.
    #[tsify(optional)]
    limit: Option<u32>,
}

/// What to write besides the moves. A `GameRecord` will do.
#[derive(Tsify)]
#[expect(dead_code, reason = "it only declares the type")]
struct RecordDetails {
    #[tsify(optional)]
    x: Option<String>,
    #[tsify(optional)]
    o: Option<String>,
    #[tsify(optional)]
    event: Option<String>,
    #[tsify(optional)]
    date: Option<String>,
    #[tsify(optional)]
    comments: Option<Vec<String>>,
    #[serde(rename = "rowOneOnTop")]
    #[tsify(optional)]
    row_one_on_top: Option<bool>,
    /// A record's tree. It is written whole if its main line is the game, and otherwise gives its game information.
    #[tsify(optional)]
    sgf: Option<String>,
}

/// Reads move text, PlayOK, Piskvork's psq, SGF, RenLib, RIF, positions and links, from a text or a file's bytes, of
/// at most 10 MB. A game that cannot be read is listed in `errors`, and does not stop the rest.
#[wasm_bindgen(js_name = readRecords)]
pub fn read_records(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] source: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ReadOptions")] options: JsValue,
) -> Result<Ts<Records>, JsValue> {
    let options = Input("options", options);
    let limit = options.field("limit")?.optional(Input::limit)?.and_then(|limit| limit.try_into().ok());
    let options = crate::ReadOptions {
        board: options.field("board")?.optional(Input::parsed)?,
        rule: options.field("rule")?.optional(Input::parsed)?,
        encoding: options.field("encoding")?.optional(Input::parsed)?,
    };
    let source = Input("a record", source);
    let readings = match (source.text(), source.bytes(MAX_RECORD_BYTES + 1)) {
        (Ok(text), _) => crate::read_records(&text, options)?,
        (_, Some(bytes)) => crate::read_record_bytes(&bytes, options)?,
        _ => return Err(source.must_be("a string or a Uint8Array").into()),
    };
    let (records, errors) = (Array::new(), Array::new());
    for reading in readings.take(limit.unwrap_or(usize::MAX)) {
        match reading {
            Ok(record) => records.push(&plain(&GameRecord::of(record)?)),
            Err(error) => errors.push(&plain(&RecordError::of(error))),
        };
    }
    let read = js_sys::Object::new().into();
    Reflect::set(&read, &"records".into(), &records)?;
    Reflect::set(&read, &"errors".into(), &errors)?;
    Ok(Ts::new_unchecked(read))
}

/// A game, a match or a whole tree as text, in SGF by default. `recordLosses` says what the format leaves out.
#[wasm_bindgen(js_name = writeRecord)]
pub fn write_record(
    #[wasm_bindgen(unchecked_param_type = "TicTacToe | Match | GameTree")] game: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "WritableFormat")] format: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "RecordDetails")] details: JsValue,
) -> Result<String, Error> {
    crate::write_record(&record_of(game, details)?, format_of(format)?)
}

/// What `writeRecord` leaves out, given the same arguments.
#[wasm_bindgen(js_name = recordLosses, unchecked_return_type = "Loss[]")]
pub fn record_losses(
    #[wasm_bindgen(unchecked_param_type = "TicTacToe | Match | GameTree")] game: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "WritableFormat")] format: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "RecordDetails")] details: JsValue,
) -> Result<JsValue, Error> {
    Ok(plain(&crate::record_losses(&record_of(game, details)?, format_of(format)?)))
}

/// The record of a tree that `toSgf` wrote. The page needs it for a stored study, before `readRecords` has loaded.
#[wasm_bindgen(js_name = recordOfTree)]
pub fn record_of_tree(
    #[wasm_bindgen(unchecked_param_type = "string")] sgf: JsValue,
) -> Result<Ts<GameRecord>, Error> {
    Ok(typed(&GameRecord::of(GameTree::read(&Input("sgf", sgf))?)?))
}

/// The size of the largest file that is read.
#[wasm_bindgen(js_name = maxRecordBytes)]
pub fn max_record_bytes() -> usize {
    MAX_RECORD_BYTES
}

/// Whether the start of a file is that of RenjuNet's database. The page asks of a file that is too large to read.
#[wasm_bindgen(js_name = isRenjuNet)]
pub fn is_renjunet_file(start: &[u8]) -> bool {
    is_renjunet(start)
}

impl GameRecord {
    fn of(record: Record) -> Result<Self, Error> {
        Ok(Self {
            number: record.number,
            position: record.game().position(),
            format: record.format,
            x: record.x(),
            o: record.o(),
            date: record.date(),
            details: MatchDetails::of(&record),
            comments: record.comments(),
            row_one_on_top: record.has_row_one_on_top(),
            sgf: write_tree(&record.tree)?,
            notices: record.notices,
        })
    }
}

impl RecordError {
    fn of(error: crate::RecordError) -> Self {
        let message = error.to_string();
        let crate::RecordError { number, move_number, fault, text, encoding } = error;
        Self { number, move_number, fault, text, encoding, message }
    }
}

fn format_of(format: JsValue) -> Result<RecordFormat, Error> {
    Ok(Input("format", format).optional(Input::parsed)?.unwrap_or(RecordFormat::Sgf))
}

fn record_of(game: JsValue, details: JsValue) -> Result<Record, Error> {
    let (game, details) = (Input("game", game), Input("details", details));
    let mut record = match GameTree::copy_from(&game.1) {
        Some(tree) => Record::from(tree),
        None if let Ok(contest) = game.contest() => Record::from(&contest),
        None => record_of_game(game.game()?, details.field("sgf")?.optional(GameTree::read)?),
    };
    game_info::set_texts(&mut record, &details)?;
    let comments = details.field("comments")?.optional(Input::texts)?;
    if let Some(comments) = comments.filter(|comments| *comments != record.comments()) {
        record.set_comments(&comments);
    }
    let is_on_top = details.field("rowOneOnTop")?.optional(Input::flag)?;
    if let Some(is_on_top) = is_on_top.filter(|&it| it != record.has_row_one_on_top()) {
        record.set_row_one_on_top(is_on_top);
    }
    Ok(record)
}

/// The source itself if its main line is the game, and otherwise the game with the source's game information.
fn record_of_game(game: Game, source: Option<Record>) -> Record {
    match source {
        None => game.into(),
        Some(source) if source.game() == game => source,
        Some(source) => {
            let mut tree = Tree::from(game);
            tree.notes_mut(Tree::ROOT).properties = source.tree.notes(Tree::ROOT).properties.clone();
            tree.into()
        }
    }
}
