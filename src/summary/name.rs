//! When two ways to write a name mean the same.

use std::ops::RangeInclusive;

const COMBINING_ACCENTS: RangeInclusive<char> = '\u{300}'..='\u{36f}';

/// The accents of European names: each as a combining character, with the letters that have it and their bases.
const ACCENTED: [(char, &str, &str); 13] = [
    ('\u{300}', "àèìòù", "aeiou"),
    ('\u{301}', "áćéíĺńóŕśúýź", "aceilnorsuyz"),
    ('\u{302}', "âêîôû", "aeiou"),
    ('\u{303}', "ãñõ", "ano"),
    ('\u{304}', "āēīōū", "aeiou"),
    ('\u{306}', "ăğй", "agи"),
    ('\u{307}', "ėż", "ez"),
    ('\u{308}', "äëïöüÿё", "aeiouyе"),
    ('\u{30a}', "åů", "au"),
    ('\u{30b}', "őű", "ou"),
    ('\u{30c}', "čďěľňřšťž", "cdelnrstz"),
    ('\u{327}', "çģķļņşţșț", "cgklnstst"),
    ('\u{328}', "ąęįų", "aeiu"),
];

/// A name without what never tells two people apart: letter case, spacing, how an accent is encoded, and the
/// order `Surname, First`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Name(String);

impl Name {
    /// There is none in an empty text, or in the `?` that records have for an unknown player.
    pub(super) fn new(text: &str) -> Option<Self> {
        let (surname, first) = text.split_once(',').unwrap_or((text, ""));
        let words: Vec<_> = first.split_whitespace().chain(surname.split_whitespace()).collect();
        let name: String =
            words.join(" ").chars().flat_map(char::to_lowercase).flat_map(decomposed).collect();
        (!name.is_empty() && name != "?").then_some(Self(name))
    }

    /// Its words in alphabetical order, without accents or punctuation.
    pub(super) fn plain_words(&self) -> Vec<String> {
        let plain: String =
            self.0.chars().filter(|letter| !COMBINING_ACCENTS.contains(letter)).map(unstroked).collect();
        let plain = plain.replace('ß', "ss").replace('æ', "ae");
        let words = plain.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        let mut words: Vec<_> = words.map(str::to_owned).collect();
        words.sort_unstable();
        words
    }
}

/// A lower-case letter as its base, and then its accent if it has one.
fn decomposed(letter: char) -> impl Iterator<Item = char> {
    let found = ACCENTED.iter().find_map(|&(accent, accented, bases)| {
        let (_, base) = accented.chars().zip(bases.chars()).find(|&(accented, _)| accented == letter)?;
        Some((base, Some(accent)))
    });
    let (base, accent) = found.unwrap_or((letter, None));
    [base].into_iter().chain(accent)
}

/// The letter that people type for one whose mark is not an accent.
fn unstroked(letter: char) -> char {
    match letter {
        'đ' => 'd',
        'ı' => 'i',
        'ł' => 'l',
        'ø' => 'o',
        'ς' => 'σ',
        _ => letter,
    }
}
