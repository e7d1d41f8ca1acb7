//! Certificates: proofs that a separate program can check.

use std::time::Duration;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::callbacks::Callbacks;
use super::input::Input;
use super::options::CertifyOptions;
use super::output::typed;
use crate::Value;

/// A call that blocks must end by itself, so unlike Rust's it has a limit by default.
const DEFAULT_TIME: Duration = Duration::from_secs(60);

/// A complete proof of a position's value.
#[derive(Serialize, Tsify)]
pub struct Certificate {
    /// Its first line, such as `5x5x4: draw`.
    claim: String,
    /// What it proves, for the side to move.
    #[tsify(type = "Exclude<Value, \"unknown\">")]
    value: Value,
    /// How many steps it has.
    steps: u64,
    /// The file that `tictactoe-check` reads.
    text: String,
}

/// Proves a position's value from nothing, and gives the whole proof. If it cannot finish, it throws `NO_CERTIFICATE`.
/// `progress` is called every 100 ms, and stops the work by throwing.
#[wasm_bindgen]
pub fn certify(
    #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "CertifyOptions")] options: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "(report: CertifyProgress) => void")] progress: JsValue,
) -> Result<Ts<Certificate>, JsValue> {
    let (game, options) = (Input("game", game).game()?, CertifyOptions::read(&Input("options", options))?);
    let options = crate::CertifyOptions::default().with_time(options.time_ms.unwrap_or(DEFAULT_TIME));
    let callbacks = Callbacks::new(progress)?;
    let made = crate::certify(&game, &options, |report| callbacks.report(report));
    callbacks.finish()?;
    let made = made?;
    Ok(typed(&Certificate {
        claim: made.claim(),
        value: made.value(),
        steps: made.steps(),
        text: made.to_string(),
    }))
}
