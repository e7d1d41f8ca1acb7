//! A game as plain data, so that the page never has to take a position apart.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::input::Input;
use super::output::typed;
use crate::{Error, Game, GameState, Mark, Move, Outcome};

/// All that there is to read of a game.
#[derive(serde::Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Snapshot {
    position: String,
    /// The position before the first move.
    start: String,
    /// The rules alone, such as `3x3x3`.
    board: String,
    rows: usize,
    columns: usize,
    to_win: usize,
    /// Whether a longer line fails to win.
    exact: bool,
    /// False under an unknown rule. The game then never ends, and the engine says nothing about it.
    is_judged: bool,
    first: Mark,
    turn: Mark,
    cells: Vec<Option<Mark>>,
    /// For each cell, whether the side to move may play it.
    legal: Vec<bool>,
    /// The number of empty cells, or 0 after the end.
    turns_left: usize,
    /// Each cell's name, in reading order.
    names: Vec<String>,
    column_names: Vec<String>,
    row_names: Vec<String>,
    /// Every move and pass since the set-up.
    moves: Vec<Move>,
    /// The winning cells, if any.
    line: Vec<usize>,
    /// The cells of every line that is too long to win.
    overlines: Vec<usize>,
    results: Results,
}

/// How the game stands for each player.
#[derive(serde::Serialize, Tsify)]
#[serde(rename_all = "UPPERCASE")]
struct Results {
    x: Outcome,
    o: Outcome,
}

impl Snapshot {
    fn of(game: &Game) -> Self {
        let rules = game.rules();
        let names: Vec<_> = (0..rules.cells()).map(|cell| rules.name(cell)).collect();
        // A cell's name is its column's letter and then its row's number.
        let top_row = names.iter().take(rules.columns());
        let left_column = names.iter().step_by(rules.columns());
        Self {
            position: game.position(),
            start: game.rewound(0).position(),
            board: rules.to_string(),
            rows: rules.rows(),
            columns: rules.columns(),
            to_win: rules.to_win(),
            exact: rules.is_exact(),
            is_judged: rules.require_known().is_ok(),
            first: game.first(),
            turn: game.turn(),
            cells: game.cells().to_vec(),
            legal: (0..rules.cells()).map(|cell| game.is_legal(cell)).collect(),
            turns_left: if game.state() == GameState::InProgress { game.turns_left() } else { 0 },
            column_names: top_row.map(|name| name[..1].to_owned()).collect(),
            row_names: left_column.map(|name| name[1..].to_owned()).collect(),
            names,
            moves: game.history().to_vec(),
            line: game.winning_line(),
            overlines: game.overlines(),
            results: Results { x: game.result(Mark::X), o: game.result(Mark::O) },
        }
    }
}

/// The game as plain data, which needs no freeing.
#[wasm_bindgen]
pub fn snapshot(
    #[wasm_bindgen(unchecked_param_type = "TicTacToe")] game: JsValue,
) -> Result<Ts<Snapshot>, Error> {
    Ok(typed(&Snapshot::of(&Input("game", game).game()?)))
}
