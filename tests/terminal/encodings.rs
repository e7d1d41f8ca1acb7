//! The ways in which a text may have been saved.

/// Each encoding's name, and the bytes of `text` in it. `text` must fit in Latin-1.
pub fn encodings(text: &str) -> [(&'static str, Vec<u8>); 5] {
    let marked = format!("\u{feff}{text}");
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    [
        ("UTF-8", text.into()),
        ("Latin-1", text.chars().map(|letter| u8::try_from(letter).unwrap()).collect()),
        ("UTF-16LE with a mark", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16BE with a mark", utf16(&marked, u16::to_be_bytes)),
        ("UTF-8 with a mark", marked.into()),
    ]
}
