//! Draws on boards with more than 64 cells that matter.

use tic_tac_toe::{Analyser, AnalysisOptions, Game, Level, Outcome, Progress, Reason, Value, analyse};

use crate::support::{after, choice, game, is_over, nodes, uneven_game};

/// About a twentieth of a second.
const NODES: u64 = 50_000;

fn value(game: &Game) -> Value {
    analyse(game, nodes(NODES).into()).value
}

#[test]
fn long_lines_are_drawn_under_both_rules() {
    for board in [
        "9x8x8", "9x9x9", "10x10x7", "10x10x10", "12x12x8", "15x15x10", "16x16x9", "4x26x7", "26x26x9",
        "26x26x10", "26x26x11", "26x26x12", "26x26x26",
    ] {
        for rule in ["", "e"] {
            assert_eq!(value(&game(&format!("{board}{rule}"))), Value::Draw, "{board}{rule}");
        }
    }
}

#[test]
fn they_stay_drawn_some_moves_in() {
    for position in [
        "12x12x8:f6,g7,g6,h6,e5",
        "15x15x10e:h8,a1,i8,b1,j8",
        "26x26x10:m13,a1,n13,b1,o13,c1",
        "26x26x12:m13,n14",
    ] {
        assert_eq!(value(&game(position)), Value::Draw, "{position}");
    }
}

#[test]
fn a_line_that_cannot_be_stopped_is_no_draw() {
    let moves = "f10,a1,g10,s1,h10,a19,i10,s19,j10,a7,k10,s7,l10,g1,m10";
    assert_eq!(value(&game(&format!("19x19x10:{moves},m1"))), Value::Win);
    assert_eq!(value(&game(&format!("19x19x10:{moves}"))), Value::Draw);
    assert_eq!(value(&game(&format!("19x19x10:{moves},m1,n10"))), Value::Lose);
}

#[test]
fn a_draw_has_cell_values_a_line_alternatives_a_hint_and_a_review() {
    let (game, mut analyser) = (game("12x12x8:f6,g7"), Analyser::new());
    let options = AnalysisOptions::from(nodes(20 * NODES)).with_cells(true).with_explain(true);
    let analysis = analyser.analyse(&game, options, Progress::ignore);
    assert!(analysis.cells.unwrap().iter().all(|&(_, value)| value == Value::Draw));
    let end = analysis.variation.iter().fold(game.clone(), |game, &cell| after(&game, cell));
    assert!(analysis.variation.len() > 10 && (is_over(&end) || value(&end) == Value::Draw));
    assert!(end.winning_line().is_empty());

    let best = analyser.best_moves(&game, 3, nodes(NODES), Progress::ignore);
    assert!(best.moves.iter().map(|line| line.value).eq([Value::Draw; 3]));
    assert_eq!(analyser.hint(&game, nodes(NODES), Progress::ignore).unwrap().reason, Reason::HoldsDraw);
    let review = analyser.review(&game, nodes(NODES), |_| {}, Progress::ignore);
    assert_eq!((review.values, review.mistakes.len()), (vec![Value::Draw; 3], 0));
}

#[test]
fn a_side_with_a_proven_draw_still_attacks() {
    for board in ["12x12x8", "16x16x10e"] {
        let game = uneven_game(board, [Level::Hard, Level::Classic], 1);
        assert_eq!(game.result(game.first()), Outcome::Win, "{}", game.position());
    }
}

#[test]
fn a_side_with_a_proven_draw_keeps_it() {
    let mut game = game("12x12x9");
    while game.moves().len() < 40 {
        game = after(&game, choice(Level::Hard, 3, &game));
        assert_eq!(value(&game), Value::Draw, "{}", game.position());
    }
}
