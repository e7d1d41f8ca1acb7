//! The board and the rule of a game, which must be known before any of its moves is played.

use super::tokens::Tokens;
use crate::game::Rules;
use crate::records::error::{RecordError, RecordFault};
use crate::records::options::ReadOptions;
use crate::records::rule::{self, Settled, Stated};
use crate::records::{info, psq, times};

/// This product's own property: the length of a winning line.
pub(super) const IN_A_ROW: &str = "IR";

/// `GM`'s number for gomoku and renju.
pub(super) const GOMOKU: &str = "4";

/// Searches the whole main line, because real files may give the size after a move. A blank value says nothing.
pub(super) fn read(tokens: Tokens, options: &ReadOptions) -> Result<Settled, RecordError> {
    let [mut size, mut in_a_row, mut rule, mut title] = [const { None }; 4];
    let mut is_from_psq = false;
    for property in tokens.first_line() {
        is_from_psq |= matches!(&*property.name, times::SPENT | psq::WINNER_NUMBER);
        let field = match &*property.name {
            "SZ" => &mut size,
            IN_A_ROW => &mut in_a_row,
            info::RULE => &mut rule,
            info::TITLE => &mut title,
            _ => continue,
        };
        if field.is_none() {
            *field = Some(property.text()).filter(|text| !text.trim().is_empty());
        }
    }
    let [size, in_a_row, rule, title] = [size, in_a_row, rule, title].map(Option::unwrap_or_default);
    let board = match size.trim() {
        "" => None,
        size => Some(board(size, in_a_row.trim(), options.board)?),
    };
    // A game that was saved from a psq may have the psq's own name for its rule.
    let rule = if is_from_psq { rule::name_from_psq(&rule) } else { rule.trim() };
    Stated { board, rule, title: &title }.settle(options)
}

/// A size is one side, or `COLUMNS:ROWS`. If the game does not say how long a winning line is, a chosen board
/// of the same size does.
fn board(size: &str, in_a_row: &str, chosen: Option<Rules>) -> Result<Rules, RecordError> {
    let (columns, rows) = size.split_once(':').unwrap_or((size, size));
    let times = if in_a_row.is_empty() { "" } else { "x" };
    let text = format!("{rows}x{columns}{times}{in_a_row}");
    let board: Rules = text.parse().map_err(|_| RecordFault::Board.at(&text))?;
    let has_same_size = |chosen: &Rules| (chosen.rows(), chosen.columns()) == (board.rows(), board.columns());
    Ok(chosen.filter(|chosen| in_a_row.is_empty() && has_same_size(chosen)).unwrap_or(board))
}
