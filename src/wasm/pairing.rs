//! Pairings, with which the page's analysis board explains a draw.

use wasm_bindgen::prelude::*;

use super::input::Input;
use super::output::plain;
use crate::{Error, Pairing};

/// A pairing with which `defender` stops the opponent, if one is found.
#[wasm_bindgen(unchecked_return_type = "Pairing | null")]
pub fn pairing(
    #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Mark")] defender: JsValue,
) -> Result<JsValue, Error> {
    Ok(plain(&crate::pairing(&Input("game", game).game()?, Input("defender", defender).parsed()?)))
}

/// The pairs that still matter later in the game.
#[wasm_bindgen(js_name = pairsLeft, unchecked_return_type = "[number, number][]")]
pub fn pairs_left(
    #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Pairing")] pairing: JsValue,
) -> Result<JsValue, Error> {
    Ok(plain(&read(pairing)?.pairs_left(&Input("game", game).game()?)))
}

/// The defender's move later in the game, if it is to move.
#[wasm_bindgen(js_name = pairingReply)]
pub fn pairing_reply(
    #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Pairing")] pairing: JsValue,
) -> Result<Option<usize>, Error> {
    Ok(read(pairing)?.reply(&Input("game", game).game()?))
}

fn read(pairing: JsValue) -> Result<Pairing, Error> {
    let pairing = Input("pairing", pairing);
    Ok(Pairing {
        defender: pairing.field("defender")?.parsed()?,
        pairs: pairing.field("pairs")?.data("pairs of cells")?,
    })
}
