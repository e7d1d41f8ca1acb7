//! Seeded property tests of the parsers of positions, typed moves and Gomocup commands.

#![cfg(not(target_arch = "wasm32"))]

mod checks;

use std::io::BufReader;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

// The program's modules look for this at the root of their crate.
use checks::input;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use tic_tac_toe::{Game, Mark, Rules};

/// Far more than any test needs on a busy machine.
const DEADLINE: Duration = Duration::from_secs(300);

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

/// Checks 2,000 seeded cases. They run on a thread of their own, so a parser that hangs fails the test.
#[track_caller]
fn for_all<S: Strategy + Send + 'static>(cases: S, check: fn(S::Value)) {
    let config =
        Config { cases: 2_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let (sender, outcome) = mpsc::channel();
    thread::spawn(move || {
        let result = TestRunner::new(config).run(&cases, |case| {
            check(case);
            Ok(())
        });
        sender.send(result.map_err(|failure| failure.to_string()))
    });
    assert_eq!(outcome.recv_timeout(DEADLINE), Ok(Ok(())));
}

#[test]
fn any_bytes_are_read_or_refused() {
    for_all(vec(any::<u8>(), 0..200), |bytes| {
        checks::position(&bytes);
        checks::typed_move(&bytes);
        checks::gomocup(&bytes);
    });
}

#[test]
fn lines_are_the_same_however_their_bytes_arrive() {
    let marks = prop::sample::select(vec![&b""[..], b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"]);
    for_all(
        (marks, vec(prop::sample::select(b"5\r\n\0\xc3\x97\xd8\xdc\xef\xff".to_vec()), 0..20), 1..4_usize),
        |(mark, text, at_a_time)| {
            let bytes = [mark, &text].concat();
            let piecemeal = checks::lines(BufReader::with_capacity(at_a_time, &bytes[..]));
            assert_eq!(Vec::from_iter(piecemeal), Vec::from_iter(checks::lines(&bytes[..])));
        },
    );
}

#[test]
fn a_damaged_position_is_read_or_refused() {
    for_all(
        (games(), any::<prop::sample::Index>(), "[0-9a-zA-Z:,; ×\u{feff}\u{1b}é]{0,4}|9{30}"),
        |(game, at, damage)| {
            let mut text = game.position();
            let at = at.index(text.len());
            text.replace_range(at..=at, &damage);
            checks::position(text.as_bytes());
        },
    );
}

#[test]
fn a_position_reads_the_same_however_it_is_typed() {
    for_all((games(), " ?[xX×] ?", " ?[,; ] ?", any::<bool>()), |(game, times, between, capitals)| {
        let written = game.position();
        let (board, moves) = written.split_once(':').unwrap();
        let typed = format!(" {} : {} ", board.replace('x', &times), moves.replace(',', &between));
        assert_eq!(if capitals { typed.to_uppercase() } else { typed }.parse(), Ok(game));
    });
}

#[test]
fn a_typed_move_is_legal_or_refused() {
    for_all(" ?[a-zA-Zé-]? ?([0-9]{0,2}|9{25})([ ,]{1,2}-?[0-9]{1,2}){0,2}", |text| {
        checks::typed_move(text.as_bytes())
    });
}

#[test]
fn a_refused_gomocup_command_changes_nothing() {
    for_all(vec(gomocup_commands(), 0..40), |commands| {
        checks::gomocup(format!("START 7\n{}", commands.join("\r\n")).as_bytes())
    });
}
