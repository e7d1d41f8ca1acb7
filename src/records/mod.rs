//! Game records: the files and texts in which other programs keep games.
//!
//! [`source`] turns bytes into text, and [`reader`] cuts that text into games. Each format's module says where
//! one of its games ends, and reads it into a tree through a [`draft`]. Only [`renlib`] reads bytes.

mod colours;
mod contest;
mod detection;
mod draft;
mod encoding;
mod error;
mod format;
mod info;
mod loss;
mod move_text;
mod notice;
mod options;
mod orientation;
mod playok;
mod position;
mod psq;
mod reader;
mod record;
mod renlib;
mod result;
mod rif;
mod rule;
mod screening;
#[cfg(any(target_arch = "wasm32", test))]
mod serialized;
mod sgf;
mod source;
mod text;
mod times;
mod undecoded;
mod writer;

pub use encoding::Encoding;
pub use error::{RecordError, RecordFault};
pub use format::RecordFormat;
pub use loss::{Loss, record_losses};
pub use move_text::MoveTextSeparator;
pub use notice::Notice;
pub use options::ReadOptions;
pub use reader::{Records, read_record_bytes, read_records};
pub use record::Record;
pub use result::{GameResult, WinReason};
pub use screening::MAX_RECORD_BYTES;
#[cfg(target_arch = "wasm32")]
pub(crate) use screening::is_renjunet;
#[cfg(target_arch = "wasm32")]
pub(crate) use serialized::{read_tree, write_tree};
pub use writer::write_record;
