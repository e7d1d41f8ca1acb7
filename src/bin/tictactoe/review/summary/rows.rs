//! A summary's table, with a row for each game.

use tic_tac_toe::{Certainty, DecidingMove, GameSummary, PlayerResult, Value};

use super::table::{aligned, shortened};
use super::{Row, Summary};
use crate::review::words;

/// The most cells for the opponent's name, and for each of two names.
const NAME_WIDTH: usize = 20;
const PAIRED_NAME_WIDTH: usize = 14;
const NOTHING: &str = "-";

/// It names each game's file, if the games come from more than one.
pub fn text(Summary { player, rows }: &Summary) -> String {
    let (who, cells): (_, fn(&Row) -> [String; 4]) = match player {
        Some(_) => (["Opponent", "Colour"], for_player),
        None => (["Black", "White"], for_nobody),
    };
    let heading = ["Game", who[0], who[1], "Result", "Deciding move", "Mistake", "File"].map(String::from);
    let mut table = vec![heading.to_vec()];
    for row in rows {
        let [first, second, result, mistake] = cells(row);
        let file = row.file.clone().unwrap_or(NOTHING.into());
        table.push(vec![row.number.to_string(), first, second, result, deciding_move(row), mistake, file]);
    }
    if rows.iter().all(|row| row.file == rows[0].file) {
        table.iter_mut().for_each(|row| row.truncate(heading.len() - 1));
    }
    aligned(&table)
}

fn for_player(Row { own, opponent, .. }: &Row) -> [String; 4] {
    let colour = if own.summary.is_black { "Black" } else { "White" };
    let mistake = mistake(&own.summary, ["", "opponent "]);
    [name(&opponent.name, NAME_WIDTH), colour.into(), words::result(&own.summary), mistake]
}

fn for_nobody(Row { own: black, opponent: white, .. }: &Row) -> [String; 4] {
    let result = match black.summary.result {
        PlayerResult::Win => format!("Black {}", words::result(&black.summary)),
        PlayerResult::Loss => format!("White {}", words::result(&white.summary)),
        PlayerResult::Draw | PlayerResult::Unfinished => words::result(&black.summary),
    };
    let [black_name, white_name] = [black, white].map(|side| name(&side.name, PAIRED_NAME_WIDTH));
    [black_name, white_name, result, mistake(&black.summary, ["Black ", "White "])]
}

fn name(name: &str, width: usize) -> String {
    if name.is_empty() { NOTHING.into() } else { shortened(name, width) }
}

/// Only a move at which the game is proven to have turned stands with no word of doubt.
fn deciding_move(row: &Row) -> String {
    let Some(DecidingMove { index, played, certainty, .. }) = row.own.summary.deciding else {
        return NOTHING.into();
    };
    let played = format!("{}. {}", index + 1, played.map_or("pass".into(), |cell| row.rules.name(cell)));
    match certainty {
        Certainty::Proven => played,
        Certainty::Probable => format!("{played}, probably"),
        Certainty::AtTheLatest => format!("{played} or earlier"),
        Certainty::LostFromStart => format!("before {played}"),
    }
}

/// The deciding mistake, after the words for whoever made it. Where the result did not come from the board, it says
/// how the board stood.
fn mistake(summary: &GameSummary, [own, opponent]: [&str; 2]) -> String {
    match (summary.deciding, summary.last_value, summary.result) {
        (Some(DecidingMove { kind: Some(kind), is_own, .. }), ..) => {
            format!("{}{}", if is_own { own } else { opponent }, words::theme(kind))
        }
        (_, Value::Win, PlayerResult::Loss | PlayerResult::Draw) => format!("{own}had a won position"),
        (_, Value::Lose, PlayerResult::Win | PlayerResult::Draw) => format!("{opponent}had a won position"),
        _ => NOTHING.into(),
    }
}
