//! What the formats share in taking text apart. They tell no letter case apart.

/// With LF for every line ending, and without the marks that saving and joining files leave in a text.
pub(super) fn cleaned(text: &str) -> String {
    let mut clean = String::with_capacity(text.len());
    let mut after_cr = false;
    // UTF-16 that was taken for UTF-8 starts with two undecoded bytes, and has a zero beside each ASCII one.
    for letter in skip(text, |letter| letter == char::REPLACEMENT_CHARACTER).chars() {
        match letter {
            '\0' | '\u{1a}' | '\u{feff}' => continue,
            '\n' if after_cr => {}
            '\r' => clean.push('\n'),
            _ => clean.push(letter),
        }
        after_cr = letter == '\r';
    }
    clean
}

/// Like `str::split_at`, whose panic message would add Unicode tables to the wasm.
pub(super) fn split_at(text: &str, at: usize) -> (&str, &str) {
    debug_assert!(text.is_char_boundary(at));
    text.split_at_checked(at).unwrap_or((text, ""))
}

/// Splits a text at the first place where the rest of it `is_end`.
pub(super) fn split_where(text: &str, is_end: fn(&str) -> bool) -> (&str, &str) {
    let mut letters = text.chars();
    while !is_end(letters.as_str()) && letters.next().is_some() {}
    (before(text, letters.as_str()), letters.as_str())
}

/// Splits a text before the first character that `is_in_run` refuses.
pub(super) fn split_run(text: &str, is_in_run: fn(char) -> bool) -> (&str, &str) {
    split_at(text, text.find(|letter| !is_in_run(letter)).unwrap_or(text.len()))
}

pub(super) fn skip(text: &str, is_in_run: fn(char) -> bool) -> &str {
    split_run(text, is_in_run).1
}

/// What comes before `rest`, which is the end of `text`.
pub(super) fn before<'a>(text: &'a str, rest: &str) -> &'a str {
    split_at(text, text.len() - rest.len()).0
}

/// What follows the first `word` in a text. `word` is ASCII.
pub(super) fn after<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let start =
        text.as_bytes().windows(word.len()).position(|it| it.eq_ignore_ascii_case(word.as_bytes()))?;
    text.get(start + word.len()..)
}

/// How often an ASCII character occurs.
pub(super) fn count(text: &str, letter: u8) -> usize {
    text.bytes().filter(|&byte| byte == letter).count()
}

/// A name on one line, which cannot steer a terminal.
pub(super) fn name(text: &str) -> String {
    text.trim().chars().map(|letter| if letter.is_control() { ' ' } else { letter }).collect()
}
