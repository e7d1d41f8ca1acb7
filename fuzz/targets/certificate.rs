#![no_main]

use std::collections::HashMap;

use tic_tac_toe::{Game, GameState, Mark};
use tictactoe_check::{Value, check};

/// The most empty cells for which an accepted claim is compared with minimax.
const MOST_SOLVED: usize = 12;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| match check(bytes) {
    Ok(claim) => {
        let game: Game = claim.position.parse().unwrap();
        assert_eq!(game.state(), GameState::InProgress);
        if game.cells().iter().filter(|cell| cell.is_none()).count() <= MOST_SOLVED {
            let expected = match claim.value {
                Value::Win => 1,
                Value::Draw => 0,
                Value::Loss => -1,
            };
            let for_x = value_for_x(&game, &mut HashMap::new());
            assert_eq!(if game.turn() == Mark::X { for_x } else { -for_x }, expected, "{claim}");
        }
    }
    Err(failure) => {
        let message = failure.to_string();
        // The moves are bounded by the board, and all else by the length of an echo.
        assert!(failure.line > 0 && message.chars().count() < 500 + 5 * failure.moves.len(), "{message:?}");
        assert!(message.chars().all(|it| it == '\n' || !it.is_control()), "{message:?}");
    }
});

/// Minimax by the game's own rules.
fn value_for_x(game: &Game, known: &mut HashMap<(Vec<Option<Mark>>, Mark), i8>) -> i8 {
    match game.state() {
        GameState::XWon => return 1,
        GameState::OWon => return -1,
        GameState::Draw => return 0,
        GameState::InProgress => {}
    }
    let key = (game.cells().to_vec(), game.turn());
    if let Some(&value) = known.get(&key) {
        return value;
    }
    let sign = if game.turn() == Mark::X { 1 } else { -1 };
    let mut best = None;
    for cell in 0..game.cells().len() {
        let mut next = game.clone();
        if best != Some(1) && next.play(cell).is_ok() {
            best = best.max(Some(sign * value_for_x(&next, known)));
        }
    }
    // Black has no legal move only at the start, since the game makes every later pass itself.
    let value = best.map_or_else(|| value_for_x(&passed(game), known), |best| sign * best);
    known.insert(key, value);
    value
}

fn passed(game: &Game) -> Game {
    let mut next = game.clone();
    next.pass().unwrap();
    next
}
