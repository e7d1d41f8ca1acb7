//! Reads the keys of a link to the page, and undoes what chat and mail programs do to a link.

use percent_encoding::percent_decode_str;

/// The keys and values in the fragment of a link to the page, such as `#game=3x3x3:b2&level=best`.
///
/// A link reads the same after it was percent-encoded once or twice, had its `&` written as `&amp;`, or took
/// in the punctuation of the sentence around it.
///
/// ```
/// use tic_tac_toe::Link;
///
/// let link = Link::find("Your move (https://example.org/#game%3D3x3x3%3Ab2&amp;as=o).").unwrap();
/// assert_eq!(link.get("game"), Some("3x3x3:b2"));
/// assert_eq!(link, Link::from_fragment("#game=3x3x3:b2&as=o"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    entries: Vec<(String, String)>,
}

impl Link {
    /// Reads the fragment of an address, with or without its `#`.
    pub fn from_fragment(fragment: &str) -> Self {
        Self::from_decoded(&decode(fragment.strip_prefix('#').unwrap_or(fragment)))
    }

    /// Finds the first link with a `game` key in a text. A link ends at white space.
    pub fn find(text: &str) -> Option<Self> {
        const KEY: &str = "game";
        let has_key = |word: &&str| {
            word.as_bytes().windows(KEY.len()).any(|it| it.eq_ignore_ascii_case(KEY.as_bytes()))
        };
        text.split_whitespace().filter(has_key).find_map(|word| {
            let address = decode(word);
            let key_at = address.to_ascii_lowercase().find("game=")?;
            // Someone may have pasted the keys alone, without the address or its `#`.
            let start = address[..key_at].rfind('#').map_or(key_at, |hash_at| hash_at + 1);
            Some(Self::from_decoded(&address[start..])).filter(|link| link.get(KEY).is_some())
        })
    }

    /// The first value of a key. Keys are in lower case, and values have no white space around them.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.entries().find_map(|(known, value)| (known == key).then_some(value))
    }

    /// Every key with its value, in the link's order.
    pub fn entries(&self) -> impl Iterator<Item = (&str, &str)> {
        self.entries.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    fn from_decoded(query: &str) -> Self {
        // The punctuation of the sentence around the link may have been taken for part of it.
        let query = query.trim_end_matches(|letter: char| !letter.is_alphanumeric());
        let entries = query.split('&').filter(|it| !it.is_empty()).map(|entry| {
            // Mail that was HTML on the way has `&amp;` for `&`.
            let entry = entry.trim_start_matches("amp;");
            let (key, value) = entry.split_once('=').unwrap_or((entry, ""));
            (key.trim().to_ascii_lowercase(), value.trim().to_owned())
        });
        Self { entries: entries.collect() }
    }
}

/// Decodes twice, because a chat program and then a mail program may each have encoded the link.
fn decode(text: &str) -> String {
    let once = percent_decode_str(text).decode_utf8_lossy();
    percent_decode_str(&once).decode_utf8_lossy().replace('+', " ")
}
