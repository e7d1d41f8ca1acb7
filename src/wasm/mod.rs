//! The JavaScript API: conversions only.
//!
//! wasm-bindgen would coerce `undefined` or `"abc"` into cell 0, so every argument arrives as a
//! `JsValue` and is checked in [`input`].

mod coach;
mod dice;
mod game;
mod input;
mod output;
mod round;
mod snapshot;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");
