//! Calls back into JavaScript in the middle of a search.
//!
//! An exception that flew through WebAssembly would run no destructor, and leave the analyser borrowed for
//! good. So it is caught, the search is asked to stop, and it is thrown again once the search has returned.

use std::cell::OnceCell;
use std::ops::ControlFlow;

use js_sys::{Array, Function};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::input::Input;
use super::output::plain;
use crate::Error;

/// The callbacks of one call.
pub(super) struct Callbacks {
    progress: Option<Function>,
    thrown: OnceCell<JsValue>,
}

impl Callbacks {
    pub(super) fn new(progress: JsValue) -> Result<Self, Error> {
        Ok(Self { progress: Input("progress", progress).optional(Input::function)?, thrown: OnceCell::new() })
    }

    /// Does nothing once a callback has thrown.
    pub(super) fn call(&self, function: &Function, arguments: &Array) {
        if self.thrown.get().is_none()
            && let Err(thrown) = function.apply(&JsValue::UNDEFINED, arguments)
        {
            self.thrown.get_or_init(|| thrown);
        }
    }

    /// Calls a callback of one argument, unless it was left out.
    pub(super) fn tell(&self, function: Option<&Function>, news: &impl Serialize) {
        if let Some(function) = function {
            self.call(function, &Array::of1(&plain(news)));
        }
    }

    pub(super) fn report(&self, progress: &impl Serialize) -> ControlFlow<()> {
        self.tell(self.progress.as_ref(), progress);
        if self.thrown.get().is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Fails with what a callback threw, if one did.
    pub(super) fn finish(self) -> Result<(), JsValue> {
        self.thrown.into_inner().map_or(Ok(()), Err)
    }
}
