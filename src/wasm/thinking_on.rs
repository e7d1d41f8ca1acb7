//! The long search of the page's analysis board.

use std::ops::ControlFlow;

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::callbacks::Callbacks;
use super::input::Input;
use super::output::plain;
use crate::Analyser;

/// Searches in ever longer passes, until it knows enough or `timeMs` have gone by in all.
#[wasm_bindgen(js_name = thinkOn)]
pub fn think_on(
    #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
    #[wasm_bindgen(
        unchecked_param_type = "{ count: number, passMs: number, until: Until, timeMs?: number }"
    )]
    options: JsValue,
    #[wasm_bindgen(unchecked_param_type = "(best: BestMoves, passMs: number) => void")] found: JsValue,
    #[wasm_bindgen(unchecked_param_type = "(report: Progress) => void")] progress: JsValue,
) -> Result<(), JsValue> {
    let (game, options) = (Input("game", game).game()?, Input("options", options));
    let (found, callbacks) = (Input("found", found).function()?, Callbacks::new(progress)?);
    let deadline = options.field("timeMs")?.optional(Input::time)?;
    Analyser::new().think_on(
        &game,
        options.field("count")?.count()?,
        options.field("passMs")?.duration()?,
        options.field("until")?.data(r#""proven" or "settled""#)?,
        |best, time| callbacks.call(&found, &Array::of2(&plain(best), &(time.as_secs_f64() * 1e3).into())),
        |report| match deadline {
            Some(deadline) if report.time > deadline => ControlFlow::Break(()),
            _ => callbacks.report(report),
        },
    );
    callbacks.finish()
}
