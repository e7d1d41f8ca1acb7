//! Turns bytes into text with the platform's decoder. In wasm that is JavaScript's `TextDecoder`, which keeps
//! the encodings' large tables out of the download.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use crate::error::Error;

/// A text encoding. It parses from any label of the WHATWG Encoding Standard, such as `latin1` or `Shift_JIS`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Encoding {
    label: Cow<'static, str>,
}

/// Text, with U+FFFD in place of each sequence of bytes that was not valid.
pub(super) struct Decoded {
    pub(super) text: String,
    pub(super) has_errors: bool,
}

impl Encoding {
    pub(super) const UTF_8: Self = Self { label: Cow::Borrowed("UTF-8") };
    const UTF_16LE: Self = Self { label: Cow::Borrowed("UTF-16LE") };
    const UTF_16BE: Self = Self { label: Cow::Borrowed("UTF-16BE") };

    /// The encoding that a byte-order mark at the start of the bytes names.
    pub(super) fn of_byte_order_mark(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [0xef, 0xbb, 0xbf, ..] => Some(Self::UTF_8),
            [0xff, 0xfe, ..] => Some(Self::UTF_16LE),
            [0xfe, 0xff, ..] => Some(Self::UTF_16BE),
            _ => None,
        }
    }

    pub(super) fn decode(&self, bytes: &[u8]) -> Decoded {
        platform::decode(&self.label, bytes).expect("the label was checked when it was parsed")
    }
}

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(label: &str) -> Result<Self, Error> {
        let label = label.trim();
        match platform::decode(label, &[]) {
            Some(_) => Ok(Self { label: label.to_owned().into() }),
            None => Err(Error::must_be("encoding", "a label such as utf-8, latin1, windows-1251 or gbk")),
        }
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.label)
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod platform {
    use super::Decoded;

    /// `None` if the label names no encoding.
    pub(super) fn decode(label: &str, bytes: &[u8]) -> Option<Decoded> {
        let encoding = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())?;
        let (text, has_errors) = encoding.decode_without_bom_handling(bytes);
        Some(Decoded { text: text.into_owned(), has_errors })
    }
}

#[cfg(target_arch = "wasm32")]
mod platform {
    use web_sys::{TextDecodeOptions, TextDecoder, TextDecoderOptions};

    use super::Decoded;

    /// `None` if the label names no encoding.
    pub(super) fn decode(label: &str, bytes: &[u8]) -> Option<Decoded> {
        match run_decoder(label, bytes, true) {
            Some(text) => Some(Decoded { text, has_errors: false }),
            None => Some(Decoded { text: run_decoder(label, bytes, false)?, has_errors: true }),
        }
    }

    fn run_decoder(label: &str, bytes: &[u8], fails_on_errors: bool) -> Option<String> {
        let options = TextDecoderOptions::new();
        options.set_fatal(fails_on_errors);
        let decoder = TextDecoder::new_with_label_and_options(label, &options).ok()?;
        // Node 20 decodes windows-1252 wrongly unless it is streaming.
        let streaming = TextDecodeOptions::new();
        streaming.set_stream(true);
        let text = decoder.decode_with_u8_array_and_options(bytes, &streaming).ok()?;
        Some(text + &decoder.decode().ok()?)
    }
}
