//! Writes the document. Other people's text gets into it only through [`Svg::escape`].

use std::fmt::Write;

use super::layout::{CELL, Layout};
use crate::printable::is_unprintable;

#[derive(Default)]
pub(super) struct Svg(String);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ink {
    Black,
    White,
    Grey,
    None,
}

impl Ink {
    fn name(self) -> &'static str {
        match self {
            Self::Black => "#000",
            Self::White => "#fff",
            Self::Grey => "#d4d4d4",
            Self::None => "none",
        }
    }
}

impl Svg {
    /// Adds markup, with the next of `numbers` in place of each `%`. That makes far less wasm than `write!` would.
    #[inline(never)]
    pub(super) fn put(&mut self, template: &str, numbers: &[i32]) {
        let mut numbers = numbers.iter();
        for character in template.chars() {
            let number = if character == '%' { numbers.next() } else { None };
            match number {
                Some(number) => drop(write!(self.0, "{number}")),
                None => self.0.push(character),
            }
        }
    }

    /// Adds a path, whose data is a template for [`put`](Self::put).
    #[inline(never)]
    pub(super) fn path(&mut self, data: &str, numbers: &[i32], fill: Ink, stroke: Ink, width: i32) {
        self.put("<path d=\"", &[]);
        self.put(data, numbers);
        self.paint(fill, stroke, width);
    }

    /// Adds a black path with no fill.
    pub(super) fn line(&mut self, data: &str, numbers: &[i32], width: i32) {
        self.path(data, numbers, Ink::None, Ink::Black, width);
    }

    #[inline(never)]
    pub(super) fn circle(&mut self, (x, y): (i32, i32), radius: i32, fill: Ink, stroke: Ink, width: i32) {
        self.put("<circle cx=\"%\" cy=\"%\" r=\"%", &[x, y, radius]);
        self.paint(fill, stroke, width);
    }

    /// Adds a line of text around its centre.
    #[inline(never)]
    pub(super) fn text(&mut self, (x, y): (i32, i32), size: i32, ink: Ink, text: &str) {
        // Not every program knows `dominant-baseline`, so the baseline is put half a digit's height down.
        self.put("<text x=\"%\" y=\"%\" font-size=\"%\" fill=\"", &[x, y + size * 9 / 25, size]);
        self.put(ink.name(), &[]);
        // A line that starts in Arabic or Hebrew then reads from right to left.
        self.put(if text.is_ascii() { "\">" } else { "\" unicode-bidi=\"plaintext\">" }, &[]);
        self.escape(text);
        self.put("</text>\n", &[]);
    }

    /// The document: all that has been added, on white paper that ends at `bottom`.
    pub(super) fn finish(self, layout: &Layout, bottom: i32, title: &str, description: &str) -> String {
        let (left, top, width, height) =
            (-layout.side, -layout.margin, layout.width(), bottom + layout.margin);
        let pixels = |length| (length * layout.cell_pixels + CELL - 1) / CELL;
        let mut document = Self::default();
        document.put(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%\" height=\"%\" viewBox=\"% % % %\" role=\"img\">\n<title>",
            &[pixels(width), pixels(height), left, top, width, height],
        );
        document.escape(title);
        document.put("</title>\n<desc>", &[]);
        document.escape(description);
        // The style of a page that holds the picture would outrank these attributes on the root.
        document.put(
            "</desc>\n<g font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n",
            &[],
        );
        // The paper is a little too large, since the size in pixels is rounded up.
        let paper = [left - 4, top - 4, width + 8, height + 8, left - 4];
        document.path("M% %h%v%H%z", &paper, Ink::White, Ink::None, 0);
        document.0 + &self.0 + "</g>\n</svg>"
    }

    #[inline(never)]
    fn paint(&mut self, fill: Ink, stroke: Ink, width: i32) {
        for part in ["\" fill=\"", fill.name(), "\" stroke=\"", stroke.name(), "\" stroke-width=\"%\"/>\n"] {
            self.put(part, &[width]);
        }
    }

    /// Adds the content of an element. A character that XML forbids, or that could steer a terminal, becomes a space.
    #[inline(never)]
    fn escape(&mut self, text: &str) {
        for character in text.chars() {
            match character {
                '&' => self.put("&amp;", &[]),
                '<' => self.put("&lt;", &[]),
                '>' => self.put("&gt;", &[]),
                _ => self.0.push(if is_blank(character) { ' ' } else { character }),
            }
        }
    }
}

/// Whether a character is drawn as a space.
#[inline(never)]
pub(super) fn is_blank(character: char) -> bool {
    matches!(character, ' ' | '\u{fffe}' | '\u{ffff}') || is_unprintable(character)
}
