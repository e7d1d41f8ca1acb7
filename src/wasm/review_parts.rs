//! A review that the page shares out among its workers.

use wasm_bindgen::prelude::*;

use super::analyser::Analyser;
use super::input::Input;
use super::output::plain;
use crate::{Error, Review};

/// Reviews one of so many `parts` of a game. Part 0 has the last moves.
#[wasm_bindgen(js_name = reviewPart, unchecked_return_type = "Review")]
pub fn review_part(
    #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
    #[wasm_bindgen(unchecked_param_type = "ReviewOptions")] options: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] part: JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] parts: JsValue,
    #[wasm_bindgen(unchecked_param_type = "(review: Review) => void", js_name = soFar)] so_far: JsValue,
    #[wasm_bindgen(unchecked_param_type = "(report: Progress) => void")] progress: JsValue,
) -> Result<JsValue, JsValue> {
    let (part, parts) = (Input("part", part).count()?, Input("parts", parts).count()?);
    Analyser::new().review_as(game, options, |options| options.with_part(part, parts), so_far, progress)
}

/// Joins the review of an earlier part of a game to that of a later one.
#[wasm_bindgen(js_name = joinReviews, unchecked_return_type = "Review")]
pub fn join_reviews(
    #[wasm_bindgen(unchecked_param_type = "Review")] later: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Review")] earlier: JsValue,
) -> Result<JsValue, Error> {
    let later: Review = Input("later", later).data("a review")?;
    Ok(plain(&later.with_earlier(&Input("earlier", earlier).data("a review")?)))
}
