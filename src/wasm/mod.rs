//! The JavaScript API: conversions only, over the public Rust API.
//!
//! wasm-bindgen would coerce `undefined` or `"abc"` into cell 0, so every argument arrives as a
//! `JsValue` and is checked in [`input`]. The TypeScript types are derived from the Rust types by `Tsify`.

mod analyser;
mod callbacks;
mod certificate;
mod coach;
mod contest;
mod diagram;
mod dice;
mod engine_files;
mod fingerprint;
mod game;
mod game_info;
mod input;
mod knowledge;
mod ladder;
mod link;
mod options;
mod output;
mod pairing;
mod puzzles;
mod records;
mod review_parts;
mod round;
mod snapshot;
mod summary;
mod thinking_on;
mod threats;
mod tree;
