//! Checks what JavaScript passes in. Nothing is coerced.

use std::str::FromStr;
use std::time::Duration;

use js_sys::{Array, ArrayBuffer, Function, Reflect, Symbol, Uint8Array};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::{Action, Error, Game, MAX_TIME, Match, Move, Rules, Seat};

#[wasm_bindgen]
extern "C" {
    /// Any value passed as a game. Borrowing a `TicTacToe` would throw an error that has no code.
    type GameLike;

    #[wasm_bindgen(method, catch, js_name = toPosition)]
    fn to_position(this: &GameLike) -> Result<JsValue, JsValue>;

    /// Any value passed as a match.
    type MatchLike;

    #[wasm_bindgen(method, catch, js_name = toText)]
    fn to_text(this: &MatchLike) -> Result<JsValue, JsValue>;
}

/// A value from JavaScript, with the name that an error calls it by.
pub(super) struct Input(pub(super) &'static str, pub(super) JsValue);

impl Input {
    /// Reads the value with `read`, unless it was left out.
    pub(super) fn optional<T>(&self, read: fn(&Self) -> Result<T, Error>) -> Result<Option<T>, Error> {
        (!self.1.is_undefined()).then(|| read(self)).transpose()
    }

    /// A cell, a row or a column. A negative or a huge one is off every board.
    pub(super) fn place(&self) -> Result<usize, Error> {
        self.whole().map(|number| if number < 0.0 { usize::MAX } else { number as usize })
    }

    /// A cell of a board with these rules, by its number or by its name.
    pub(super) fn cell(&self, rules: Rules) -> Result<usize, Error> {
        let cell = self.1.as_string().map_or_else(|| self.place(), |name| rules.cell_named(&name));
        self.or_must_be(cell, "a whole number, or a name such as \"b2\"")
    }

    /// A [cell](Self::cell), or a pass.
    pub(super) fn move_on(&self, rules: Rules) -> Result<Move, Error> {
        if self.1 == "pass" {
            return Ok(Move::Pass);
        }
        self.or_must_be(self.cell(rules).map(Move::Place), "a cell's number or name, or \"pass\"")
    }

    pub(super) fn seat(&self) -> Result<Seat, Error> {
        match self.1.as_string().as_deref() {
            Some("first") => Ok(Seat::First),
            Some("second") => Ok(Seat::Second),
            _ => Err(self.must_be("\"first\" or \"second\"")),
        }
    }

    pub(super) fn action(&self, rules: Rules) -> Result<Action, Error> {
        Ok(match self.1.as_string().as_deref() {
            Some("takeBlack") => Action::TakeBlack,
            Some("takeWhite") => Action::TakeWhite,
            Some("placeTwo") => Action::PlaceTwo,
            Some("resign") => Action::Resign,
            Some("offerDraw") => Action::OfferDraw,
            Some("acceptDraw") => Action::AcceptDraw,
            _ => {
                let played = self.or_must_be(self.move_on(rules), "a cell, or a word such as \"resign\"")?;
                played.cell().map_or(Action::Pass, Action::Place)
            }
        })
    }

    /// A count. The cast saturates, so one out of range stays out of range.
    pub(super) fn count(&self) -> Result<usize, Error> {
        self.whole().map(|number| number as usize)
    }

    /// A limit on a search. The cast saturates, and a limit that large is never reached.
    pub(super) fn limit(&self) -> Result<u64, Error> {
        let limit = self.whole().ok().filter(|&number| number >= 0.0);
        limit.map(|limit| limit as u64).ok_or_else(|| self.must_be("a whole number, 0 or more"))
    }

    fn whole(&self) -> Result<f64, Error> {
        self.1.as_f64().filter(|number| number.fract() == 0.0).ok_or_else(|| self.must_be("a whole number"))
    }

    pub(super) fn seed(&self) -> Result<u32, Error> {
        let seed = self.1.as_f64().filter(|&number| f64::from(number as u32) == number);
        seed.map(|seed| seed as u32).ok_or_else(|| self.must_be("a whole number from 0 to 4,294,967,295"))
    }

    pub(super) fn time(&self) -> Result<Duration, Error> {
        let ms = self.1.as_f64().filter(|ms| (0.0..=MAX_TIME.as_secs_f64() * 1e3).contains(ms));
        let ms = ms.ok_or_else(|| self.must_be("a number from 0 to 3,600,000"))?;
        Ok(Duration::from_micros((ms * 1e3) as u64))
    }

    /// Any number of milliseconds. The cast saturates.
    pub(super) fn duration(&self) -> Result<Duration, Error> {
        let ms =
            self.1.as_f64().filter(|&ms| ms >= 0.0).ok_or_else(|| self.must_be("a number, 0 or more"))?;
        Ok(Duration::from_millis(ms.round() as u64))
    }

    pub(super) fn flag(&self) -> Result<bool, Error> {
        self.1.as_bool().ok_or_else(|| self.must_be("true or false"))
    }

    pub(super) fn text(&self) -> Result<String, Error> {
        self.1.as_string().ok_or_else(|| self.must_be("a string"))
    }

    pub(super) fn texts(&self) -> Result<Vec<String>, Error> {
        let texts = self.1.dyn_ref::<Array>().and_then(|all| all.iter().map(|it| it.as_string()).collect());
        texts.ok_or_else(|| self.must_be("an array of strings"))
    }

    /// At most the first `most` bytes of a `Uint8Array`. Its tag is checked, since `instanceof` would refuse
    /// bytes from another frame.
    pub(super) fn bytes(&self, most: usize) -> Option<Vec<u8>> {
        let tag = Reflect::get(&self.1, &Symbol::to_string_tag()).ok()?;
        let is_bytes = ArrayBuffer::is_view(&self.1) && tag == "Uint8Array";
        is_bytes.then(|| self.1.unchecked_ref::<Uint8Array>().subarray(0, most as u32).to_vec())
    }

    pub(super) fn function(&self) -> Result<Function, Error> {
        self.1.dyn_ref().cloned().ok_or_else(|| self.must_be("a function"))
    }

    pub(super) fn parsed<T: FromStr<Err = Error>>(&self) -> Result<T, Error> {
        self.text()?.parse()
    }

    /// Plain data of a Rust type. `expected` describes that type in the error.
    pub(super) fn data<T: DeserializeOwned>(&self, expected: &str) -> Result<T, Error> {
        serde_wasm_bindgen::from_value(self.1.clone()).map_err(|_| self.must_be(expected))
    }

    pub(super) fn game(&self) -> Result<Game, Error> {
        let position =
            self.1.unchecked_ref::<GameLike>().to_position().ok().and_then(|text| text.as_string());
        position.ok_or_else(|| self.must_be("a TicTacToe"))?.parse()
    }

    pub(super) fn contest(&self) -> Result<Match, Error> {
        let text = self.1.unchecked_ref::<MatchLike>().to_text().ok().and_then(|text| text.as_string());
        text.ok_or_else(|| self.must_be("a Match"))?.parse()
    }

    /// A field of an options object, which may itself be left out.
    pub(super) fn field(&self, name: &'static str) -> Result<Self, Error> {
        if self.1.is_undefined() {
            return Ok(Self(name, JsValue::UNDEFINED));
        }
        let is_plain = self.1.is_object() && !Array::is_array(&self.1);
        let value = is_plain.then(|| Reflect::get(&self.1, &name.into()).ok()).flatten();
        value.map(|value| Self(name, value)).ok_or_else(|| self.must_be("an object"))
    }

    /// Says what is allowed if the value had the wrong form. Any other error, such as a cell off the board, stays.
    fn or_must_be<T>(&self, read: Result<T, Error>, allowed: &str) -> Result<T, Error> {
        read.map_err(
            |error| if matches!(error, Error::InvalidArgument(_)) { self.must_be(allowed) } else { error },
        )
    }

    pub(super) fn must_be(&self, allowed: &str) -> Error {
        Error::must_be(self.0, allowed)
    }
}
