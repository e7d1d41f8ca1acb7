//! The longer things that `play` says, some of which `puzzle` says too.

use tic_tac_toe::{Game, Hint, Level, Mark, Outcome, Reason, Rules, Score, Toss};

use crate::board;
use crate::typed::BadMove;

pub fn rules(rules: Rules) -> String {
    let (exactly, overlines) = if rules.is_exact() {
        ("exactly ", "\nA longer line does not win, and play goes on.")
    } else {
        ("", "")
    };
    format!(
        "Tic-tac-toe on {}×{}. X and O take turns to mark an empty cell.\n\
         The first with {exactly}{} in a line wins: across, down or diagonally. A full board is a draw.{overlines}",
        rules.rows(),
        rules.columns(),
        rules.to_win(),
    )
}

pub fn how_to_move(rules: Rules) -> String {
    format!("{}\nType u to undo, h for a hint, ? for this help, or q to quit.", how_to_mark(rules))
}

pub fn how_to_mark(rules: Rules) -> String {
    let (row, column) = (rules.rows() / 2, rules.columns() / 2);
    let middle = row * rules.columns() + column;
    let example = if board::is_small(rules) { board::numbered(rules) + "\n" } else { String::new() };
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

pub fn refusal(rules: Rules, cause: BadMove) -> String {
    match cause {
        BadMove::Taken => format!("Sorry, {cause}."),
        _ => format!("Sorry, {cause}. {}", range(rules)),
    }
}

/// A cell's name, and its number too where the example board shows numbers.
pub fn cell(rules: Rules, cell: usize) -> String {
    let name = rules.name(cell);
    if board::is_small(rules) { format!("{name} ({})", cell + 1) } else { name }
}

/// Why the last move did not win, if its line was too long.
pub fn overline(game: &Game) -> Option<String> {
    let is_too_long = game.overlines().contains(game.moves().last()?) && game.winning_line().is_empty();
    let (mover, to_win) = (game.turn().other(), game.rules().to_win());
    is_too_long.then(|| format!("{mover}'s line is too long: it takes exactly {to_win} to win."))
}

pub fn hint(game: &Game, hint: Hint) -> String {
    format!("Hint: {}. {}", cell(game.rules(), hint.cell), reason(hint.reason))
}

pub fn reason(reason: Reason) -> &'static str {
    match reason {
        Reason::Wins => "It wins the round.",
        Reason::Blocks => "It blocks a win.",
        Reason::Forks => "It forks: it threatens two wins at once.",
        Reason::StopsFork => "It stops a fork.",
        Reason::ForcesWin => "It forces a win.",
        Reason::HoldsDraw => "It holds the draw.",
        Reason::DelaysLoss => "The round is lost against best play, and this is the longest defence found.",
        _ => "It is only a best guess.",
    }
}

pub fn toss(toss: &Toss) -> String {
    let shown = |faces: &[u8]| {
        let each: Vec<_> = faces.iter().map(u8::to_string).collect();
        format!("{} = {}", each.join(" + "), faces.iter().sum::<u8>())
    };
    let throws: Vec<_> = toss
        .throws
        .iter()
        .map(|throw| format!("X rolls {}, O rolls {}.", shown(&throw.x), shown(&throw.o)))
        .collect();
    throws.join(" A tie: roll again.\n")
}

pub fn result_against_computer(outcome: Outcome, points: i32, score: Score) -> String {
    let result = match outcome {
        Outcome::Win => "You win!",
        Outcome::Lose => "You lose.",
        _ => "It's a draw.",
    };
    let (total, won, drawn, lost) = (score.points(), score.wins(), score.draws(), score.losses());
    format!("{result} This round: {points:+}. Score: {total} (won {won}, drawn {drawn}, lost {lost}).")
}

/// `tally` is kept as X sees it.
pub fn result_of_two_players(game: &Game, tally: Score) -> String {
    let result = match game.result(Mark::X) {
        Outcome::Win => "X wins!",
        Outcome::Lose => "O wins!",
        _ => "It's a draw.",
    };
    format!("{result} Score: X {}, O {}, drawn {}.", tally.wins(), tally.losses(), tally.draws())
}

/// The help for `--level`.
pub fn level_help() -> String {
    let names: Vec<String> = Level::ALL.iter().map(Level::to_string).collect();
    format!("How well the computer plays, from the weakest: {}", names.join(", "))
}
