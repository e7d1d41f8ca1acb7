//! Swap2, the clock and the ways to end early: in `play`, in what it saves, and in `review`.

use std::path::{Path, PathBuf};
use std::{fs, iter};

use serde_json::{Value, json};

use crate::program::{assert_in_order, command, output, run_command};
use crate::running::Running;

const SWAP2: &str = "--board 15x15x5e --opening swap2";

fn played(arguments: &str, typed: &str) -> String {
    output(arguments, typed.replace(' ', "\n"))
}

fn new_file(name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::remove_file(&path).ok();
    path
}

#[test]
fn swap2_is_led_a_step_at_a_time_between_two_people() {
    assert_in_order(
        &played(&format!("{SWAP2} --two-players"), "h8 h9 j9 a1 t a1 b a2 t w i8 resign"),
        &[
            "Player 1 places three stones: Black, White and Black.\nStone 1 of 3, for Black:",
            "Stone 2 of 3, for White:",
            "Player 2 chooses a side. White moves next.\nType b to take Black, w to take White, or t to",
            "not one of the choices",
            "Player 2 chooses to place two more stones.",
            "Stone 4 of 5, for White:",
            "Stone 5 of 5, for Black: \nSorry",
            "Player 1 chooses a side",
            "Sorry, that is not one of the choices. Type b to take Black, or w to take White.",
            "Player 1 takes White (O). Player 2 plays Black (X).",
            "White to move (Player 1):",
            "Black to move (Player 2):",
            "Player 2 resigns.\nPlayer 1 wins! Score: Player 1 won 1, Player 2 won 0, drawn 0.",
        ],
    );
}

#[test]
fn the_computer_takes_either_role_in_swap2() {
    assert_in_order(
        &played(&format!("{SWAP2} --level hard --seed 1"), "h8 a1 i8 u"),
        &[
            "You place three",
            "The computer takes Black (X). You play White (O).",
            "White to move:",
            "Stone 3 of 3",
        ],
    );
    assert_in_order(
        &played(&format!("{SWAP2} --as white --seed 1"), "u b resign"),
        &[
            "The computer starts.",
            " for Black.\n",
            " for White.\n",
            " for Black.\n",
            "no move to undo",
            "You take Black (X). The computer plays White (O).\nWhite plays ",
            "You resign.\nYou lose. This round: -2.",
        ],
    );
}

#[test]
fn a_hint_in_swap2_names_a_side() {
    let out = played(&format!("{SWAP2} --two-players"), "h8 a1 i8 h");
    assert!(out.contains("Hint: take Black. It is only a best guess."), "{out}");
}

#[test]
fn swap2_in_caro_is_between_x_and_o() {
    let out = played("--board 15x15x5c --opening swap2 --two-players", "h8 h9 j9 x");
    assert_in_order(&out, &["Type x to take X, o to take O", "Player 2 takes X.", "O to move (Player 1):"]);
}

#[test]
fn a_draw_needs_two_people_who_agree() {
    assert_in_order(
        &played("--two-players", "5 draw n 1 draw 1 draw YES"),
        &[
            "O offers a draw. X, do you accept?",
            "goes on",
            "X offers",
            "goes on",
            "agree to a draw.",
            "drawn 1.",
        ],
    );
    assert_in_order(&played("", "draw resign"), &["only between two people", "X resigns.\nYou lose."]);
}

#[test]
fn the_clock_shows_its_times_and_adds_the_increment() {
    let out = played("--two-players --clock 100+180", "5");
    assert_in_order(
        &out,
        &["100:00 each, plus 180 s a move", "X 100:00 | O 100:00", "Time left: X 103:00 | O "],
    );
}

#[test]
fn a_flag_falls_while_the_program_waits_and_a_late_move_goes_nowhere() {
    let mut program = Running::start(&mut command("--two-players --clock 0.02"));
    program.send("5\n");
    let until_the_end: Vec<_> =
        iter::repeat_with(|| program.line()).take_while(|line| !line.contains("wins!")).collect();
    assert_eq!(
        until_the_end[until_the_end.len() - 2..],
        ["Time left: X 0:01 | O 0:00", "O ran out of time."]
    );
    program.send("1\nq\n");
    let out = program.finish().out;
    assert!(out.contains("Round 2") && !out.contains('['), "{out}");
}

#[test]
fn every_round_is_saved_with_its_opening_clock_and_ending() {
    let path = new_file("saved rounds.sgf");
    for typed in ["h8\na1\ni8\nw\nb1\nresign\n\nc3\n", "q\n"] {
        let mut play = command(&format!("{SWAP2} --two-players --clock 100+3 --save"));
        assert_eq!(run_command(play.arg(&path), typed).status, 0);
    }
    let reviews = run_command(command("review --json --time 0").arg(&path), "");
    let games: Vec<Value> = reviews.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let [first, second] = &games[..] else { panic!("{reviews:?}") };
    assert_eq!([&first["position"], &second["position"]], ["15x15x5e:h8,a1,i8,b1", "15x15x5e:c3"]);
    assert_eq!([&first["o"], &first["clock"], &first["result"]["text"]], ["Player 2", "100+3", "W+R"]);
    assert_eq!(first["swap2"], json!({"placedBy": ["first", "first", "first"], "black": "first"}));
    assert_eq!((first["msLeft"].as_array().unwrap().len(), &second["result"]), (4, &Value::Null));
}

#[test]
fn a_file_that_is_not_sgf_is_left_alone() {
    let path = new_file("notes.txt");
    fs::write(&path, "Dear diary").unwrap();
    let run = run_command(command("--save").arg(&path), "5\n");
    assert_eq!((run.status, run.out.as_str()), (1, ""));
    assert!(run.errors.contains("notes.txt: the file is not SGF"), "{}", run.errors);
    assert_eq!(fs::read_to_string(&path).unwrap(), "Dear diary");
}

#[test]
fn a_review_tells_of_the_swap_the_clock_and_the_ending() {
    let contest = "15x15x5:h8,a1,i8,o1,h9&opening=5w&clock=5+3&times=5,4,3,2,1&left=0,9&end=time1";
    assert_in_order(
        &output(&format!("review --time 50 {contest}"), ""),
        &[
            "15x15x5:h8,a1,i8,o1,h9  X won on time\nClock: 5:00 each, plus 3 s a move\n",
            "The first player placed h8 a1 i8.\n  The second player placed o1 h9.\n",
            "The first player chose O. That ",
            "wrong",
        ],
    );
    let review: Value = serde_json::from_str(&output("review --time 50 --json", contest)).unwrap();
    assert_eq!([&review["choice"]["verdict"], &review["result"]["reason"]], ["wrong", "time"]);
    assert_eq!((&review["swap2"]["black"], &review["mistakes"]), (&json!("second"), &json!([])));
}
