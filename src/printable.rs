//! Makes other people's text safe to print.

/// The text on one line, with a space for each character that could steer a terminal or reorder what is
/// printed after it: control characters, line and paragraph separators, and bidirectional controls.
///
/// ```
/// assert_eq!(tic_tac_toe::printable("Ada\u{202e}\u{1b}[2J"), "Ada  [2J");
/// ```
pub fn printable(text: &str) -> String {
    text.replace(is_unprintable, " ")
}

pub(crate) fn is_unprintable(character: char) -> bool {
    let is_separator = matches!(character, '\u{2028}' | '\u{2029}');
    let is_bidi_control = matches!(
        character,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    );
    character.is_control() || is_separator || is_bidi_control
}
