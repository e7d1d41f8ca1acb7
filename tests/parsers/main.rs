//! Seeded property tests of the parsers of positions, typed moves, Gomocup commands and records.

#![cfg(not(target_arch = "wasm32"))]

mod checks;
mod records;
mod trees;

use std::io::BufReader;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

// The program's modules look for this at the root of their crate.
use checks::input;
use checks::protocol::{Dialect, Session};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use tic_tac_toe::{Game, GameState, Level, Mark, Opponent, Rules, Variant};

/// Far more than any test needs on a busy machine.
const DEADLINE: Duration = Duration::from_secs(300);

fn games() -> impl Strategy<Value = Game> {
    (1..=26_usize, 1..=26_usize, 1..=26_usize, any::<[bool; 2]>(), vec(0..676_usize, 0..40)).prop_map(
        |(rows, columns, to_win, [is_exact, o_starts], cells)| {
            let rules = Rules::new(rows, columns, to_win.min(rows.max(columns))).unwrap();
            played(Game::new(rules.with_exact(is_exact), if o_starts { Mark::O } else { Mark::X }), cells)
        },
    )
}

/// Plays those of the cells that are legal, each wrapped onto the board.
fn played(mut game: Game, cells: Vec<usize>) -> Game {
    for cell in cells {
        game.play(cell % game.rules().cells()).ok();
    }
    game
}

/// Games in progress, under each rule that limits a line. Each side keeps to its own half of the board, so
/// overlines and forbidden points abound.
fn crowded_games() -> impl Strategy<Value = Game> {
    let rules = prop::sample::select(vec!["16x9x5e", "16x9x5r", "16x9x5c", "16x9x5ec"]);
    let half = |cells: std::ops::Range<usize>| Just(Vec::from_iter(cells)).prop_shuffle();
    (rules, half(0..72), half(72..144), 40..130_usize).prop_map(|(board, top, bottom, moves)| {
        let mut game: Game = board.parse().unwrap();
        for cells in [top, bottom].iter().cycle().take(moves) {
            let goes_on = |&&cell: &&usize| game.clone().play(cell) == Ok(GameState::InProgress);
            let Some(&cell) = cells.iter().find(goes_on) else { break };
            game.play(cell).unwrap();
        }
        game
    })
}

fn gomocup_commands() -> impl Strategy<Value = String> {
    prop_oneof![
        8 => "(TURN|turn|TAKEBACK) [0-6],[0-6]",
        2 => "START [4-7]( [4-7])?|INFO rule [0-9]|RECTSTART [0-7],[0-7]|RESTART|BEGIN|ABOUT",
        2 => "BOARD\n([0-6],[0-6],2\n[0-6],[0-6],[1113]\n){0,8}DONE",
        1 => "YXBOARD\n([0-6],[0-6],[12]\n){0,12}DONE|YX(SHOWINFO|SHOWFORBID|STOP|HASHCLEAR|HASHLOAD|SWAP2STEP[23])",
        1 => "(SWAP2BOARD|YXQUERYDATABASEALL|YXBLOCK)\n([0-6],[0-6]\n){1,5}DONE",
        1 => "INFO (rule|timeout_turn|timeout_match|time_left|time_increment|max_node|max_depth|max_memory|hash_size) (0|-?[0-9]{0,45})",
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
        checks::record(&bytes);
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

#[test]
fn a_gomocup_board_is_the_same_game_in_any_order() {
    let shuffled = |game: Game| (Just(game.moves().to_vec()).prop_shuffle(), Just(game));
    for_all(crowded_games().prop_flat_map(shuffled), |(cells, game)| {
        let code = match game.rules().variant() {
            Variant::Exact => 1,
            Variant::Renju => 4,
            Variant::Caro => 8,
            _ => 9,
        };
        let point = |cell: usize| format!("{},{}", cell % 9, cell / 9);
        let owner = |cell: usize| if game.cells()[cell] == Some(game.turn()) { 1 } else { 2 };
        let stones = cells.into_iter().map(|cell| format!("{},{}", point(cell), owner(cell)));
        let mut session = Session::new(Level::Classic, None, 1, Dialect::Gomocup);
        for line in ["RECTSTART 9,16", &format!("INFO rule {code}"), "BOARD"]
            .map(String::from)
            .into_iter()
            .chain(stones)
        {
            checks::reply_to(&mut session, Ok(line));
        }
        let expected = Opponent::new(Level::Classic).choose(&game).unwrap();
        assert_eq!(checks::reply_to(&mut session, Ok("DONE".into())), Some(vec![point(expected)]));
    });
}
