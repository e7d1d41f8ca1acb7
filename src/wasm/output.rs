//! Hands results and errors to JavaScript.

use js_sys::Reflect;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Error;

/// Plain arrays and objects, with `null` for what is absent.
pub(super) fn plain(value: &(impl Serialize + ?Sized)) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or_else(JsValue::from)
}

/// The same, as a value whose TypeScript type the compiler checks.
pub(super) fn typed<T: Serialize + Tsify>(value: &T) -> Ts<T> {
    Ts::new_unchecked(plain(value))
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        // A new Error is not frozen, so this cannot fail.
        let set = |name: &str, value: Self| drop(Reflect::set(&thrown, &name.into(), &value));
        set("code", error.code().into());
        if let Error::InvalidPosition { fault, text } = &error {
            set("fault", plain(fault));
            set("text", text.into());
        }
        if let Error::NoCertificate(fault) = &error {
            set("fault", plain(fault));
        }
        thrown.into()
    }
}
