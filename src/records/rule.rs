//! The rules that records name.

use super::record::{Notice, Record};
use super::text::after;
use crate::error::excerpt;
use crate::game::Game;

pub(super) const EXACT: &str = "Standard";
pub(super) const FREESTYLE: &str = "Freestyle";

/// Puts a record that has no moves yet under the rule of that name, or else under freestyle.
pub(super) fn apply(record: &mut Record, name: &str) {
    let says = |words: &[&str]| words.iter().any(|word| after(name, word).is_some());
    let is_lacking = says(&["renju", "caro"]);
    let is_exact = !is_lacking && says(&[EXACT, "exact"]);
    // Gomocup's fast games are freestyle.
    if is_lacking || !(is_exact || says(&["free", "fast"])) {
        record.notices.push(Notice::OtherRule { rule: excerpt(name) });
    }
    record.game = Game::new(record.game.rules().with_exact(is_exact), record.game.first());
}
