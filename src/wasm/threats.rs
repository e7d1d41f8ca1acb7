//! What the page says of a move without a search.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::input::Input;
use super::output::typed;
use crate::{Error, Threats};

/// What the last move stopped, and what it threatens.
#[wasm_bindgen]
pub fn threats(
    #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
) -> Result<Ts<Threats>, Error> {
    Ok(typed(&crate::threats(&Input("game", game).game()?)))
}
