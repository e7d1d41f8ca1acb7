//! Writes a record in the formats that can hold its game.

use super::format::RecordFormat;
use super::record::Record;
use super::{colours, move_text, psq, sgf};
use crate::error::Error;
use crate::game::{Game, Mark, Move, Rules};

/// A record as text, with no line break at its end. [`record_losses`](super::record_losses) says what the
/// format leaves out.
///
/// Move text and psq fail unless the game is five in a row from an empty board with X starting. In renju and
/// Swap2 O may start too, and is written as Black. Move text also needs a move, and psq cannot hold a pass.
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
    let by_colour = || Record::from(colours::by_colour(&record.tree).into_owned());
    match format {
        RecordFormat::Sgf => sgf::write(&record.tree),
        RecordFormat::Position => Ok(record.game().position()),
        RecordFormat::Psq => {
            let record = by_colour();
            let game = gomoku_game(&record)?;
            require(!game.history().contains(&Move::Pass), "free of passes")?;
            Ok(psq::write(&record))
        }
        RecordFormat::Moves => {
            let game = gomoku_game(&by_colour())?;
            require(!game.history().is_empty(), "at least one move long")?;
            Ok(move_text::write(&game))
        }
        RecordFormat::PlayOk | RecordFormat::RenLib | RecordFormat::Rif => Err(RecordFormat::not_writable()),
    }
}

fn gomoku_game(record: &Record) -> Result<Game, Error> {
    let game = record.game();
    require(game.setup().is_empty(), "played from an empty board, not from a set-up")?;
    let is_gomoku = game.rules().to_win() == Rules::GOMOKU.to_win() && game.setup().turn() == Mark::X;
    require(is_gomoku, "five in a row, with X starting")?;
    Ok(game)
}

fn require(holds: bool, condition: &str) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Error::must_be("a game in that format", condition)) }
}
