//! Short names for texts, by which the page knows a game that it has already stored.

use twox_hash::XxHash64;
use wasm_bindgen::prelude::*;

use super::input::Input;
use crate::Error;

/// A text's XXH64 hash in 16 hexadecimal digits. Stored data holds these, so it must never change.
#[wasm_bindgen]
pub fn fingerprint(#[wasm_bindgen(unchecked_param_type = "string")] text: JsValue) -> Result<String, Error> {
    Ok(format!("{:016x}", XxHash64::oneshot(0, Input("text", text).text()?.as_bytes())))
}
