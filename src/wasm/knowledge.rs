//! The `Knowledge` class, and the reading of estimates. They serve the page's analysis board.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::input::Input;
use super::output::{plain, typed};
use crate::{Assessment, Error, Estimate, Lean};

/// What reviews and searches have found, merged. It never changes: adding to it gives a new one.
#[wasm_bindgen]
#[derive(Default)]
pub struct Knowledge(crate::Knowledge);

#[wasm_bindgen]
impl Knowledge {
    /// One that knows nothing yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a review of the game, whole or so far, in place of any earlier one.
    #[wasm_bindgen(js_name = withReview)]
    pub fn with_review(
        &self,
        #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Review")] review: JsValue,
    ) -> Result<Self, Error> {
        let mut knowledge = self.0.clone();
        knowledge.add_review(&Input("game", game).game()?, Input("review", review).data("a review")?);
        Ok(Self(knowledge))
    }

    /// Adds a search of the position, unless an earlier one proved more.
    #[wasm_bindgen(js_name = withBestMoves)]
    pub fn with_best_moves(
        &self,
        #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
        #[wasm_bindgen(unchecked_param_type = "BestMoves")] found: JsValue,
    ) -> Result<Self, Error> {
        let mut knowledge = self.0.clone();
        knowledge.add_best_moves(&Input("game", game).game()?, Input("found", found).data("best moves")?);
        Ok(Self(knowledge))
    }

    /// The search of this very position that has been kept.
    #[wasm_bindgen(js_name = bestMoves, unchecked_return_type = "BestMoves | null")]
    pub fn best_moves(
        &self,
        #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
    ) -> Result<JsValue, Error> {
        Ok(plain(&self.0.best_moves(&Input("game", game).game()?)))
    }

    /// The verdict on a position, and up to `count` of the moves that keep it.
    pub fn at(
        &self,
        #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] count: JsValue,
    ) -> Result<Ts<Assessment>, Error> {
        Ok(typed(&self.0.at(&Input("game", game).game()?, Input("count", count).count()?)))
    }

    /// What a review or a search has said of each position of the game.
    #[wasm_bindgen(unchecked_return_type = "(Explanation | null)[]")]
    pub fn along(
        &self,
        #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
    ) -> Result<JsValue, Error> {
        Ok(plain(&self.0.along(&Input("game", game).game()?)))
    }

    /// The better move, where the game's review faults the move at `index` and its advice still stands.
    #[wasm_bindgen(unchecked_return_type = "Correction | null")]
    pub fn correction(
        &self,
        #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] index: JsValue,
    ) -> Result<JsValue, Error> {
        Ok(plain(&self.0.correction(&Input("game", game).game()?, Input("index", index).place()?)))
    }
}

/// Which way an estimate leans, for the side that it is about.
#[wasm_bindgen]
pub fn lean(#[wasm_bindgen(unchecked_param_type = "number")] estimate: JsValue) -> Result<Ts<Lean>, Error> {
    Ok(typed(&read(estimate)?.lean()))
}

/// An estimate in per cent. It is never 0 or 100, which would read as a proof.
#[wasm_bindgen]
pub fn percent(#[wasm_bindgen(unchecked_param_type = "number")] estimate: JsValue) -> Result<u8, Error> {
    read(estimate).map(Estimate::percent)
}

fn read(estimate: JsValue) -> Result<Estimate, Error> {
    Input("estimate", estimate).data("a number")
}
