//! The `Match` class.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::game::TicTacToe;
use super::input::Input;
use super::options::MatchOptions;
use super::output::{plain, typed};
use crate::{Error, Outcome, Seat, Stage};

/// A game between two seats, with its opening and its clock. It never reads the time: `spend` says what has passed.
#[wasm_bindgen]
pub struct Match(crate::Match);

#[wasm_bindgen]
impl Match {
    /// A match from a copy of a game.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "MatchOptions")] options: JsValue,
    ) -> Result<Self, Error> {
        let MatchOptions { opening, clock } = MatchOptions::read(&Input("options", options))?;
        let contest = crate::Match::new(Input("game", game).game()?, opening.unwrap_or_default())?;
        Ok(Self(if let Some(control) = clock { contest.with_clock(control)? } else { contest }))
    }

    /// The match of a text such as `15x15x5:h8,i9,j8&opening=3b`.
    pub fn parse(#[wasm_bindgen(unchecked_param_type = "string")] text: JsValue) -> Result<Self, Error> {
        Input("text", text).parsed().map(Self)
    }

    /// Does what a player asks. A cell is a number, or a name such as `h8`.
    pub fn act(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Seat")] seat: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Action | (string & {})")] action: JsValue,
    ) -> Result<(), Error> {
        self.0.act(Input("seat", seat).seat()?, Input("action", action).action(self.0.game().rules())?)
    }

    /// Takes milliseconds from the player on turn, who loses if none are left. The clock starts with the first stone.
    pub fn spend(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] ms: JsValue,
    ) -> Result<(), Error> {
        self.0.spend(Input("ms", ms).duration()?);
        Ok(())
    }

    /// Takes back the last stone, or the decision of Swap2 that came after it.
    pub fn undo(&mut self) -> Result<(), Error> {
        self.0.undo()
    }

    /// The same match with no clock.
    #[wasm_bindgen(js_name = withoutClock)]
    pub fn without_clock(&self) -> Self {
        Self(self.0.clone().without_clock())
    }

    /// A copy of the game.
    #[wasm_bindgen(js_name = getGame)]
    pub fn game(&self) -> TicTacToe {
        TicTacToe(self.0.game().clone())
    }

    /// What the match waits for.
    #[wasm_bindgen(js_name = getStage)]
    pub fn stage(&self) -> Ts<Stage> {
        typed(&self.0.stage())
    }

    /// The player who acts next.
    #[wasm_bindgen(js_name = getTurn)]
    pub fn turn(&self) -> Ts<Seat> {
        typed(&self.0.turn())
    }

    /// A player's mark, or `null` until Swap2 has settled it.
    #[wasm_bindgen(js_name = getMark, unchecked_return_type = "Mark | null")]
    pub fn mark(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Seat")] seat: JsValue,
    ) -> Result<JsValue, Error> {
        Ok(plain(&self.0.mark_of(Input("seat", seat).seat()?)))
    }

    /// How the match stands for a player.
    #[wasm_bindgen(js_name = getResult)]
    pub fn result(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Seat")] seat: JsValue,
    ) -> Result<Ts<Outcome>, Error> {
        Ok(typed(&self.0.result(Input("seat", seat).seat()?)))
    }

    /// A player's time in milliseconds, or `null` if there is no clock.
    #[wasm_bindgen(js_name = getTimeLeft, unchecked_return_type = "number | null")]
    pub fn time_left(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Seat")] seat: JsValue,
    ) -> Result<JsValue, Error> {
        let seat = Input("seat", seat).seat()?;
        Ok(plain(&self.0.clock().map(|clock| clock.left(seat).as_millis() as f64)))
    }

    /// The player whose offer of a draw stands, or `null`.
    #[wasm_bindgen(js_name = getDrawOffer, unchecked_return_type = "Seat | null")]
    pub fn draw_offer(&self) -> JsValue {
        plain(&self.0.draw_offer())
    }

    /// How the match ended if that was not on the board, or `null`.
    #[wasm_bindgen(js_name = getEnding, unchecked_return_type = "Ending | null")]
    pub fn ending(&self) -> JsValue {
        plain(&self.0.ending())
    }

    /// The match as one line, which `parse` reads back.
    #[wasm_bindgen(js_name = toText)]
    pub fn text(&self) -> String {
        self.0.to_string()
    }

    /// That line, for `JSON.stringify`.
    #[wasm_bindgen(js_name = toJSON)]
    pub fn json(&self) -> String {
        self.text()
    }
}
