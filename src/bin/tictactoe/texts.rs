//! What more than one command says.

use std::time::Duration;

use tic_tac_toe::{ForbiddenBlock, Foul, Game, GameState, Hint, Level, Reason, Rules, TimeControl};

use crate::board;
use crate::look::Look;
use crate::typed::BadMove;

/// The help for `--board`, where it chooses the game to play.
pub const BOARD_HELP: &str = "Rows, columns, and the marks in a line that win. A rule may follow, as in 15x15x5r: \
                              e for exactly that many, r for renju, c for caro, or ec for caro with exactly five";

/// What renju adds to five in a row. It starts a line.
pub const RENJU: &str =
    "\nBlack may not make a double three, a double four or a line of six or more. White may.";

pub fn how_to_mark(rules: Rules, look: Look) -> String {
    let (row, column) = (rules.rows() / 2, rules.columns() / 2);
    let middle = row * rules.columns() + column;
    let example = if board::is_small(rules) { board::numbered(rules, look) + "\n" } else { String::new() };
    format!(
        "{example}To move, type a cell's number ({}), its row and column ({} {}), or its name ({}).",
        middle + 1,
        row + 1,
        column + 1,
        rules.name(middle),
    )
}

fn range(rules: Rules) -> String {
    format!("The cells are 1 to {}, or a1 to {}.", rules.cells(), rules.name(rules.cells() - 1))
}

pub fn refusal(game: &Game, cause: &BadMove) -> String {
    let rules = game.rules();
    match cause {
        BadMove::Forbidden(why) => {
            format!("Sorry, Black may not play {}: it would be {}.", rules.name(why.cell), foul(rules, why))
        }
        BadMove::Taken => format!("Sorry, {cause}."),
        _ => format!("Sorry, {cause}. {}", range(rules)),
    }
}

/// A cell's name, and its number too where the example board shows numbers.
pub fn cell(rules: Rules, cell: usize) -> String {
    let name = rules.name(cell);
    if board::is_small(rules) { format!("{name} ({})", cell + 1) } else { name }
}

/// Cells' names, with spaces between them.
pub fn cells(rules: Rules, cells: &[usize]) -> String {
    cells.iter().map(|&cell| rules.name(cell)).collect::<Vec<_>>().join(" ")
}

/// A foul's kind and its lines: `a double three (f8 g8 h8, and h6 h7 h8)`.
pub fn foul(rules: Rules, foul: &Foul) -> String {
    let lines: Vec<_> = foul.lines.iter().map(|line| cells(rules, line)).collect();
    format!("{} ({})", foul.kind, lines.join(", and "))
}

/// Whose move it is, or how the game has ended: `X to move`, `O has won` or `drawn`.
pub fn standing(game: &Game) -> String {
    let (rules, look) = (game.rules(), Look::of(game));
    match (game.state().winner(), game.foul()) {
        (Some(_), Some(why)) => {
            format!("White has won: Black's {} is {}", rules.name(why.cell), foul(rules, &why))
        }
        (Some(winner), None) => format!("{} has won", look.name(winner)),
        (None, _) if game.state() == GameState::Draw => "drawn".into(),
        (None, _) if game.must_pass() => "Black must pass".into(),
        (None, _) => format!("{} to move", look.name(game.turn())),
    }
}

pub fn hint(game: &Game, hint: Hint) -> String {
    let rules = game.rules();
    let why = match (hint.forbidden_block, hint.reason, hint.plies) {
        (None, ..) => String::new(),
        (Some(block), Reason::BlockIsForbidden, _) | (Some(block), Reason::DelaysLoss, Some(2)) => {
            format!(" {}", forbidden_block(rules, block))
        }
        (Some(block), ..) => format!(" In the end {}", forbidden_block(rules, block)),
    };
    format!("Hint: {}. {}{why}", cell(rules, hint.cell), reason(hint.reason))
}

pub fn forbidden_block(rules: Rules, block: ForbiddenBlock) -> String {
    format!("Black may not block at {}: it would be {}.", rules.name(block.cell), block.kind)
}

pub fn reason(reason: Reason) -> &'static str {
    match reason {
        Reason::Wins => "It wins the round.",
        Reason::Blocks => "It blocks a win.",
        Reason::Forks => "It forks: it threatens two wins at once.",
        Reason::BlockIsForbidden => "It makes a four that wins.",
        Reason::StopsFork => "It stops a fork.",
        Reason::ForcesWin => "It forces a win.",
        Reason::HoldsDraw => "It holds the draw.",
        Reason::DelaysLoss => "The round is lost against best play, and this is the longest defence found.",
        _ => "It is only a best guess.",
    }
}

/// Minutes and seconds. It is rounded up, so 0:00 is a fallen flag.
pub fn time(time: Duration) -> String {
    let seconds = time.as_millis().div_ceil(1_000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Such as `5:00 each, plus 3 s a move`.
pub fn time_control(control: TimeControl) -> String {
    match control.increment().as_secs() {
        0 => format!("{} each", time(control.initial())),
        seconds => format!("{} each, plus {seconds} s a move", time(control.initial())),
    }
}

/// The help for `--level`.
pub fn level_help() -> String {
    let names: Vec<String> = Level::ALL.iter().map(Level::to_string).collect();
    format!("How well the computer plays, from the weakest: {}", names.join(", "))
}
