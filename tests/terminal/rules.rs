//! Renju and caro, in every command.

use serde_json::{Value, json};
use tic_tac_toe::{Theme, puzzles, solution};

use crate::program::{assert_in_order, output};

/// Black is to move, and h8 would be a double three.
const TWO_TWOS: &str = "f8,a1,g8,c1,h6,e1,h7,g1";
/// White is to move, and can make a four at h4 that Black may not block at h5.
const TRAP: &str = "g5,h1,f5,h2,i6,h3,j7,a15,o15";

fn play(arguments: &str, moves: &str) -> String {
    output(arguments, moves.replace(',', "\n"))
}

#[test]
fn play_marks_a_forbidden_point_and_says_why_it_refuses_it() {
    assert_in_order(
        &play("--board 15x15x5r --two-players", &format!("{TWO_TWOS},h8,i8")),
        &[
            "Renju on 15×15. Black (X) and White (O) take turns",
            "Round 1: Player 1 starts, as Black (X).",
            "\n 8 .  .  .  .  .  X  X  #  .",
            "\n 1 O  .  O  .  O  . [O]",
            "# is forbidden to Black: h8\n\nBlack to move (Player 1):",
            "Sorry, Black may not play h8: it would be a double three (f8 g8 h8, and h6 h7 h8).",
            "White to move (Player 2):",
        ],
    );
}

#[test]
fn in_renju_black_starts_whoever_has_it() {
    assert_in_order(
        &play("--board 15x15x5r --first alternate --level classic", "resign"),
        &[
            "Round 1: You start, as Black (X).",
            "Round 2: The computer starts, as Black (X).\nBlack plays a1.",
        ],
    );
}

#[test]
fn black_passes_when_no_cell_is_legal() {
    // The two cells that are left would each give Black six in a row.
    let moves = "a1,a2,b1,b2,c1,c2,e1,d2,f1,f2,h1,g2,i1,h2,j1,i2,e2,g1,j2,k2,l1,l2,m1,m2";
    let out = play("--board 2x13x5r --two-players", &format!("{moves},u"));
    assert_in_order(
        &out,
        &["Black has no legal move, and passes.", "White to move (Player 2):", "[X]", "White to move"],
    );
}

#[test]
fn play_says_why_a_shut_five_does_not_win() {
    let out = play("--board 15x15x5c --two-players", "b1,a1,c1,g1,d1,a5,e1,c5,f1");
    assert_in_order(
        &out,
        &["Caro on 15×15. X and O", "X's five is shut at both ends, so it does not win.", "O to move:"],
    );
}

#[test]
fn console_refuses_a_foul_by_its_name() {
    let out = output("console --board 15x15x5r", "7 5\n0 0\n7 6\n0 2\n5 7\n0 4\n6 7\n0 6\n7 7\n");
    assert!(out.contains("Sorry, Black may not play there: it would be a double three.\nX: Where"), "{out}");
}

#[test]
fn analyse_names_the_colours_the_forbidden_points_and_a_foul() {
    let out = output("analyse --time 0", format!("15x15x5ro:{TWO_TWOS}\n15x15x5r:{TWO_TWOS},h8"));
    assert_in_order(
        &out,
        &[
            "Black to move",
            "  forbidden: h8\n",
            "game over, White has won: Black's h8 is a double three (f8 g8 h8, and",
        ],
    );
}

#[test]
fn the_coach_says_that_black_may_not_block() {
    let may_not = "Black may not block at h5: it would be a double three.";
    assert_in_order(
        &output("analyse --explain", format!("15x15x5r:{TRAP}")),
        &["White wins in 2 moves", may_not],
    );
    assert_in_order(&play("--board 15x15x5r --two-players", &format!("{TRAP},h")), &["Hint: h4.", may_not]);
    let game = "15x15x5ro/g5,f5,i6,j7/h1,h2,h3:o1";
    assert_in_order(&output("review", game), &["White's o1 ", "a win in 2 moves", may_not]);
}

#[test]
fn a_review_blames_a_foul() {
    let game = format!("15x15x5r:{TWO_TWOS},h8");
    assert_in_order(
        &output("review --time 5", &game),
        &["White has won", "Move 9: Black's h8 is forbidden: it makes a double three."],
    );
    let review: Value = serde_json::from_str(&output("review --time 5 --json", &game)).unwrap();
    let lines = json!([["f8", "g8", "h8"], ["h6", "h7", "h8"]]);
    assert_eq!(review["foul"], json!({"cell": "h8", "kind": "doubleThree", "lines": lines}));
    assert_eq!(review["mistakes"].as_array().unwrap().last().unwrap()["foul"], "doubleThree");
}

#[test]
fn a_renju_puzzle_says_why_black_cannot_block() {
    assert_in_order(
        &output("puzzle --renju", ""),
        &["15×15, renju. You are ", "Black may not make a double three"],
    );
    let (number, puzzle) =
        (1..).zip(puzzles()).find(|(_, puzzle)| puzzle.theme == Some(Theme::ForbiddenBlock)).unwrap();
    let rules = puzzle.game().unwrap().rules();
    let moves: Vec<_> =
        solution(&puzzle).unwrap().into_iter().step_by(2).map(|cell| rules.name(cell)).collect();
    let may_not = format!("Black may not block at {}: it would be ", moves.last().unwrap());
    assert_in_order(
        &play(&format!("puzzle {number}"), &format!("s,{}", moves.join(","))),
        &["You are White (O).", "Solution: ", &may_not, "White to move:", &may_not, "Solved"],
    );
}

#[test]
fn convert_takes_every_rule_and_lists_games() {
    for (rule, board) in [("renju", "15x15x5r"), ("caro", "15x15x5c"), ("Exact-Caro", "15x15x5ec")] {
        assert_eq!(
            output(&format!("convert --board 15x15 --rule {rule}"), "h8i9"),
            format!("{board}:h8,i9\n")
        );
    }
    let games = "(;SZ[15]RU[Renju]PB[Ada]PW[Ben]RE[W+R];B[hh])(;SZ[19]RU[Standard];B[aa];W[bb])";
    assert_eq!(
        output("convert --list", games),
        "Game 1: Ada (Black), Ben (White), White won by resignation  [15x15x5 renju, 1 move]\n\
         Game 2  [19x19x5 exact, 2 moves]\n"
    );
}
