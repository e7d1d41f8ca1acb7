//! The board, the opponents and the dice, compiled to WebAssembly and run in a browser.

#![cfg(target_arch = "wasm32")]

mod portable;

use std::time::Duration;

use tic_tac_toe::{Dice, Error, Game, GameState, Level, Limits, MAX_TIME, Opponent, Value, analyse};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen_test]
fn a_game_is_won_and_then_takes_no_move() {
    let mut game: Game = "3x3x3o:a1,a2,b1,b2".parse().unwrap();
    assert_eq!(game.play(0), Err(Error::CellTaken));
    assert_eq!(game.play(2), Ok(GameState::OWon));
    assert_eq!(game.play(8), Err(Error::GameOver));
    assert_eq!(game.to_string(), "O | O | O | \nX | X |   | \n  |   |   | \n");
}

#[wasm_bindgen_test]
fn the_solver_proves_a_draw_and_a_win() {
    let limits = Limits::default().with_time(MAX_TIME).with_nodes(1_000_000);
    let value = |board: &str| analyse(&board.parse().unwrap(), limits.into()).value;
    assert_eq!([value("5x5x4"), value("6x5x4")], [Value::Draw, Value::Win]);
}

#[wasm_bindgen_test]
fn best_reads_the_clock_and_stops_an_open_three() {
    let game: Game = "15x15:h8,h9,i8,g10,j8".parse().unwrap();
    let mut best = Opponent::new(Level::Best);
    best.set_time(Duration::from_millis(50));
    assert!(["g8", "k8"].contains(&game.rules().name(best.choose(&game).unwrap()).as_str()));
}

#[wasm_bindgen_test]
fn unseeded_dice_draw_on_the_browsers_entropy() {
    let [first, second] = [(); 2].map(|()| Dice::new(100, None).unwrap());
    assert_ne!(first.values(), second.values());
}
