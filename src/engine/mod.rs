//! The search, behind one small interface.

mod budget;
mod clock;
mod value;

pub(crate) use budget::Budget;
use budget::Spent;
pub use budget::{DEFAULT_TIME, MAX_TIME};
pub use value::Value;

use crate::game::{Game, GameState};

/// A move, and what is proven about the position.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Verdict {
    pub(crate) value: Value,
    pub(crate) cell: usize,
}

pub(crate) struct Engine;

const WIN: i32 = 1_000;

impl Engine {
    pub(crate) fn new() -> Self {
        Self
    }

    /// This search keeps no table.
    pub(crate) fn set_memory(&mut self, _bytes: usize) {}

    /// Deepens a plain alpha-beta search until it has a proof, or the budget is spent.
    pub(crate) fn think(&mut self, game: &Game, budget: &mut Budget) -> Verdict {
        let mut verdict = Verdict { value: Value::Unknown, cell: nearest_first(game)[0] };
        for depth in 1..=game.turns_left() {
            let Ok((score, cell)) = negamax(game, depth, -WIN, WIN, budget) else { break };
            let value = match score {
                1.. => Value::Win,
                ..0 => Value::Lose,
                0 if depth == game.turns_left() => Value::Draw,
                0 => Value::Unknown,
            };
            verdict = Verdict { value, cell };
            if value != Value::Unknown {
                break;
            }
        }
        verdict
    }

    /// Reports each empty cell whose value it proves.
    pub(crate) fn value_cells(
        &mut self,
        game: &Game,
        budget: &mut Budget,
        found: &mut dyn FnMut(usize, Value),
    ) {
        for cell in game.empty_cells() {
            let next = game.after(cell);
            let value = match Value::of(next.result(game.turn())) {
                Value::Unknown => self.think(&next, budget).value.reversed(),
                ended => ended,
            };
            if value != Value::Unknown {
                found(cell, value);
            }
        }
    }
}

fn nearest_first(game: &Game) -> Vec<usize> {
    let rules = game.rules();
    let (row, column) = rules.row_and_column(*game.moves().last().unwrap_or(&(rules.cells() / 2)));
    let mut cells: Vec<usize> = game.empty_cells().collect();
    cells.sort_by_key(|&cell| row.abs_diff(cell / rules.columns()) + column.abs_diff(cell % rules.columns()));
    cells
}

fn negamax(
    game: &Game,
    depth: usize,
    mut alpha: i32,
    beta: i32,
    budget: &mut Budget,
) -> Result<(i32, usize), Spent> {
    budget.spend()?;
    match game.state() {
        GameState::XWon | GameState::OWon => return Ok((game.moves().len() as i32 - WIN, 0)),
        GameState::InProgress if depth > 0 => {}
        _ => return Ok((0, 0)),
    }
    let mut best = (-WIN, 0);
    for cell in nearest_first(game) {
        let score = -negamax(&game.after(cell), depth - 1, -beta, -alpha, budget)?.0;
        if score > best.0 {
            best = (score, cell);
        }
        alpha = alpha.max(score);
        if alpha >= beta {
            break;
        }
    }
    Ok(best)
}
