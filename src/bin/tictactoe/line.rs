//! An explanation in words: the verdict, and the line that shows why.

use tic_tac_toe::{Estimate, Game, Lean, Mark, Value};

use crate::look::Look;

/// What a game in progress is worth, as a sentence. The other arguments are the fields of an explanation.
pub fn verdict(
    game: &Game,
    value: Value,
    plies: Option<usize>,
    exact: bool,
    estimate: Option<Estimate>,
) -> String {
    let [mover, opponent] = [game.turn(), game.turn().other()].map(|mark| Look::of(game).name(mark));
    if let Some(plies) = plies {
        let winner = if value == Value::Win { mover } else { opponent };
        format!("{winner} wins {} ({})", length(plies, exact), counted(plies, "ply", "plies"))
    } else if let Some(estimate) = estimate {
        let percent = estimate.percent();
        match estimate.lean() {
            Lean::Even => format!("Not proven: it seems even (estimate {percent}% for {mover})"),
            Lean::Better | Lean::MuchBetter => {
                format!("Not proven: {mover} seems better (estimate {percent}%)")
            }
            Lean::Worse | Lean::MuchWorse => {
                format!("Not proven: {opponent} seems better (estimate {}%)", 100 - percent)
            }
        }
    } else {
        "A draw with best play".into()
    }
}

/// The winner's moves in a win of so many plies: `in 3 moves`, or `within 3 moves` if that is only a bound.
pub fn length(plies: usize, exact: bool) -> String {
    format!("{} {}", if exact { "in" } else { "within" }, counted(plies.div_ceil(2), "move", "moves"))
}

/// Each move with the mark and the number that [`with_line`](crate::board::with_line) gives it: `X1 a1, O2 c3`.
pub fn moves(game: &Game, line: &[usize]) -> String {
    let moves = movers(game, line)
        .into_iter()
        .zip(1..)
        .zip(line)
        .map(|((mark, number), &cell)| format!("{mark}{number} {}", game.rules().name(cell)));
    moves.collect::<Vec<_>>().join(", ")
}

/// Who makes each move of a line. The sides alternate, except where Black must pass.
pub fn movers(game: &Game, line: &[usize]) -> Vec<Mark> {
    let mut game = game.clone();
    let mut mover_of = |&cell: &usize| {
        if game.must_pass() {
            game.pass().ok();
        }
        let mover = game.turn();
        game.make_recorded(cell.into()).ok();
        mover
    };
    line.iter().map(&mut mover_of).collect()
}

pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
