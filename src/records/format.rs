//! The formats of game records.

use std::str::FromStr;

use crate::error::Error;

/// A way to write a game down.
///
/// It parses from `position`, `moves`, `playok`, `psq`, `sgf`, `renlib` or `rif`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum RecordFormat {
    /// A position such as `3x3x3:b2,a1`, or a link that holds one.
    Position,
    /// Move text, such as `h8i9j10`.
    Moves,
    /// PlayOK's tags and numbered moves. This format can be read but not written.
    PlayOk,
    /// Piskvork's `.psq`.
    Psq,
    /// The Smart Game Format.
    Sgf,
    /// RenLib's binary `.lib`. This format can be read but not written.
    RenLib,
    /// RenjuNet's `.rif`. This format can be read but not written.
    Rif,
}

impl FromStr for RecordFormat {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.trim().to_ascii_lowercase().as_str() {
            "position" => Ok(Self::Position),
            "moves" => Ok(Self::Moves),
            "playok" => Ok(Self::PlayOk),
            "psq" => Ok(Self::Psq),
            "sgf" => Ok(Self::Sgf),
            "renlib" => Ok(Self::RenLib),
            "rif" => Ok(Self::Rif),
            _ => Err(Self::not_writable()),
        }
    }
}

impl RecordFormat {
    pub(super) fn not_writable() -> Error {
        Error::must_be("a format to write", "sgf, psq, moves or position")
    }
}
