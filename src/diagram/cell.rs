//! What one cell shows: a mark or a stone, a number or a label, and a shape.

use super::layout::Layout;
use super::svg::{Ink, Svg};
use super::text::{EM, width_of};
use crate::game::{Mark, Shape};

/// The width that a cell has for text, and the smallest size at which that is still read on paper.
const TEXT_WIDTH: i32 = 80;
const SMALLEST_TEXT: i32 = 28;
/// The widest text that a cell can hold, as [`width_of`] measures it.
pub(super) const LONGEST_TEXT: i32 = TEXT_WIDTH * EM / SMALLEST_TEXT;

const CROSS: &str = "M% %l% %m0 -%l-% %";

#[derive(Default)]
pub(super) struct Cell {
    pub(super) mark: Option<Mark>,
    /// A move's number, or a label.
    pub(super) text: String,
    pub(super) shape: Option<Shape>,
}

impl Cell {
    pub(super) fn is_annotated(&self) -> bool {
        self.shape.is_some() || !self.text.is_empty()
    }

    /// Draws the stone or the mark. An X or an O is smaller where it shares its cell with text.
    pub(super) fn draw_mark(&self, svg: &mut Svg, layout: &Layout, index: usize) {
        let (x, y) = layout.centre(index);
        let (y, radius, pen) = if self.text.is_empty() { (y, 27, 9) } else { (y - 16, 21, 8) };
        match (self.mark, layout.black) {
            (Some(_), Some(_)) => svg.circle(layout.centre(index), 46, self.ground(layout), Ink::Black, 4),
            // The lines of the board would run through the annotation.
            (None, Some(_)) if self.is_annotated() => {
                svg.circle(layout.centre(index), 42, Ink::White, Ink::None, 0);
            }
            (Some(Mark::X), None) => cross(svg, (x, y), radius - 3, Ink::Black, pen),
            (Some(Mark::O), None) => svg.circle((x, y), radius, Ink::None, Ink::Black, pen),
            // A bare circle or cross would pass for an O or an X.
            (None, None) if self.shape.is_some() => {
                svg.circle(layout.centre(index), 42, Ink::Grey, Ink::None, 0)
            }
            (None, _) => {}
        }
    }

    /// Draws the text and the shape. A shape that would hide something is a badge in the corner.
    pub(super) fn draw_annotations(&self, svg: &mut Svg, layout: &Layout, index: usize) {
        let (x, y) = layout.centre(index);
        let ink = if self.ground(layout) == Ink::Black { Ink::White } else { Ink::Black };
        let has_x_or_o = layout.black.is_none() && self.mark.is_some();
        if !self.text.is_empty() {
            let (y, largest) = if has_x_or_o { (y + 29, (layout.em + 6).min(40)) } else { (y, 54) };
            let size = largest.min(TEXT_WIDTH * EM / width_of(&self.text).max(1));
            svg.text((x, y), size, ink, &self.text);
        }
        match self.shape {
            Some(shape) if has_x_or_o || !self.text.is_empty() => {
                let corner = (x + 33, y - 33);
                svg.circle(corner, 18, Ink::White, Ink::None, 0);
                draw_shape(svg, shape, corner, 12, Ink::Black);
            }
            Some(shape) => draw_shape(svg, shape, (x, y), if layout.black.is_some() { 24 } else { 18 }, ink),
            None => {}
        }
    }

    /// The colour that annotations are drawn on.
    fn ground(&self, layout: &Layout) -> Ink {
        if self.mark.is_some() && self.mark == layout.black { Ink::Black } else { Ink::White }
    }
}

#[inline(never)]
fn cross(svg: &mut Svg, (x, y): (i32, i32), reach: i32, ink: Ink, pen: i32) {
    let side = 2 * reach;
    svg.path(CROSS, &[x - reach, y - reach, side, side, side, side, side], Ink::None, ink, pen);
}

#[inline(never)]
fn draw_shape(svg: &mut Svg, shape: Shape, (x, y): (i32, i32), radius: i32, ink: Ink) {
    let (pen, reach) = (radius / 6 + 2, radius * 5 / 6);
    match shape {
        Shape::Circle => svg.circle((x, y), radius, Ink::None, ink, pen),
        Shape::Cross => cross(svg, (x, y), reach, ink, pen),
        Shape::Triangle => {
            let corners = [x, y - radius * 7 / 6, x + radius, y + radius * 2 / 3, x - radius];
            svg.path("M% %L% %H%z", &corners, Ink::None, ink, pen);
        }
        Shape::Square | Shape::Selected => {
            let fill = if shape == Shape::Selected { ink } else { Ink::None };
            svg.path("M% %H%V%H%z", &[x - reach, y - reach, x + reach, y + reach, x - reach], fill, ink, pen);
        }
    }
}
