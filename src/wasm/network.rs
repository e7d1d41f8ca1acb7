//! What the site needs to know to fetch the network apart from the rest. Every other build has it built in.

use wasm_bindgen::prelude::*;

use super::input::Input;
use crate::engine::NETWORK_FILE;
use crate::{Error, Level};

/// Where in memory the network's file belongs.
#[wasm_bindgen(js_name = networkAddress)]
pub fn network_address() -> usize {
    NETWORK_FILE.as_ptr().expose_provenance()
}

/// Whether the coach uses the network in a match, or whether a `level` of the computer does on its next turn.
#[wasm_bindgen(js_name = needsNetwork)]
pub fn needs_network(
    #[wasm_bindgen(unchecked_param_type = "Match")] contest: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Level")] level: JsValue,
) -> Result<bool, Error> {
    let contest = Input("match", contest).contest()?;
    let level: Option<Level> = Input("level", level).optional(Input::parsed)?;
    Ok(contest.game().rules().uses_network()
        && level.is_none_or(|level| crate::opponent::uses_engine(level, &contest)))
}
