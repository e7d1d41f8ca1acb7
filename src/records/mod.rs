//! Game records: the files and texts in which other programs keep games.
//!
//! [`reader`] cuts a text into games. Each format's module says where one of its games ends, and reads it.

mod detection;
mod error;
mod move_text;
mod orientation;
mod playok;
mod position;
mod psq;
mod reader;
mod record;
mod rule;
mod sgf;
mod text;
mod writer;

pub use error::{RecordError, RecordFault};
pub use reader::{MAX_RECORD_BYTES, Records, read_records};
pub use record::{Notice, Record, RecordFormat};
pub use writer::write_record;
