use crate::program::{assert_in_order, output};

#[test]
fn prints_the_board_an_empty_line_and_the_question_before_each_move() {
    assert_eq!(
        output("console --board 1x2x2 --first o", "0 1\n0,0\n"),
        "  |   | \n\nO: Where do you want to mark? Enter row column\n  \
           | O | \n\nX: Where do you want to mark? Enter row column\n\
         X | O | \n\nDRAW\n"
    );
}

#[test]
fn ends_with_the_state() {
    for (moves, state) in [
        ("0 0\n1 0\n0 1\n1 1\n0 2\n2 2\n", "X_WON"),
        ("0 0\n1 0\n0 1\n1 1\n2 2\n1 2\n", "O_WON"),
        ("0 0\n0 1\n1 0\n2 0\n2 1\n0 2\n1 1\n1 2\n2 2\n", "X_WON"),
        ("0 0\n", "IN_PROGRESS"),
        ("0 0\nQ\n1 0\n0 1\n1 1\n0 2\n", "IN_PROGRESS"),
    ] {
        assert_eq!(output("console", moves).lines().last(), Some(state), "{moves}");
    }
}

#[test]
fn names_the_cause_of_a_bad_move_and_asks_the_same_player_again() {
    for (typed, cause) in [
        ("3 0", "out of range"),
        ("0 -1", "out of range"),
        ("a b", "not a number"),
        ("", "empty line"),
        ("1", "count of numbers"),
        ("1 1", "taken"),
    ] {
        let out = output("console", format!("1 1\n{typed}\n0 0\n"));
        assert_in_order(&out, &["O: Where", cause, "O: Where", "O |   |   | \n  | X |", "X: Where"]);
    }
}

#[test]
fn an_overline_wins_unless_the_board_has_an_e() {
    let moves = "0 0\n3 0\n0 1\n3 1\n0 3\n2 3\n0 2\n";
    for (board, state) in [("4x4x3", "X_WON"), ("4x4x3e", "IN_PROGRESS")] {
        assert_eq!(output(&format!("console --board {board}"), moves).lines().last(), Some(state));
    }
}
