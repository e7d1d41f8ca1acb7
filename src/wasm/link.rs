//! The keys of a link, for the page.

use wasm_bindgen::prelude::*;

use super::input::Input;
use super::output::plain;
use crate::{Error, Link};

/// The keys and values in the fragment of an address, as they were before chat or mail changed them.
#[wasm_bindgen(js_name = linkEntries, unchecked_return_type = "[string, string][]")]
pub fn link_entries(
    #[wasm_bindgen(unchecked_param_type = "string")] fragment: JsValue,
) -> Result<JsValue, Error> {
    let link = Link::from_fragment(&Input("fragment", fragment).text()?);
    Ok(plain(&link.entries().collect::<Vec<_>>()))
}
