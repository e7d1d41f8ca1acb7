//! The words and numbers of a command.

use super::refusal::Refusal;

pub fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

/// The width and the height that `START` gives. The protocol has one size, but Yixin-Board sends both.
pub fn sides(text: &str) -> Result<[usize; 2], Refusal> {
    let words = text.split(',').flat_map(str::split_whitespace);
    match words.map(str::parse).collect::<Result<Vec<_>, _>>().as_deref() {
        Ok(&[size]) => Ok([size, size]),
        Ok(&[width, height]) => Ok([width, height]),
        _ => Err(Refusal::Expected("START SIZE or START WIDTH HEIGHT")),
    }
}

/// Exactly `N` numbers with commas between. `form` shows them in the refusal.
pub fn numbers<const N: usize>(text: &str, form: &'static str) -> Result<[usize; N], Refusal> {
    let numbers: Option<Vec<_>> = text.split(',').map(|number| number.trim().parse().ok()).collect();
    numbers.and_then(|numbers| numbers.try_into().ok()).ok_or(Refusal::Expected(form))
}
