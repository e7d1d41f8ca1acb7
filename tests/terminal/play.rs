use std::collections::HashSet;
use std::iter;

use tic_tac_toe::Level;

use crate::encodings::encodings;
use crate::program::{assert_in_order, command, output};
use crate::running::Running;

const WIN: &str = "1\n5\n7\n4\n";
const DRAW: &str = "1\n3\n5\n6\n8\n";
const LOSS: &str = "1\n9\n3\n";

fn lines_with(text: &str, part: &str) -> Vec<String> {
    text.lines().filter(|line| line.contains(part)).map(String::from).collect()
}

#[test]
fn opens_with_the_rules_an_example_the_keys_and_the_board() {
    let opening = output("play", "");
    let example = [" 1 | 2 | 3\n", " 4 | 5 | 6\n", " 7 | 8 | 9\n"];
    assert_in_order(&opening, &[&["3 in a line wins", "level classic"][..], &example].concat());
    assert_in_order(&opening, &["To move", "q to quit", " 1    |   |\n", "X to move:", "Goodbye.\n"]);
    assert_eq!(output("", ""), opening);
}

#[test]
fn answers_a_first_move_while_the_input_stays_open() {
    for (encoding, bytes) in encodings("5\n") {
        let mut program = Running::start(&mut command("play"));
        program.send(bytes);
        let answer = iter::repeat_with(|| program.line()).take(100).find(|line| line.contains("plays"));
        assert_eq!(answer.as_deref(), Some("O plays a1 (1)."), "{encoding}");
    }
}

#[test]
fn keeps_the_score_over_rounds() {
    assert_eq!(
        lines_with(&output("", [WIN, DRAW, LOSS].concat()), "Score"),
        [
            "You win! This round: +2. Score: 2 (won 1, drawn 0, lost 0).",
            "It's a draw. This round: +1. Score: 3 (won 1, drawn 1, lost 0).",
            "You lose. This round: -2. Score: 1 (won 1, drawn 1, lost 1).",
        ]
    );
}

#[test]
fn brackets_the_last_move_and_the_winning_line() {
    assert_in_order(
        &output("", WIN),
        &[" 1  X |[O]|\n", " 1 [X]| O | O\n", " 2 [X]| X |\n", " 3 [X]|", "You win"],
    );
}

#[test]
fn names_the_cause_of_a_bad_move_and_asks_the_same_player_again() {
    let causes = [
        ("0", "out of range"),
        ("10", "out of range"),
        ("-1", "out of range"),
        ("99999999999999999999999", "out of range"),
        ("0 1", "out of range"),
        ("1 4", "out of range"),
        ("d1", "out of range"),
        ("a0", "out of range"),
        ("abc", "not a number"),
        ("1.5", "not a number"),
        ("ö", "not a number"),
        ("", "empty line"),
        ("1 2 3", "count of numbers"),
        ("5", "taken"),
        ("b2", "taken"),
        (&"5".repeat(20_000), "longer than the limit"),
    ];
    for (typed, cause) in causes {
        let out = output("--two-players", format!("5\n{typed}\n1\n"));
        assert_in_order(&out, &["O to move:", cause, "O to move:", " 1 [O]|   |\n", "X to move:"]);
    }
}

#[test]
fn takes_a_move_in_every_form() {
    let plain = output("--board 3x4x3 --two-players", "7\n");
    assert!(plain.contains(" 2    |   |[X]|\n"), "{plain}");
    for typed in [" 7 ", "2 3", "2,3", " 2 ,\t3 ", "c2", "C2", "c 2"] {
        assert_eq!(output("--board 3x4x3 --two-players", typed), plain, "{typed}");
    }
}

#[test]
fn quits_without_reading_on() {
    for quit in ["q", "Q", " quit "] {
        assert_eq!(output("", format!("{quit}\n{WIN}")), output("", ""));
    }
}

#[test]
fn an_action_letter_with_a_number_is_a_cell() {
    let out = output("--board 26x26 --two-players", "h8\nq1\nu26\n");
    assert_eq!(lines_with(&out, "to move").len(), 4);
    assert!(!out.contains("Hint") && !out.contains("Sorry"), "{out}");
    assert!(lines_with(&out, " . ").iter().all(|row| row.len() <= 80));
}

#[test]
fn undo_returns_to_before_your_last_move() {
    let out = output("", format!("9\nU\n{WIN}{WIN}"));
    assert_in_order(&out, &["O plays a1", "counts for 0", " 1    |   |\n", " 3    |   |\n"]);
    assert_in_order(&out, &["You win! This round: +0. Score: 0", "You win! This round: +2. Score: 2"]);
}

#[test]
fn an_undo_with_nothing_to_take_back_costs_nothing() {
    assert_in_order(&output("", format!("u\n{WIN}")), &["no move to undo", "This round: +2"]);
    assert!(output("--as o", "u\n").contains("no move to undo"));
}

#[test]
fn undo_takes_back_one_move_between_two_people() {
    let out = output("--two-players", "5\n1\nu\n");
    assert_in_order(&out, &["[O]", "X to move:", " 1    |   |\n", "|[X]|", "O to move:"]);
    assert!(!out.contains("counts for 0"));
}

#[test]
fn a_hint_gives_its_reason() {
    for (moves, hint) in [
        ("a1\na2\nb1\nb2\n", "Hint: c1 (3). It wins the round."),
        ("a1\nb2\nb1\n", "Hint: c1 (3). It blocks a win."),
        ("a1\nb1\nb2\nc3\n", "It forks"),
        ("b2\nb1\n", "It forces a win."),
        ("b2\nb1\na1\n", "Hint: c3 (9). The round is lost"),
        ("a1\n", "Hint: b2 (5). It holds the draw."),
    ] {
        assert_in_order(&output("--two-players", format!("{moves}H\n")), &[hint]);
    }
}

#[test]
fn a_round_with_a_hint_earns_nothing_but_can_be_lost() {
    let out = output("", format!("h\n{DRAW}h\n{LOSS}"));
    assert_in_order(&out, &["draw. This round: +0. Score: 0", "lose. This round: -2. Score: -2"]);
}

#[test]
fn two_people_get_a_tally() {
    let out = output("--two-players --first alternate", "1\n4\n2\n5\n3\n".repeat(2));
    assert_in_order(&out, &["X wins! Score: X 1, O 0, drawn 0.", "O wins! Score: X 1, O 1, drawn 0."]);
    assert_eq!(
        lines_with(&out, "starts"),
        ["Round 1: X starts.", "Round 2: O starts.", "Round 3: X starts."]
    );
}

#[test]
fn the_mark_and_the_starter_can_be_chosen() {
    assert_in_order(&output("--as o", ""), &["You are O", "X starts", "X plays a1", "O to move"]);
    assert_in_order(&output("--as O --first O", WIN), &["O starts", "[O]", "You win!"]);
}

#[test]
fn the_higher_roll_starts_and_a_tie_is_rolled_again() {
    let out = output("--first dice --seed 1 --two-players --board 1x1", "1\n".repeat(50));
    let lines: Vec<_> = out.lines().collect();
    let mut starts = Vec::new();
    for pair in lines.windows(2).filter(|pair| pair[0].starts_with("X rolls")) {
        let totals: Vec<u32> = pair[0]
            .split("= ")
            .skip(1)
            .map(|rest| rest.split([',', '.']).next().unwrap().parse().unwrap())
            .collect();
        let next = ["O starts.", "X rolls", "X starts."][(totals[0].cmp(&totals[1]) as i8 + 1) as usize];
        assert!(pair[1].contains(next), "{pair:?}");
        starts.push(next);
    }
    assert!(["O starts.", "X rolls", "X starts."].iter().all(|next| starts.contains(next)));
}

#[test]
fn a_seed_repeats_a_run_whose_rounds_differ() {
    let every_cell = "5\n1\n2\n3\n4\n6\n7\n8\n9\n".repeat(20);
    for level in Level::ALL {
        let play = || output(&format!("--level {level} --seed 4294967295"), &every_cell);
        assert!(play().contains(&format!("at level {level}.")), "{level}");
        assert_eq!(play(), play(), "{level}");
    }
    let out = output("--level easy --as o --seed 3", &every_cell);
    let openings: HashSet<_> = out.split("starts.\n").skip(1).map(|round| round.lines().next()).collect();
    assert!(openings.len() > 1, "{openings:?}");
}

#[test]
fn the_computer_does_not_play_on_alone() {
    assert_eq!(lines_with(&output("--board 1x1 --as o", "\nq\n\n"), "You lose").len(), 2);
}

#[test]
fn other_boards_default_to_medium() {
    assert!(output("--board 6x7x4", "").contains("level medium"));
}

#[test]
fn under_the_exact_rule_it_says_why_an_overline_does_not_win() {
    let too_long = "X's line is too long: it takes exactly 3 to win.";
    let out = output("--board 5x5x3e --two-players", "a1\na5\nb1\nb5\nd1\ne5\nc1\nc5\n");
    assert_in_order(&out, &["exactly 3 in a line wins", "A longer line does not", too_long, "O wins!"]);
    assert_eq!(lines_with(&out, "too long"), [too_long]);

    // c1 makes four across, and exactly three down.
    let out = output("--board 5x5x3e --two-players", "a1\na5\nb1\nb5\nd1\ne5\nc2\ne4\nc3\na3\nc1\n");
    assert!(out.contains("X wins!") && !out.contains("too long"), "{out}");
}
