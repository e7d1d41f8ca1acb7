//! What `puzzle` says.

use tic_tac_toe::{Game, Goal, Judgement, Puzzle, Value, Variant, threats};

use crate::look::Look;
use crate::{board, line, texts};

const NO_SOLUTION: &str = "No way on was found from here. Type u to undo.";

pub fn help(game: &Game) -> String {
    format!(
        "{}\nType h for a hint, s for the solution, n for the next puzzle, u to undo,\n\
         ? for this help, or q to quit.",
        texts::how_to_mark(game.rules(), Look::of(game))
    )
}

pub fn title(number: usize, count: usize, puzzle: &Puzzle, game: &Game) -> String {
    let (rules, mark) = (game.rules(), Look::of(game).name_and_mark(game.turn()));
    let task = match puzzle.goal {
        Goal::Win => format!("Win in {}.", line::counted(puzzle.moves, "move", "moves")),
        _ => "Find the only defence.".into(),
    };
    let (rows, columns, to_win) = (rules.rows(), rules.columns(), rules.to_win());
    let (name, exception) = match rules.variant() {
        Variant::Renju => ("renju".into(), texts::RENJU),
        _ => (format!("{to_win} in a line"), ""),
    };
    format!("Puzzle {number} of {count}: {rows}×{columns}, {name}. You are {mark}. {task}{exception}")
}

pub fn hint(game: &Game, solution: &[usize]) -> String {
    solution.first().map_or(NO_SOLUTION.into(), |&cell| format!("Hint: {}.", texts::cell(game.rules(), cell)))
}

pub fn solution(game: &Game, solution: &[usize]) -> String {
    if solution.is_empty() { NO_SOLUTION.into() } else { format!("Solution: {}", shown(game, solution)) }
}

/// `after` is the game after the move that was judged.
pub fn judgement(goal: Goal, after: &Game, judgement: &Judgement) -> String {
    let look = Look::of(after);
    let (opponent, name) = (look.name(after.turn()), |cell| texts::cell(after.rules(), cell));
    match judgement {
        Judgement::Solved => {
            let reason = if goal == Goal::Win { "you win!" } else { "no win was found against that." };
            format!("\n{}\nSolved: {reason}", board::live(after, look))
        }
        Judgement::Wins { reply, next, slower } => {
            let praise = if *slower { "That wins too, but there is a quicker way." } else { "Good." };
            let left = line::counted(next.moves, "move", "moves");
            let why = forbidden_block(after).map(|why| format!(" {why}")).unwrap_or_default();
            format!("{praise}{why} {opponent} plays {}. Win within {left}.", name(*reply))
        }
        Judgement::Wrong { line, .. } if line.is_empty() => "That only draws. Try again.".into(),
        Judgement::Wrong { value, line } => {
            let result = if *value == Value::Lose { "loses" } else { "only draws" };
            format!("That {result}: {}\nTry again.", shown(after, line))
        }
        Judgement::NotQuick { line } => {
            format!("That is not the quick win: {opponent} would play {}. Try again.", name(line[0]))
        }
        _ => "Try again.".into(),
    }
}

/// Why Black cannot stop the four that White has just made, if that is so.
fn forbidden_block(game: &Game) -> Option<String> {
    threats(game).forbidden_block.map(|block| texts::forbidden_block(game.rules(), block))
}

/// A line in words, and on the board.
fn shown(game: &Game, moves: &[usize]) -> String {
    let mut position = game.clone();
    let blocks =
        moves.iter().filter_map(|&cell| position.play(cell).ok().and_then(|_| forbidden_block(&position)));
    let why = blocks.last().map(|why| format!("\n{why}")).unwrap_or_default();
    format!("{}{why}\n\n{}", line::moves(game, moves), board::with_line(game, moves, Look::of(game)))
}
