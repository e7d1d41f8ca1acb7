//! Reads the comments, marks, labels and other properties of a node.

use super::header::GOMOKU;
use super::points::{self, CellBudget};
use super::tokens::RawProperty;
use super::values::unescape;
use crate::game::{Label, Markup, Notes, Property, Rules, Shape};
use crate::records::error::{RecordError, RecordFault};
use crate::records::text::push_line;

pub(super) const SHAPES: [(&str, Shape); 5] = [
    ("CR", Shape::Circle),
    ("SQ", Shape::Square),
    ("TR", Shape::Triangle),
    ("MA", Shape::Cross),
    ("SL", Shape::Selected),
];

/// Adds a property to a node's notes. A mark or a label that names no cell of the board is kept as a property.
pub(super) fn add(
    notes: &mut Notes,
    property: &RawProperty,
    rules: Rules,
    budget: &mut CellBudget,
) -> Result<(), RecordError> {
    let name = &*property.name;
    let shape = SHAPES.iter().find(|&&(identifier, _)| identifier == name).map(|&(_, shape)| shape);
    let mut kept = Vec::new();
    for value in &property.values {
        let text = unescape(name, value);
        match (name, shape) {
            ("C", _) => push_line(&mut notes.comment, &text),
            ("GM", _) if text == GOMOKU => {}
            ("LB", _) if let Some(label) = label(rules, &text) => notes.labels.push(label),
            (_, Some(shape)) => match points::cells(rules, &text, budget) {
                Ok(cells) => notes.marks.extend(cells.into_iter().map(|cell| Markup { cell, shape })),
                Err(RecordFault::TooLarge) => return Err(RecordFault::TooLarge.at(property.written)),
                Err(_) => kept.push(text),
            },
            _ => kept.push(text),
        }
    }
    if !kept.is_empty() {
        notes.properties.push(Property { name: name.to_owned(), values: kept });
    }
    Ok(())
}

/// From a value such as `hh:A`.
fn label(rules: Rules, value: &str) -> Option<Label> {
    let (point, text) = value.split_once(':')?;
    Some(Label { cell: points::cell(rules, point).ok()?, text: text.to_owned() })
}
