//! Diagrams of a game, and of a tree's node.

use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::input::Input;
use super::tree::GameTree;
use crate::Error;

/// How a diagram is drawn.
#[derive(Tsify)]
#[serde(rename_all = "camelCase")]
#[expect(dead_code, reason = "it only declares the type")]
struct DiagramOptions {
    /// Black and white stones on the intersections, or else X and O in the cells. By default only renju has stones.
    #[tsify(optional)]
    stones: Option<bool>,
    /// By default true with X and O, and false with stones.
    #[tsify(optional)]
    row_one_on_top: Option<bool>,
    /// Whether to name the columns and the rows; true by default.
    #[tsify(optional)]
    coordinates: Option<bool>,
    /// Whether to number the moves. By default they are numbered only if `numbersFrom` is given.
    #[tsify(optional)]
    numbers: Option<bool>,
    /// The first move to number, counted from 1. A pass counts as a move.
    #[tsify(optional)]
    numbers_from: Option<u32>,
    /// The number that this move shows. By default it is its own.
    #[tsify(optional)]
    first_number: Option<u32>,
    /// Whether to show the line that has won; true by default.
    #[tsify(optional)]
    winning_line: Option<bool>,
    /// The text under the board. It is wrapped, and a line feed starts a new line.
    #[tsify(optional)]
    caption: Option<String>,
    /// What a screen reader calls the picture. By default it is the caption, or else the position.
    #[tsify(optional)]
    title: Option<String>,
}

/// A game's position as an SVG document, in black and white.
#[wasm_bindgen]
pub fn diagram(
    #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "DiagramOptions")] options: JsValue,
) -> Result<String, Error> {
    Ok(crate::diagram(&Input("game", game).game()?, &read_options(&Input("options", options))?))
}

#[wasm_bindgen]
impl GameTree {
    /// The position at a node as an SVG document, with the node's marks and labels. By default the node is the end
    /// of the main line.
    pub fn diagram(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] node: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "DiagramOptions")] options: JsValue,
    ) -> Result<String, Error> {
        let id = if node.is_undefined() { self.0.end_of_main_line() } else { self.id(node)? };
        Ok(self.0.diagram(id, &read_options(&Input("options", options))?))
    }
}

fn read_options(object: &Input) -> Result<crate::DiagramOptions, Error> {
    let (mut flags, mut numbers) = ([None; 5], [None; 2]);
    let mut texts = [String::new(), String::new()];
    // Loops make less wasm than a line for each field would, and this is in the site's first download.
    for (flag, name) in
        flags.iter_mut().zip(&["stones", "rowOneOnTop", "coordinates", "numbers", "winningLine"])
    {
        *flag = object.field(name)?.optional(Input::flag)?;
    }
    for (number, name) in numbers.iter_mut().zip(&["numbersFrom", "firstNumber"]) {
        *number = object.field(name)?.optional(move_number)?;
    }
    for (text, name) in texts.iter_mut().zip(&["caption", "title"]) {
        *text = object.field(name)?.optional(Input::text)?.unwrap_or_default();
    }
    let [stones, row_one_on_top, coordinates, has_numbers, winning_line] = flags;
    let ([numbers_from, first_number], [caption, title]) = (numbers, texts);
    Ok(crate::DiagramOptions {
        stones,
        row_one_on_top,
        coordinates: coordinates.unwrap_or(true),
        numbers_from: has_numbers.unwrap_or(numbers_from.is_some()).then(|| numbers_from.unwrap_or(1)),
        first_number,
        winning_line: winning_line.unwrap_or(true),
        caption,
        title,
    })
}

fn move_number(input: &Input) -> Result<usize, Error> {
    input.count().ok().filter(|&number| number > 0).ok_or_else(|| input.must_be("a whole number, 1 or more"))
}
