//! An explanation in words: the verdict, and the line that shows why.

use tic_tac_toe::{Estimate, Game, Value};

/// An estimate within this many points of 50% favours neither side.
const EVEN_MARGIN: f64 = 8.0;

/// What a game in progress is worth, as a sentence. The other arguments are the fields of an explanation.
pub fn verdict(
    game: &Game,
    value: Value,
    plies: Option<usize>,
    exact: bool,
    estimate: Option<Estimate>,
) -> String {
    let (mover, opponent) = (game.turn(), game.turn().other());
    if let Some(plies) = plies {
        let winner = if value == Value::Win { mover } else { opponent };
        format!("{winner} wins {} ({})", length(plies, exact), counted(plies, "ply", "plies"))
    } else if let Some(estimate) = estimate {
        // 0% or 100% would read as a proof.
        let percent = (estimate.chance() * 100.0).round().clamp(1.0, 99.0);
        if (percent - 50.0).abs() < EVEN_MARGIN {
            format!("Not proven: it seems even (estimate {percent}% for {mover})")
        } else {
            let (favourite, percent) =
                if percent > 50.0 { (mover, percent) } else { (opponent, 100.0 - percent) };
            format!("Not proven: {favourite} seems better (estimate {percent}%)")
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
    let marks = [game.turn(), game.turn().other()].into_iter().cycle();
    let moves = marks
        .zip(1..)
        .zip(line)
        .map(|((mark, number), &cell)| format!("{mark}{number} {}", game.rules().name(cell)));
    moves.collect::<Vec<_>>().join(", ")
}

pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
