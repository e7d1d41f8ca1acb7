//! What a record says at a node, apart from its move.

use crate::error::{Error, excerpt};
use crate::game::Rules;

/// The annotations of one node. The root's also hold the facts of the game, such as its players.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Notes {
    /// The comment on the position, or nothing.
    pub comment: String,
    /// Shapes drawn on cells.
    pub marks: Vec<Markup>,
    /// Texts written on cells.
    pub labels: Vec<Label>,
    /// All else that the record had here, under SGF's names, such as `PB` for X's player.
    pub properties: Vec<Property>,
}

/// A shape drawn on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize))]
pub struct Markup {
    /// Where it is drawn.
    pub cell: usize,
    /// What is drawn.
    pub shape: Shape,
}

/// The shapes that SGF can draw on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize))]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    /// SGF's `CR`.
    Circle,
    /// SGF's `SQ`.
    Square,
    /// SGF's `TR`.
    Triangle,
    /// SGF's `MA`.
    Cross,
    /// SGF's `SL`: the cell is highlighted.
    Selected,
}

/// A text written on a cell.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize))]
pub struct Label {
    /// Where it is written.
    pub cell: usize,
    /// What is written.
    pub text: String,
}

/// An SGF property that is kept as it was read.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize))]
pub struct Property {
    /// Its identifier, in capital letters.
    pub name: String,
    /// One or more values.
    pub values: Vec<String>,
}

impl Property {
    /// Whether a tree holds what the SGF property of this name says in another form, so that it is never a note.
    pub(crate) fn is_structural(name: &str) -> bool {
        matches!(name, "B" | "W" | "AB" | "AW" | "AE" | "PL" | "SZ" | "FF" | "CA" | "IR")
    }

    fn check(&self) -> Result<(), Error> {
        let Self { name, values } = self;
        let is_identifier =
            !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit());
        if is_identifier && !Self::is_structural(name) && !values.is_empty() {
            return Ok(());
        }
        Err(Error::must_be(
            &format!("the property \"{}\"", excerpt(name)),
            "named in capitals, unlike a move, a set-up or the board, and have a value",
        ))
    }
}

impl Notes {
    pub(super) const NONE: &Self =
        &Self { comment: String::new(), marks: Vec::new(), labels: Vec::new(), properties: Vec::new() };

    /// Whether there is nothing in them.
    pub fn is_empty(&self) -> bool {
        self == Self::NONE
    }

    /// Fails unless SGF can hold the notes on this board: each cell is on it, and each property has a value and
    /// a name in capitals that is not that of a move, a set-up or the board.
    pub fn check(&self, rules: Rules) -> Result<(), Error> {
        let mut cells =
            self.marks.iter().map(|mark| mark.cell).chain(self.labels.iter().map(|label| label.cell));
        if cells.any(|cell| cell >= rules.cells()) {
            return Err(Error::OffBoard);
        }
        self.properties.iter().try_for_each(Property::check)
    }

    /// The first value of the property with this name.
    pub fn property(&self, name: &str) -> Option<&str> {
        let property = self.properties.iter().find(|property| property.name == name)?;
        property.values.first().map(String::as_str)
    }

    /// Gives a property one value, in place of any that it had.
    pub fn set_property(&mut self, name: &str, value: impl Into<String>) {
        let values = vec![value.into()];
        match self.properties.iter_mut().find(|property| property.name == name) {
            Some(property) => property.values = values,
            None => self.properties.push(Property { name: name.into(), values }),
        }
    }

    pub(crate) fn remove_property(&mut self, name: &str) {
        self.properties.retain(|property| property.name != name);
    }
}
