//! What must be the same natively and in WebAssembly. Both run this file.

use tic_tac_toe::{Dice, Experiment, Game, GameState, Level, Opponent};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

/// These never change: seeded dice are the same in every release.
#[test]
fn seeded_dice_give_a_fixed_sequence() {
    let mut dice = Dice::new(6, Some(2026)).unwrap();
    assert_eq!(dice.to_string(), "4 2 6 3 5 6");
    assert_eq!([dice.roll(), dice.roll(), dice.roll()], [22, 27, 19]);
    let mut dice = Dice::new(2, Some(u32::MAX)).unwrap();
    assert_eq!(Experiment::run(&mut dice, 2_000).unwrap().counts(), [712, 653, 677, 623, 646, 689]);
}

/// These change with the engine or its weights, and must then change alike on both targets.
#[test]
fn seeded_levels_play_fixed_games() {
    let games = [
        ("3x3", Level::Best),
        ("7x7x4", Level::Easy),
        ("15x15", Level::Medium),
        ("15x15", Level::Hard),
        ("6x6x5", Level::Hard),
        ("3x3", Level::Beginner),
        ("15x15", Level::Relaxed),
        ("7x7x4", Level::Casual),
        ("15x15x5e", Level::Fair),
        ("15x15", Level::Keen),
        ("10x10x5", Level::Steady),
        ("26x26x20", Level::Careful),
        ("15x15", Level::Clever),
        ("10x10x5", Level::Tricky),
        ("19x19", Level::Sharp),
        ("15x15", Level::Tough),
        ("15x15", Level::Master),
        ("7x7x4", Level::Champion),
    ]
    .map(|(board, level)| {
        let (mut game, mut opponent) = (board.parse::<Game>().unwrap(), Opponent::new(level).with_seed(7));
        for _ in 0..18 {
            if game.play(opponent.choose(&game).unwrap()).unwrap() != GameState::InProgress {
                break;
            }
        }
        game.position() + "\n"
    });
    assert_eq!(games.concat(), include_str!("games.txt"));
}
