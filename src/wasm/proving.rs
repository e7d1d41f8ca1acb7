//! The long search of the page's analysis board.

use std::ops::ControlFlow;
use std::time::Duration;

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::callbacks::Callbacks;
use super::input::Input;
use super::options::Limits;
use super::output::typed;
use crate::{Analyser, BestMoves, Value};

/// How long it goes on after the proof. The search for the quickest win would take all the time that is left.
const TIME_FOR_THE_LINE: Duration = Duration::from_secs(5);

/// Explains a position and its best move, and stops soon after the value is proven.
#[wasm_bindgen(js_name = thinkUntilProven)]
pub fn think_until_proven(
    #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Limits")] limits: JsValue,
    #[wasm_bindgen(unchecked_param_type = "(report: Progress) => void")] progress: JsValue,
) -> Result<Ts<BestMoves>, JsValue> {
    let (game, limits) = (Input("game", game).game()?, Limits::read(&Input("limits", limits))?);
    let (callbacks, mut proven_at) = (Callbacks::new(progress)?, None);
    let best = Analyser::new().best_moves(&game, 1, limits.into(), |report| {
        let is_proven = report.result.as_ref().is_some_and(|result| result.value != Value::Unknown);
        if is_proven && report.time > *proven_at.get_or_insert(report.time) + TIME_FOR_THE_LINE {
            return ControlFlow::Break(());
        }
        callbacks.report(report)
    });
    callbacks.finish().map(|()| typed(&best))
}
