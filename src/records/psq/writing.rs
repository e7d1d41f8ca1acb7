//! Writes a record's main line as psq, and says how much of the rest that holds.

use super::WINNER_NUMBER;
use super::line::Line;
use crate::game::{Game, GameState, Tree, number};
use crate::records::detection::{format_at, skip_lines, split_line};
use crate::records::orientation::place_from_top;
use crate::records::record::Record;
use crate::records::result::GameResult;
use crate::records::{info, move_text, rule, times, undecoded};

/// The game must be from an empty board, with no passes.
pub(in crate::records) fn write(record: &Record) -> String {
    let (tree, game) = (&record.tree, record.game());
    let rules = game.rules();
    let mut lines = vec![format!("Piskvorky {}x{}, 11:11, 0", rules.columns(), rules.rows())];
    let mut times = record.times_spent().into_iter();
    for &cell in game.moves() {
        let (row, column) = place_from_top(rules, cell);
        let time = times.next().flatten().unwrap_or_default();
        lines.push(format!("{},{},{}", column + 1, row + 1, time.as_millis()));
    }
    lines.extend(names(record).into_iter().flatten());
    lines.push("-1".into());
    if !rule::written_name(tree).is_empty() {
        let winner = number(&record.info(WINNER_NUMBER)).unwrap_or(winner_number(&game));
        let keeps_own_name = rule::names_other_rule(tree) && holds_rule_name(tree);
        let rule = if keeps_own_name { rule::written_name(tree) } else { rule::name_in_psq(rules.variant()) };
        lines.push(format!("{winner},{rule}"));
    }
    lines.join("\n")
}

/// The properties whose content a psq of this record keeps.
pub(in crate::records) fn held_properties(record: &Record) -> Vec<&'static str> {
    let mut held = vec![times::SPENT, WINNER_NUMBER];
    if names(record).is_some() {
        held.extend([info::X_PLAYER, info::O_PLAYER]);
    }
    let outcome = |result: GameResult| (result.winner, result.is_draw, result.reason);
    if record.result().map(outcome) == GameResult::on_board(&record.game()).map(outcome) {
        held.push(info::RESULT);
    }
    held
}

/// Whether the rule survives. One that the game is not judged by does so only if its name would be read back.
pub(in crate::records) fn holds_rule_name(tree: &Tree) -> bool {
    let name = rule::written_name(tree);
    let line = format!("1,{name}");
    let reads_back = Line::of(&line) == Line::Ending { winner: 1, rule: name }
        && !move_text::Line::first_of(&line).is_move_text();
    !rule::names_other_rule(tree) || (is_plain(&line) && reads_back)
}

/// The players' names, if both would be read back as names. The format has no way to escape one that looks
/// like a move, and no way to leave out only the first.
fn names(record: &Record) -> Option<Vec<String>> {
    let mut names = vec![record.x(), record.o()];
    names.pop_if(|o| o.is_empty());
    let are_names =
        names.iter().all(|name| !name.is_empty() && is_plain(name) && Line::of(name) == Line::Name);
    // The end of one name and the start of the next may open a game together.
    (are_names && skip_lines(&names.join("\n"), |_| true).is_empty()).then_some(names)
}

/// Whether a text is one undamaged line, in which no game seems to start.
fn is_plain(text: &str) -> bool {
    format_at(text).is_none() && split_line(text).0 == text && !undecoded::has_replacement(text)
}

pub(super) fn winner_number(game: &Game) -> usize {
    match game.state() {
        GameState::XWon => 1,
        GameState::OWon => 2,
        _ => 0,
    }
}
