//! The engine as plain functions. Each call starts with an empty table.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::analyser::Analyser;
use super::input::Input;
use super::options::MoveOptions;
use super::output::plain;
use crate::{Error, Game, Hint, Level, Opponent};

/// The cell that the computer would play for the side to move.
#[wasm_bindgen(js_name = chooseMove)]
pub fn choose_move(
    #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "MoveOptions")] options: JsValue,
) -> Result<usize, Error> {
    let game = Input("game", game).game()?;
    opponent(&game, options)?.choose(&game)
}

/// All that the computer would do on its turn in a match, in order. It budgets its time by the match's clock.
#[wasm_bindgen(js_name = chooseActions, unchecked_return_type = "Action[]")]
pub fn choose_actions(
    #[wasm_bindgen(unchecked_param_type = "Match")] contest: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "MoveOptions")] options: JsValue,
) -> Result<JsValue, Error> {
    let contest = Input("match", contest).contest()?;
    Ok(plain(&opponent(contest.game(), options)?.take_turn(&contest)?))
}

fn opponent(game: &Game, options: JsValue) -> Result<Opponent, Error> {
    let MoveOptions { level, seed, time_ms } = MoveOptions::read(&Input("options", options))?;
    let mut opponent = Opponent::new(level.unwrap_or(Level::default_for(game.rules())));
    if let Some(seed) = seed {
        opponent = opponent.with_seed(seed);
    }
    if let Some(time) = time_ms {
        opponent.set_time(time);
    }
    Ok(opponent)
}

/// What `chooseMove` plays at `classic`. It needs no engine, so the page can call it before that has loaded.
#[wasm_bindgen(js_name = classicMove)]
pub fn classic_move(
    #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
) -> Result<usize, Error> {
    let game = Input("game", game).game()?;
    game.require_move()?;
    crate::opponent::classic(&game).ok_or(Error::GameOver)
}

/// Proves what it can about a position.
#[wasm_bindgen(unchecked_return_type = "Analysis")]
pub fn analyse(
    #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "AnalysisOptions")] options: JsValue,
) -> Result<JsValue, JsValue> {
    Analyser::new().analyse(game, options, JsValue::UNDEFINED)
}

/// A move to suggest, and why.
#[wasm_bindgen]
pub fn hint(
    #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Limits")] options: JsValue,
) -> Result<Ts<Hint>, JsValue> {
    Analyser::new().hint(game, options, JsValue::UNDEFINED)
}

/// Calls `found` for each legal move, as soon as the value of playing it is proven.
#[wasm_bindgen(js_name = valueCells)]
pub fn value_cells(
    #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Limits | undefined")] options: JsValue,
    #[wasm_bindgen(unchecked_param_type = "(cell: number, value: Value) => void")] found: JsValue,
) -> Result<(), JsValue> {
    Analyser::new().value_cells(game, options, found, JsValue::UNDEFINED)
}

/// Finds the moves that gave away the win or the game, with the limits for each position.
#[wasm_bindgen(unchecked_return_type = "Review")]
pub fn review(
    #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ReviewOptions")] options: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "(soFar: Review) => void")] progress: JsValue,
) -> Result<JsValue, JsValue> {
    // Checked here, so that an error calls it by this function's name for it.
    let so_far = Input("progress", progress).optional(Input::function)?;
    Analyser::new().review(game, options, so_far.into(), JsValue::UNDEFINED)
}
