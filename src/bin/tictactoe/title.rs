//! What a record says of its game, in words.

use tic_tac_toe::{GameResult, Mark, Record};

use crate::look::Look;

/// `Game 2: Ada (X), Ben (O), 2021-03-05, O won by resignation`, with as much as the record has.
pub fn title(record: &Record, look: Look) -> String {
    let players = [Mark::X, Mark::O]
        .map(|mark| player(record, mark).map(|name| format!("{name} ({})", look.name(mark))));
    let date = Some(record.date()).filter(|date| !date.is_empty());
    let outcome = record.result().map(|outcome| result(&outcome, look));
    let known: Vec<_> = players.into_iter().chain([date, outcome]).flatten().collect();
    let colon = if known.is_empty() { "" } else { ": " };
    format!("Game {}{colon}{}", record.number, known.join(", "))
}

/// The name of a side's player, if the record has one.
pub fn player(record: &Record, mark: Mark) -> Option<String> {
    Some(if mark == Mark::X { record.x() } else { record.o() }).filter(|name| !name.is_empty())
}

/// The library's words for a result, which start with the winner's mark, with the side's name in its place.
pub fn result(result: &GameResult, look: Look) -> String {
    let words = result.to_string();
    match result.winner {
        Some(winner) => words.replacen(&winner.to_string(), &look.name(winner), 1),
        None => words,
    }
}
