//! The Smart Game Format. Nothing here recurses, so a tree may be of any depth.
//!
//! The `sgf-parse` crate is not used, because it refuses real files, such as one with the property `5A`, and
//! overflows the stack on deep nesting.

mod charset;
mod collection;
pub(super) mod drawings;
mod header;
mod notes;
mod points;
mod reading;
mod tokens;
mod values;
mod writing;

pub(super) use charset::{charsets, decode};
pub(super) use collection::Collection;
pub(super) use writing::write;
#[cfg(any(target_arch = "wasm32", test))]
pub(super) use writing::write_with_undecoded_text;
