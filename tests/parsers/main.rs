//! Seeded property tests of the parsers of positions, typed moves and Gomocup commands.

#![cfg(not(target_arch = "wasm32"))]

mod checks;

// The program's modules look for this at the root of their crate.
use checks::input;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tic_tac_toe::{Game, Mark, Rules};

fn games() -> impl Strategy<Value = Game> {
    (1..=26_usize, 1..=26_usize, 1..=26_usize, any::<bool>(), vec(0..676_usize, 0..40)).prop_map(
        |(rows, columns, to_win, o_starts, cells)| {
            let rules = Rules::new(rows, columns, to_win.min(rows.max(columns))).unwrap();
            let mut game = Game::new(rules, if o_starts { Mark::O } else { Mark::X });
            for cell in cells {
                game.play(cell % rules.cells()).ok();
            }
            game
        },
    )
}

fn gomocup_commands() -> impl Strategy<Value = String> {
    prop_oneof![
        8 => "(TURN|turn|TAKEBACK) [0-6],[0-6]",
        2 => "START [4-7]|RECTSTART [0-7],[0-7]|RESTART|BEGIN|ABOUT",
        2 => "BOARD\n([0-6],[0-6],2\n[0-6],[0-6],[1113]\n){0,8}DONE",
        1 => "INFO (rule|timeout_turn|timeout_match|time_left|max_memory) (0|-?[0-9]{0,45})",
        1 => "(TURN|START|BOARD|DONE|INFO)? ?[-0-9, é]{0,25}",
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_bytes_are_read_or_refused(bytes in vec(any::<u8>(), 0..200)) {
        checks::position(&bytes);
        checks::typed_move(&bytes);
        checks::gomocup(&bytes);
    }

    #[test]
    fn a_damaged_position_is_read_or_refused(
        game in games(),
        at in any::<prop::sample::Index>(),
        damage in "[0-9a-zA-Z:,; ×\u{feff}\u{1b}é]{0,4}|9{30}",
    ) {
        let mut text = game.position();
        let at = at.index(text.len());
        text.replace_range(at..=at, &damage);
        checks::position(text.as_bytes());
    }

    #[test]
    fn a_position_reads_the_same_however_it_is_typed(
        game in games(),
        times in " ?[xX×] ?",
        between in " ?[,; ] ?",
        capitals in any::<bool>(),
    ) {
        let written = game.position();
        let (board, moves) = written.split_once(':').unwrap();
        let typed = format!(" {} : {} ", board.replace('x', &times), moves.replace(',', &between));
        prop_assert_eq!(if capitals { typed.to_uppercase() } else { typed }.parse(), Ok(game));
    }

    #[test]
    fn a_typed_move_is_legal_or_refused(text in " ?[a-zA-Zé-]? ?([0-9]{0,2}|9{25})([ ,]{1,2}-?[0-9]{1,2}){0,2}") {
        checks::typed_move(text.as_bytes());
    }

    #[test]
    fn a_refused_gomocup_command_changes_nothing(commands in vec(gomocup_commands(), 0..40)) {
        checks::gomocup(format!("START 7\n{}", commands.join("\r\n")).as_bytes());
    }
}
