//! A tree as text that gives back exactly that tree, for JavaScript to store or to pass between threads.
//!
//! It is SGF, with two things that a saved file must not have: text that could not be decoded, and the rule that
//! the user chose to judge by in place of the record's own.

use super::detection::format_at;
use super::error::{RecordError, RecordFault};
use super::{ReadOptions, Record, RecordFormat, rule, sgf};
use crate::error::Error;
use crate::game::{Tree, Variant};

/// A private property. Its value is the name of the rule that the user chose.
const JUDGED_BY: &str = "JUDGEDBY";

pub(crate) fn write_tree(tree: &Tree) -> Result<String, Error> {
    let (mut tree, variant) = (tree.clone(), tree.rules().variant());
    if variant != Variant::Unknown && rule::names_lacking_rule(&tree) {
        tree.notes_mut(Tree::ROOT).set_property(JUDGED_BY, rule::name_of(variant));
    }
    sgf::write_with_undecoded_text(&tree)
}

/// There is no limit on the size, because a tree may be longer as SGF than the file that it came from.
pub(crate) fn read_tree(text: &str) -> Result<Record, RecordError> {
    let text = text.trim();
    if format_at(text) != Some(RecordFormat::Sgf) {
        return Err(RecordFault::NoGame.at(text));
    }
    let read = |rule| {
        let mut collection = sgf::Collection::default();
        let game = collection.first_game(text, false);
        collection.read(&game, "", &ReadOptions { rule, ..ReadOptions::default() })
    };
    let mut record = read(None)?;
    if let Some(chosen) = record.tree.notes(Tree::ROOT).property(JUDGED_BY) {
        record = read(rule::variant_named(chosen))?;
        record.set_info(JUDGED_BY, "");
    }
    Ok(Record { format: RecordFormat::Sgf, ..record })
}
