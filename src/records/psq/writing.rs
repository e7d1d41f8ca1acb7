//! Writes a record's main line as psq, and says how much of the rest that holds.

use super::line::Line;
use super::{MILLISECONDS, WINNER_NUMBER};
use crate::game::{Game, GameState, Mark, Move, Step, Tree, number};
use crate::records::detection::{format_at, skip_lines, split_line};
use crate::records::orientation::place_from_top;
use crate::records::record::Record;
use crate::records::result::GameResult;
use crate::records::{info, move_text, rule, undecoded};

/// The game must be from an empty board, with no passes.
pub(in crate::records) fn write(record: &Record) -> String {
    let (tree, game) = (&record.tree, record.game());
    let rules = game.rules();
    let mut lines = Vec::new();
    for node in tree.main_line() {
        match *tree.step(node) {
            Step::Move(_, Move::Place(cell)) => {
                let (row, column) = place_from_top(rules, cell);
                let time = tree.notes(node).property(MILLISECONDS).and_then(number).unwrap_or(0);
                lines.push(format!("{},{},{time}", column + 1, row + 1));
            }
            // The game starts from the last set-up.
            Step::Setup(_) => {
                lines = vec![format!("Piskvorky {}x{}, 11:11, 0", rules.columns(), rules.rows())]
            }
            _ => {}
        }
    }
    lines.extend(names(record).into_iter().flatten());
    lines.push("-1".into());
    if !rule::written_name(tree).is_empty() {
        let winner = number(&record.info(WINNER_NUMBER)).unwrap_or(winner_number(&game));
        let keeps_own_name = rule::names_lacking_rule(tree) && holds_rule_name(tree);
        let rule = if keeps_own_name { rule::written_name(tree) } else { rule::name_of(rules.variant()) };
        lines.push(format!("{winner},{rule}"));
    }
    lines.join("\n")
}

/// The properties whose content a psq of this record keeps.
pub(in crate::records) fn held_properties(record: &Record) -> Vec<&'static str> {
    let mut held = vec![MILLISECONDS, WINNER_NUMBER];
    if names(record).is_some() {
        held.extend([info::X_PLAYER, info::O_PLAYER]);
    }
    if record.result() == result_on_board(&record.game()) {
        held.push(info::RESULT);
    }
    held
}

/// Whether the rule survives. One that this library lacks does so only if its name would be read back.
pub(in crate::records) fn holds_rule_name(tree: &Tree) -> bool {
    let name = rule::written_name(tree);
    let line = format!("1,{name}");
    let reads_back = Line::of(&line) == Line::Ending { winner: 1, rule: name }
        && !move_text::Line::first_of(&line).is_move_text();
    !rule::names_lacking_rule(tree) || (is_plain(&line) && reads_back)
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

pub(super) fn result_on_board(game: &Game) -> Option<GameResult> {
    match game.state() {
        GameState::XWon => Some(GameResult::win(Mark::X, None)),
        GameState::OWon => Some(GameResult::win(Mark::O, None)),
        GameState::Draw => Some(GameResult::draw()),
        GameState::InProgress => None,
    }
}
