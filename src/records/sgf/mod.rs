//! The Smart Game Format. Only the main line of a game is read, and nothing here recurses.
//!
//! `sgf-parse` refuses real files, such as one with the property `5A`, and overflows the stack on deep nesting.

mod reading;
mod replay;
mod tokens;
mod trees;
mod writing;

pub(super) use reading::read;
pub(super) use trees::Trees;
pub(super) use writing::write;
