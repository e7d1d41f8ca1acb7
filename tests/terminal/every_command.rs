use std::io::{self, Write};

use tic_tac_toe::Level;

use crate::encodings::encodings;
use crate::program::{command, output, run, run_command};
use crate::running::Running;

const CONVERSATIONS: [(&str, &str); 8] = [
    (
        "play --board 9x9x5r --opening swap2 --two-players",
        "e5\n1 1\nf6\ntwo\na2\na3\nw\ndraw\ny\nresign\nq\n",
    ),
    ("gomocup --level classic --seed 1", "start 9\nswap2board\n1,1\n2,2\n3,3\ndone\nyxshowforbid\n"),
    ("play --level classic --first x", "b2\nc1\nu\nq\n"),
    ("console --board 2x2x2", "0 0\n1,1\n0 1\n"),
    ("dice --seed 1", ""),
    ("analyse", "1x1:a1\n2x2x1o:b2\n"),
    ("review", "3x3:b2,b1,a1,c3\n2x2x1o:b2\n"),
    ("gomocup --level classic", "start 15\ninfo rule 0\nturn 0,0\nboard\n1,1,2\ndone\nend\n"),
];

#[test]
fn case_spaces_crlf_and_a_byte_order_mark_make_no_difference() {
    for (arguments, input) in CONVERSATIONS {
        let untidy = input.to_uppercase().replace(' ', " \t ").replace(',', " , ").replace('\n', " \r\n ");
        assert_eq!(
            output(&(arguments.to_uppercase() + "\r"), format!("\u{feff}{untidy}")),
            output(arguments, input)
        );
    }
}

#[test]
fn the_encoding_makes_no_difference() {
    for (arguments, input) in CONVERSATIONS {
        let expected = output(arguments, input);
        for (encoding, bytes) in encodings(&input.replace('\n', "\r\n")) {
            assert_eq!(output(arguments, bytes), expected, "{arguments} in {encoding}");
        }
    }
}

#[test]
fn the_end_of_input_quits_cleanly() {
    for (arguments, _) in CONVERSATIONS {
        assert_eq!(run(arguments, "").status, 0, "{arguments}");
    }
}

#[test]
fn a_closed_pipe_quits_cleanly() {
    for (arguments, input) in CONVERSATIONS.into_iter().chain([("convert", "1x1"), ("review -", "1x1")]) {
        let (_, closed) = io::pipe().unwrap();
        let mut program = Running::start_with_output(&mut command(arguments), closed);
        // The program may have met the closed pipe, and left, before it is given any input.
        program.take_input().write_all(input.as_bytes()).ok();
        let run = program.finish();
        assert_eq!((run.status, run.errors.as_str()), (0, ""), "{arguments}");
    }
}

#[test]
fn no_colour_goes_into_a_pipe() {
    for (arguments, input) in CONVERSATIONS {
        assert!(!run_command(command(arguments).env("CLICOLOR_FORCE", "1"), input).out.contains('\x1b'));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_gets_colour_unless_no_color_is_set() {
    for (no_color, coloured) in [("", true), ("1", false)] {
        let out = run_command(crate::program::on_terminal("--as o").env("NO_COLOR", no_color), "q\n").out;
        assert_eq!((out.contains('\x1b'), out.contains("[X]")), (coloured, !coloured), "{out}");
    }
}

#[test]
fn a_bad_flag_is_refused_with_its_cause() {
    for (arguments, cause) in [
        ("--board 27x3", "1 to 26 rows"),
        ("--board 3x3x4", "the longer side"),
        ("console --board big", "ROWSxCOLUMNSxK"),
        ("console --first dice", "X or O"),
        ("--as z", "X or O"),
        ("--first me", "alternate"),
        ("--level expert", "the level must be one of beginner, easy, classic,"),
        ("--level best --two-players", "cannot be used with"),
        ("--board 7x7x4r", "five in a row"),
        ("--opening swap2", "--board 15x15x5e"),
        ("--board 15x15 --opening pro", "none, swap2"),
        ("--clock 5:00", "such as 5+3"),
        ("--clock -5", "such as 5+3"),
        ("convert --list --to sgf", "cannot be used with"),
        ("--seed -1", "0..=4294967295"),
        ("dice --seed 4294967296", "0..=4294967295"),
        ("dice --dice 0", "from 1 to 1,000"),
        ("dice --dice -2", "from 1 to 1,000"),
        ("dice --dice 1001", "from 1 to 1,000"),
        ("dice --rolls 0", "at least 1"),
        ("dice --rolls 50000001", "at most 100,000,000"),
        ("dice --dice 1000 --rolls 9223372036854775807", "at most 100,000,000"),
        ("analyse --time 3600001", "0..=3600000"),
        ("analyse --time -1", "0..=3600000"),
        ("review --time 3600001", "0..=3600000"),
        ("review --time -1", "0..=3600000"),
        ("convert --to playok", "position, sgf, psq, moves"),
        ("convert --encoding ansi", "utf-8, latin1"),
        ("convert --board 27x27", "1 to 26 rows"),
        ("review --game 0", "1.."),
        ("review --jobs 0", "1..=64"),
        ("review --patience -1", "0..=10000"),
        ("review --player=", "a value is required"),
        ("review --to psq", "possible values: sgf"),
        ("review --to sgf --summary", "cannot be used with"),
        ("review --to sgf --json", "cannot be used with"),
        ("analyze", "analyse"),
    ] {
        let run = run(arguments, "");
        assert_eq!((run.status, run.out.as_str()), (2, ""), "{arguments}");
        assert!(run.errors.contains(cause), "{arguments}: {}", run.errors);
    }
}

#[test]
fn the_help_names_every_level() {
    for command in ["play", "gomocup"] {
        let help = output(&format!("help {command}"), "");
        let words: Vec<&str> = help.split(|letter: char| !letter.is_alphabetic()).collect();
        assert!(Level::ALL.iter().all(|level| words.contains(&level.to_string().as_str())), "{help}");
    }
}

#[test]
fn tells_its_version() {
    assert_eq!(output("-V", ""), format!("tictactoe {}\n", env!("CARGO_PKG_VERSION")));
}
