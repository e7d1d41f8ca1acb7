//! Fits text without knowing the font that will draw it. The widths err on the wide side.

use super::layout::{CELL, Layout};
use super::svg::{Ink, Svg, is_blank};

/// An em, in the unit of [`width_of`].
pub(super) const EM: i32 = 100;

/// A character that joins the one before it has no width, so no line starts with it.
#[inline(never)]
fn width_of_character(character: char) -> i32 {
    match character {
        '\u{300}'..='\u{36f}' | '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}' => 0,
        // Thai has no spaces, so its lines break between letters. These are its vowel and tone marks.
        '\u{e31}' | '\u{e34}'..='\u{e3a}' | '\u{e47}'..='\u{e4e}' => 0,
        ' ' | ',' | '.' | 'i' | 'l' => 32,
        'm' | 'w' | 'M' | 'W' | '%' | '@' => EM,
        '0'..='9' | 'a'..='z' => 62,
        // The alphabets up to Arabic.
        ..'\u{900}' => 82,
        '\u{900}'..='\u{ffff}' => 105,
        _ => 130,
    }
}

#[inline(never)]
pub(super) fn width_of(text: &str) -> i32 {
    text.chars().map(width_of_character).fold(0, i32::saturating_add)
}

/// The text with single spaces between its words.
pub(super) fn on_one_line(text: &str) -> String {
    Vec::from_iter(text.split(is_blank).filter(|word| !word.is_empty())).join(" ")
}

/// The start of a text and an ellipsis, if the whole is wider than `room`.
pub(super) fn cut_short(text: &str, room: i32) -> Option<String> {
    let mut left = room - width_of("…");
    let start = text.chars().take_while(|&character| {
        left -= width_of_character(character);
        left >= 0
    });
    (width_of(text) > room).then(|| start.chain(['…']).collect())
}

/// Writes a text under the board in centred lines, and returns the y at which the picture ends.
pub(super) fn paragraphs(svg: &mut Svg, layout: &Layout, mut text: &str) -> i32 {
    /// Past this a length in pixels could overflow. It leaves room for some hundred thousand lines.
    const LOWEST: i32 = i32::MAX / CELL / 2;
    let (em, mut bottom) = (layout.em, layout.rows * CELL + layout.margin);
    let room = (layout.width() - em) * EM / em.max(1);
    while !text.is_empty() && bottom < LOWEST {
        let line;
        (line, text) = first_line(text, room);
        if !line.is_empty() {
            svg.text((layout.columns * CELL / 2, bottom + em / 2), em, Ink::Black, line);
            bottom += em * 7 / 5;
        }
    }
    bottom
}

/// Splits off as many words as fit, or else as many characters of the first word.
fn first_line(text: &str, room: i32) -> (&str, &str) {
    let (mut width, mut last_gap) = (0, None);
    for (index, character) in text.char_indices() {
        let around = || (&text[..index], &text[index + character.len_utf8()..]);
        if character == '\n' {
            return around();
        }
        if is_blank(character) {
            last_gap = Some(around());
        }
        width += width_of_character(character);
        if width > room && index > 0 {
            return last_gap.unwrap_or_else(|| text.split_at(index));
        }
    }
    (text, "")
}
