//! The ladder of levels.

use wasm_bindgen::prelude::*;

use super::input::Input;
use super::output::plain;
use crate::Error;

/// The levels for the game's board, weakest first.
#[wasm_bindgen(unchecked_return_type = "Level[]")]
pub fn ladder(#[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue) -> Result<JsValue, Error> {
    Ok(plain(&crate::ladder(&Input("game", game).game()?)))
}
