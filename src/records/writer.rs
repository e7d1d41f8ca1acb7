//! Writes a game in the formats that can hold it.

use super::record::{Record, RecordFormat};
use super::{move_text, psq, sgf};
use crate::error::Error;
use crate::game::{Mark, Rules};

/// A game as text, with no line break at its end. Only SGF keeps the names, the date and the comments.
///
/// Move text and psq have no place for the starter or the length of a line, so they fail unless it is five in a
/// row with X starting. Move text has no size or rule either, and needs a move.
///
/// ```
/// use tic_tac_toe::{Game, RecordFormat, write_record};
///
/// let record = "15x15x5:h8,i9".parse::<Game>()?.into();
/// assert_eq!(write_record(&record, RecordFormat::Moves)?, "h8i9");
/// assert!(write_record(&record, RecordFormat::Sgf)?.ends_with(";B[hh];W[ig])"));
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
pub fn write_record(record: &Record, format: RecordFormat) -> Result<String, Error> {
    let game = &record.game;
    let is_gomoku = game.rules().to_win() == Rules::GOMOKU.to_win() && game.first() == Mark::X;
    match format {
        RecordFormat::Position => Ok(game.position()),
        RecordFormat::Sgf => Ok(sgf::write(record)),
        RecordFormat::PlayOk => Err(RecordFormat::refusal()),
        _ if !is_gomoku => Err(Error::must_be("a game in that format", "five in a row, with X starting")),
        RecordFormat::Psq => Ok(psq::write(game)),
        _ if game.moves().is_empty() => {
            Err(Error::must_be("a game in that format", "at least one move long"))
        }
        RecordFormat::Moves => Ok(move_text::write(game)),
    }
}
