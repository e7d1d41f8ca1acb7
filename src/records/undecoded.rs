//! Keeps track of text whose bytes could not be decoded, so that it is shown but never saved as damage.
//!
//! Such text has U+FFFD in it, but so may a text that was decoded correctly. A private property at the root
//! tells the two apart, and goes wherever the tree goes.

use super::info;
use super::notice::Notice;
use super::record::Record;
use crate::game::{Notes, Tree};

/// The private property. Its value is the encoding that failed.
pub(super) const PROPERTY: &str = "UNDECODED";

/// Marks a record and gives it a notice, if any of its texts is damaged.
pub(super) fn report(record: &mut Record, encoding: String) {
    if has_replacements(&record.tree) {
        record.tree.notes_mut(Tree::ROOT).set_property(PROPERTY, &encoding);
        record.notices.push(Notice::Undecoded { encoding });
    }
}

pub(super) fn is_marked(tree: &Tree) -> bool {
    tree.notes(Tree::ROOT).property(PROPERTY).is_some()
}

/// Whether the tree still has text that could not be decoded.
pub(super) fn is_in(tree: &Tree) -> bool {
    is_marked(tree) && has_replacements(tree)
}

pub(super) fn has_replacement(text: &str) -> bool {
    text.contains(char::REPLACEMENT_CHARACTER)
}

fn has_replacements(tree: &Tree) -> bool {
    info::all_notes(tree).flat_map(texts).any(|text| has_replacement(text))
}

fn texts(notes: &Notes) -> impl Iterator<Item = &String> {
    let labels = notes.labels.iter().map(|label| &label.text);
    labels.chain(notes.properties.iter().flat_map(|property| &property.values)).chain([&notes.comment])
}
