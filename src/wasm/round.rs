//! Small rules that serve the page alone, so that it decides nothing that the terminal needs too.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::input::Input;
use super::output::typed;
use crate::{Dice, Error, Level, Outcome, Score, Toss};

/// The level that plays on this board unless another is chosen.
#[wasm_bindgen(js_name = defaultLevel)]
pub fn default_level(
    #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
) -> Result<Ts<Level>, Error> {
    Ok(typed(&Level::default_for(Input("game", game).game()?.rules())))
}

/// The points for a round. It is `assisted` if it had an undo, a hint or shown values.
#[wasm_bindgen(js_name = roundPoints)]
pub fn round_points(
    #[wasm_bindgen(unchecked_param_type = "Outcome")] result: JsValue,
    #[wasm_bindgen(unchecked_param_type = "boolean")] assisted: JsValue,
) -> Result<i32, Error> {
    let result = Input("result", result);
    let outcome = match result.text()?.as_str() {
        "win" => Outcome::Win,
        "lose" => Outcome::Lose,
        "draw" => Outcome::Draw,
        "notend" => Outcome::NotEnd,
        _ => return Err(result.must_be("win, lose, draw or notend")),
    };
    Ok(Score::default().record(outcome, Input("assisted", assisted).flag()?))
}

/// Rolls two dice for each side, to see who starts.
#[wasm_bindgen]
pub fn toss(
    #[wasm_bindgen(unchecked_optional_param_type = "number")] seed: JsValue,
) -> Result<Ts<Toss>, Error> {
    Ok(typed(&Toss::roll(&mut Dice::new(Dice::DEFAULT_COUNT, Input("seed", seed).optional(Input::seed)?)?)))
}
