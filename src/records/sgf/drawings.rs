//! SGF's arrows, lines and areas. A tree keeps them as plain properties, but they must turn with the board.

use super::points;
use crate::game::{Property, Rules, Transform};

/// Each value is a start and an end.
const SEGMENTS: [&str; 2] = ["AR", "LN"];
/// Each value is a point, or the top left and the bottom right corner of a rectangle.
const AREAS: [&str; 4] = ["DD", "TB", "TW", "VW"];

/// Moves the points of a property on a board of these `rules`. Any other property or value stays as it is.
pub(in crate::records) fn transform(property: &mut Property, rules: Rules, transform: Transform) {
    let is_area = AREAS.contains(&property.name.as_str());
    if !is_area && !SEGMENTS.contains(&property.name.as_str()) {
        return;
    }
    let board = transform.board(rules);
    let image = |point: &str| points::cell(rules, point).ok().map(|cell| transform.cell(rules, cell));
    let moved = |value: &str| match value.split_once(':') {
        None => Some(points::name(board, image(value)?)),
        Some((one, other)) if is_area => Some(points::rectangle(board, image(one)?, image(other)?)),
        Some((start, end)) => {
            Some([image(start)?, image(end)?].map(|cell| points::name(board, cell)).join(":"))
        }
    };
    property.values =
        property.values.iter().map(|value| moved(value).unwrap_or_else(|| value.clone())).collect();
}
