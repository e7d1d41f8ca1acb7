//! The ladder of levels.

use wasm_bindgen::prelude::*;

use super::input::Input;
use super::output::plain;
use crate::{Error, Level};

/// The levels for the game's board, weakest first.
#[wasm_bindgen(unchecked_return_type = "Level[]")]
pub fn ladder(#[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue) -> Result<JsValue, Error> {
    Ok(plain(&crate::ladder(&Input("game", game).game()?)))
}

/// Every level, weakest first on the game's board, or on a large board if there is no game.
#[wasm_bindgen(unchecked_return_type = "Level[]")]
pub fn levels(
    #[wasm_bindgen(unchecked_optional_param_type = "TicTacToe")] game: JsValue,
) -> Result<JsValue, Error> {
    let game = Input("game", game).optional(Input::game)?;
    Ok(plain(&game.map_or_else(|| Level::ALL.to_vec(), |game| Level::ranked_for(game.rules()))))
}
