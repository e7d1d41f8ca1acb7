//! The engine's functions. `hint`, `valueCells` and `review` serve the page alone.

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::input::Input;
use super::output::plain;
use crate::engine::{Budget, Engine};
use crate::{AnalysisOptions, Error, Level, Opponent};

/// The cell that the computer would play for the side to move.
#[wasm_bindgen(js_name = chooseMove)]
pub fn choose_move(
    #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "MoveOptions")] options: JsValue,
) -> Result<usize, Error> {
    let (game, options) = (Input("game", game).game()?, Input("options", options));
    let level = options.field("level")?.optional(Input::parsed)?.unwrap_or(Level::default_for(game.rules()));
    let mut opponent = Opponent::new(level);
    if let Some(seed) = options.field("seed")?.optional(Input::seed)? {
        opponent = opponent.with_seed(seed);
    }
    opponent.set_time(options.field("timeMs")?.time_or_default()?);
    opponent.choose(&game)
}

/// Proves what it can about a position in the time given.
#[wasm_bindgen(unchecked_return_type = "Analysis")]
pub fn analyse(
    #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "AnalysisOptions")] options: JsValue,
) -> Result<JsValue, Error> {
    let (game, options) = (Input("game", game).game()?, Input("options", options));
    let options = AnalysisOptions::default()
        .with_time(options.field("timeMs")?.time_or_default()?)
        .with_cells(options.field("cells")?.optional(Input::flag)?.unwrap_or(false));
    Ok(plain(&crate::analyse(&game, options)))
}

/// A move to suggest, and why.
#[wasm_bindgen(unchecked_return_type = "Hint")]
pub fn hint(
    #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "number", js_name = timeMs)] time: JsValue,
) -> Result<JsValue, Error> {
    Ok(plain(&crate::hint(&Input("game", game).game()?, Input("timeMs", time).time_or_default()?)?))
}

/// Calls `found` for each empty cell, as soon as the value of playing it is proven.
#[wasm_bindgen(js_name = valueCells)]
pub fn value_cells(
    #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number", js_name = timeMs)] time: JsValue,
    #[wasm_bindgen(unchecked_param_type = "(cell: number, value: Value) => void")] found: &Function,
) -> Result<(), JsValue> {
    let game = Input("game", game).game()?;
    let mut budget = Budget::of_time(Input("timeMs", time).time_or_default()?, &game);
    let mut called = Ok(JsValue::UNDEFINED);
    if game.require_in_progress().is_ok() {
        Engine::new().value_cells(&game, &mut budget, &mut |cell, value| {
            if called.is_ok() {
                called = found.call2(&JsValue::UNDEFINED, &cell.into(), &plain(&value));
            }
        });
    }
    called.map(drop)
}

/// Finds the moves that gave away the win or the game, with `timeMs` for each position.
#[wasm_bindgen(unchecked_return_type = "Review")]
pub fn review(
    #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number", js_name = timeMs)] time: JsValue,
    #[wasm_bindgen(unchecked_param_type = "(soFar: Review) => void")] progress: &Function,
) -> Result<JsValue, JsValue> {
    let mut called = Ok(JsValue::UNDEFINED);
    let review =
        crate::review(&Input("game", game).game()?, Input("timeMs", time).time_or_default()?, |so_far| {
            if called.is_ok() {
                called = progress.call1(&JsValue::UNDEFINED, &plain(so_far));
            }
        });
    called.map(|_| plain(&review))
}
