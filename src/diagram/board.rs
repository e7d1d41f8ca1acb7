//! The board's lines and coordinates, and the winning line.

use super::layout::{CELL, Layout, middle};
use super::svg::{Ink, Svg};

const SEGMENT: &str = "M% %L% %";

/// The lines between the cells, or for stones through them.
pub(super) fn grid(svg: &mut Svg, layout: &Layout) {
    let &Layout { rows, columns, .. } = layout;
    let has_stones = layout.black.is_some();
    let inset = if has_stones { CELL / 2 } else { 0 };
    let thin = (layout.em / 16).max(2);
    let has_frame = has_stones || rows != 3 || columns != 3;
    // Across a board of one row, a line is a short tick that shows where the point is.
    let ends = |cells| if cells == 1 { (inset / 2, CELL - inset / 2) } else { (inset, cells * CELL - inset) };
    for (is_across, cells, (start, end)) in [(true, rows, ends(columns)), (false, columns, ends(rows))] {
        let last = cells - i32::from(has_stones);
        for place in 0..=last {
            let (at, is_edge) = (place * CELL + inset, place == 0 || place == last);
            let points = if is_across { [start, at, end, at] } else { [at, start, at, end] };
            if has_frame || !is_edge {
                svg.line(SEGMENT, &points, if is_edge { 2 * thin } else { thin });
            }
        }
    }
    if has_stones {
        star_points(svg, rows, columns);
    }
}

/// The centre, and a point near each corner, on a board that has room for them.
fn star_points(svg: &mut Svg, rows: i32, columns: i32) {
    let shorter = rows.min(columns);
    let mut star = |column, row| svg.circle((middle(column), middle(row)), 11, Ink::Black, Ink::None, 0);
    if shorter >= 7 && rows % 2 == 1 && columns % 2 == 1 {
        star(columns / 2, rows / 2);
    }
    if shorter >= 9 {
        let inset = if shorter < 13 { 2 } else { 3 };
        for column in [inset, columns - 1 - inset] {
            star(column, inset);
            star(column, rows - 1 - inset);
        }
    }
}

/// The rows' numbers on the left, and the columns' letters on the side of row 1.
pub(super) fn coordinates(svg: &mut Svg, layout: &Layout) {
    let (size, gap) = ((layout.em * 6 / 5).min(54), layout.margin / 2 + 3);
    let y = if layout.row_one_on_top { -gap } else { layout.rows * CELL + gap - size / 4 };
    for column in 0..layout.columns {
        let letter = char::from(b'a' + column as u8 % 26);
        svg.text((middle(column), y), size, Ink::Black, letter.encode_utf8(&mut [0; 4]));
    }
    for row in 0..layout.rows {
        svg.text((-gap, layout.row_y(row)), size, Ink::Black, &format!("{}", row + 1));
    }
}

/// The centres of the first and the last of some cells.
pub(super) fn ends_of(layout: &Layout, line: &[usize]) -> Option<[i32; 4]> {
    let ((x1, y1), (x2, y2)) = (layout.centre(*line.first()?), layout.centre(*line.last()?));
    Some([x1, y1, x2, y2])
}

/// A grey band under a winning line. Stones hide most of it, so a bar joins them too.
pub(super) fn band(svg: &mut Svg, layout: &Layout, ends: &[i32; 4], is_annotated: bool) {
    let width = if layout.black.is_some() { 122 } else { 96 };
    // The outline would cross the text under an X or an O.
    if layout.black.is_some() || !is_annotated {
        svg.line(SEGMENT, ends, width);
    }
    svg.path(SEGMENT, ends, Ink::None, Ink::Grey, width - layout.em / 5);
    if layout.black.is_some() {
        svg.line(SEGMENT, ends, 44);
    }
}

/// A stroke over a winning line of stones, which shows on either colour.
pub(super) fn strike(svg: &mut Svg, ends: &[i32; 4]) {
    svg.path(SEGMENT, ends, Ink::None, Ink::White, 26);
    svg.line(SEGMENT, ends, 14);
}
