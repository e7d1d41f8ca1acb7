use std::time::Duration;

use tic_tac_toe::{Analysis, AnalysisOptions, Game, Value, analyse};

use crate::naive::{Naive, value};
use crate::support::{AMPLE_NODES, after, empty_cells, finishes, game, nodes, random_game};

/// With no clock to race, so only for positions that it can prove.
fn proven(game: &Game, cells: bool) -> Analysis {
    analyse(game, AnalysisOptions::from(nodes(AMPLE_NODES)).with_cells(cells))
}

#[test]
fn every_recorded_position_has_its_value_and_its_cells() {
    let lines: Vec<&str> = include_str!("../cases/positions.tsv").lines().collect();
    assert_eq!(lines.len(), 580);
    for line in lines {
        let game = game(line.split('\t').next().unwrap());
        let Analysis { position, value, best, cells, .. } = proven(&game, true);
        let cells = cells.unwrap();
        assert!(cells.contains(&(best.unwrap(), value)), "{position}");
        let cells: Vec<_> =
            cells.iter().map(|&(cell, value)| format!("{}={value}", game.rules().name(cell))).collect();
        assert_eq!(format!("{position}\t{value}\t{}", cells.join(" ")), line);
    }
}

#[test]
fn empty_boards_have_their_published_values_either_way_round() {
    let boards = include_str!("../cases/values.tsv").lines().map(|line| line.split_once('\t').unwrap());
    for (board, expected) in boards.filter(|(board, _)| !["9x4x4", "8x8x5", "15x15x5"].contains(board)) {
        let rules = game(board).rules();
        for board in [board, &format!("{}x{}x{}", rules.columns(), rules.rows(), rules.to_win())] {
            assert_eq!(proven(&game(board), false).value.to_string(), expected, "{board}");
        }
    }
}

#[test]
fn small_empty_boards_are_proven_draws_in_renju_and_caro() {
    for board in ["1x26x5r", "5x5x5r", "5x5x5ro", "1x26x5c", "6x6x5c", "6x7x5ec"] {
        assert_eq!(proven(&game(board), false).value, Value::Draw, "{board}");
    }
}

/// White's e1 forces g1. Then g3 leaves one block, e3, which makes a four on the diagonal and one on that same row.
#[test]
fn a_pairing_does_not_count_on_a_block_that_its_own_row_helps_to_forbid() {
    let black = "a1,b1,i1,b2,d2,e2,g2,h2,i2,a3,b3,d3,a4,d4,e4,c5,f5,g5,h5,i5,d6,e6,g6,h6,a7,b7,e7,g7,a8,f8";
    let white =
        "c1,d1,f1,h1,a2,c2,f3,h3,i3,b4,c4,f4,g4,h4,i4,a5,b5,d5,e5,a6,b6,c6,f6,i6,c7,d7,f7,h7,i7,c8,e8,h8,i8";
    let game = game(&format!("8x9x5ro/{black}/{white}:"));
    assert_eq!((proven(&game, false).value, value(Naive::default().score(&game))), (Value::Win, Value::Win));
}

/// These change only with the solver's methods, and docs/engine.md lists them.
#[test]
fn proofs_take_their_documented_nodes() {
    let nodes =
        ["3x3x3", "5x4x4", "5x5x4", "6x6x4", "7x4x4", "7x6x5"].map(|board| proven(&game(board), false).nodes);
    assert_eq!(nodes, [86, 132, 4_232, 2_275, 139_264, 352]);
}

#[test]
fn random_positions_agree_with_plain_minimax() {
    let boards =
        ["3x4x3", "4x4x3", "4x4x4", "5x4x4", "5x5x4o", "2x8x3", "1x14x3", "6x5x4", "6x6x5", "3x9x4", "9x8x6"];
    for (board, seed) in boards.iter().flat_map(|board| (0..16).map(move |seed| (board, seed))) {
        let (game, mut naive) = (random_game(board, 7 + seed as usize % 4, seed), Naive::default());
        let analysis = proven(&game, true);
        let cells = empty_cells(&game).into_iter().map(|cell| (cell, value(naive.score_of(&game, cell))));
        assert_eq!(analysis.cells, Some(cells.collect()), "{}", analysis.position);
        assert_eq!(analysis.value, value(naive.score(&game)), "{}", analysis.position);
    }
}

/// Too deep for minimax, but a wrong shortcut would make a position disagree with its own moves.
#[test]
fn an_early_position_is_worth_its_best_move() {
    for (board, left) in [("5x5x4", 21), ("6x5x4", 24), ("4x7x4", 22), ("7x6x5", 34)] {
        for seed in 0..12 {
            let game = random_game(board, left - seed as usize % 3, seed);
            let replies: Vec<Value> =
                empty_cells(&game).iter().map(|&cell| proven(&after(&game, cell), false).value).collect();
            let expected = [(Value::Lose, Value::Win), (Value::Draw, Value::Draw), (Value::Win, Value::Lose)]
                .into_iter()
                .find_map(|(reply, value)| replies.contains(&reply).then_some(value));
            assert_eq!(Some(proven(&game, false).value), expected, "{}", game.position());
        }
    }
}

#[test]
fn threats_are_proven_on_a_large_board() {
    for (position, expected) in [
        ("15x15x5:h8,a1,i8,o1,j8,a15", Value::Win),
        ("15x15x5:h8,a1,i8,o1,j9,a15,j10,o15", Value::Win),
        ("15x15x5:h8,a1,i8,o1,j9,a15,j10,o15,j8", Value::Lose),
        ("26x26x9:h8,a1,i8,z1,j8,a26,k8,z26,l8,a13,m8,z13,n8,m1", Value::Win),
    ] {
        assert_eq!(proven(&game(position), false).value, expected, "{position}");
    }
}

#[test]
fn a_finished_game_has_its_result_and_no_move() {
    let analysis = proven(&game("3x3:a1,a2,b1,b2,c1"), true);
    assert_eq!((analysis.value, analysis.best, analysis.cells), (Value::Lose, None, Some(Vec::new())));
}

#[test]
fn with_no_time_it_proves_three_by_three_and_guesses_elsewhere() {
    finishes(|| {
        let hurried = |position| {
            analyse(&game(position), AnalysisOptions::default().with_time(Duration::ZERO).with_cells(true))
        };
        assert!(hurried("3x3").cells.unwrap().iter().all(|&(_, value)| value == Value::Draw));
        for position in ["8x8x5", "15x15:g8"] {
            let analysis = hurried(position);
            assert_eq!(analysis.value, Value::Unknown);
            assert!(empty_cells(&game(position)).contains(&analysis.best.unwrap()));
        }
    });
}
