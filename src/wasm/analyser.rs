//! The `Analyser` class.

use std::cell::{RefCell, RefMut};
use std::convert::identity;

use js_sys::Array;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::callbacks::Callbacks;
use super::input::Input;
use super::options::{AnalysisOptions, Limits, ReviewOptions};
use super::output::{plain, typed};
use crate::{BestMoves, Error, Hint, Match};

/// Values positions, gives hints and reviews games, and keeps what it has learned from one call to the next.
///
/// `progress` hears of each finished depth and proof, and else every 100 ms. A callback that throws ends
/// the call with that exception, and the analyser can be used again.
#[wasm_bindgen]
#[derive(Default)]
pub struct Analyser(RefCell<crate::Analyser>);

#[wasm_bindgen]
impl Analyser {
    /// One that knows nothing yet. Its table grows with use, so `free()` one that is done with.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// An empty object, for `JSON.stringify`. What an analyser has learned cannot be saved.
    #[wasm_bindgen(js_name = toJSON)]
    pub fn json(&self) -> js_sys::Object {
        js_sys::Object::new()
    }

    /// Proves what it can about a position.
    #[wasm_bindgen(unchecked_return_type = "Analysis")]
    pub fn analyse(
        &self,
        #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "AnalysisOptions")] options: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "(report: Progress) => void")] progress: JsValue,
    ) -> Result<JsValue, JsValue> {
        let (game, options) =
            (Input("game", game).game()?, AnalysisOptions::read(&Input("options", options))?);
        let callbacks = Callbacks::new(progress)?;
        let analysis = self.idle()?.analyse(&game, options, |report| callbacks.report(report));
        callbacks.finish().map(|()| plain(&analysis))
    }

    /// Explains a position, and up to `count` of its best moves.
    #[wasm_bindgen(js_name = bestMoves)]
    pub fn best_moves(
        &self,
        #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] count: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Limits")] limits: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "(report: Progress) => void")] progress: JsValue,
    ) -> Result<Ts<BestMoves>, JsValue> {
        let (game, limits) = (Input("game", game).game()?, Limits::read(&Input("limits", limits))?);
        let (count, callbacks) = (Input("count", count).count()?, Callbacks::new(progress)?);
        let best = self.idle()?.best_moves(&game, count, limits.into(), |report| callbacks.report(report));
        callbacks.finish().map(|()| typed(&best))
    }

    /// A move to suggest, and why.
    pub fn hint(
        &self,
        #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Limits")] limits: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "(report: Progress) => void")] progress: JsValue,
    ) -> Result<Ts<Hint>, JsValue> {
        let (game, limits) = (Input("game", game).game()?, Limits::read(&Input("limits", limits))?);
        let callbacks = Callbacks::new(progress)?;
        let hint = self.idle()?.hint(&game, limits.into(), |report| callbacks.report(report))?;
        callbacks.finish().map(|()| typed(&hint))
    }

    /// Calls `found` for each empty cell, as soon as the value of playing it is proven.
    #[wasm_bindgen(js_name = valueCells)]
    pub fn value_cells(
        &self,
        #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Limits")] limits: JsValue,
        #[wasm_bindgen(unchecked_param_type = "(cell: number, value: Value) => void")] found: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "(report: Progress) => void")] progress: JsValue,
    ) -> Result<(), JsValue> {
        let (game, limits) = (Input("game", game).game()?, Limits::read(&Input("limits", limits))?);
        let (found, callbacks) = (Input("found", found).function()?, Callbacks::new(progress)?);
        self.idle()?.value_cells(
            &game,
            limits.into(),
            |cell, value| callbacks.call(&found, &Array::of2(&cell.into(), &plain(&value))),
            |report| callbacks.report(report),
        );
        callbacks.finish()
    }

    /// Finds the moves that gave away the win or the game. The limits are for each position.
    #[wasm_bindgen(unchecked_return_type = "Review")]
    pub fn review(
        &self,
        #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "ReviewOptions")] limits: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "(review: Review) => void", js_name = soFar)]
        so_far: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "(report: Progress) => void")] progress: JsValue,
    ) -> Result<JsValue, JsValue> {
        self.review_as(game, limits, identity, so_far, progress)
    }
}

impl Analyser {
    /// A review, with its options changed by `adjust`.
    pub(super) fn review_as(
        &self,
        game: JsValue,
        limits: JsValue,
        adjust: impl FnOnce(crate::ReviewOptions) -> crate::ReviewOptions,
        so_far: JsValue,
        progress: JsValue,
    ) -> Result<JsValue, JsValue> {
        let (game, options) = (Input("game", game).game()?, ReviewOptions::read(&Input("limits", limits))?);
        let contest = Match::new(game, options.opening.unwrap_or_default())?;
        let so_far = Input("soFar", so_far).optional(Input::function)?;
        let callbacks = Callbacks::new(progress)?;
        let review = self.idle()?.review_match(
            &contest,
            adjust(options.into()),
            |review| callbacks.tell(so_far.as_ref(), review),
            |report| callbacks.report(report),
        );
        callbacks.finish().map(|()| plain(&review))
    }

    /// Taking `&mut self` would refuse a call from a callback too, but with an error that has no code.
    fn idle(&self) -> Result<RefMut<'_, crate::Analyser>, Error> {
        self.0
            .try_borrow_mut()
            .map_err(|_| Error::must_be("the analyser", "idle: its callbacks cannot use it"))
    }
}
