use serde_json::{Value, json};

use crate::encodings::encodings;
use crate::program::{assert_in_order, command, output, run};
use crate::running::Running;

/// The lines of JSON, without the search effort, which differs from run to run.
fn answers(out: &str) -> Vec<Value> {
    let answer = |line| {
        let mut answer: Value = serde_json::from_str(line).unwrap();
        if let Some(fields) = answer.as_object_mut().filter(|fields| fields.contains_key("value")) {
            assert!(fields.remove("nodes").unwrap().is_u64() && fields.remove("ms").unwrap().is_number());
        }
        answer
    };
    out.lines().map(answer).collect()
}

#[test]
fn values_every_empty_cell_in_reading_order() {
    let out = output("analyse --json --cells --time 60000 3x3x3:b2,b1", "");
    assert_in_order(
        &out,
        &[
            r#"{"position":"3x3x3:b2,b1","value":"win","best":""#,
            r#"","cells":{"a1":"win","c1":"win","a2":"win","c2":"win","a3":"win","b3":"draw","c3":"win"},"nodes":"#,
        ],
    );
    assert_ne!(answers(&out)[0]["best"], "b3");
}

#[test]
fn answers_its_arguments_in_their_written_form_and_leaves_the_input() {
    assert_eq!(
        answers(&output("analyse --json 3×3O:A1;B2;B1 3x3:a1,a2,b1,b2,c1 1x2x2:a1,b1", "3x3\n")),
        [
            json!({"position": "3x3x3o:a1,b2,b1", "value": "draw", "best": "c1"}),
            json!({"position": "3x3x3:a1,a2,b1,b2,c1", "value": "lose", "best": null}),
            json!({"position": "1x2x2:a1,b1", "value": "draw", "best": null}),
        ]
    );
}

#[test]
fn says_unknown_where_it_has_no_proof() {
    let answer = &answers(&output("analyse --json --time 0 15x15x5:g8", ""))[0];
    assert_eq!(answer["value"], "unknown");
    assert!(answer["best"].is_string());
}

#[test]
fn reports_a_bad_line_by_its_number_and_answers_the_rest() {
    let run = run("analyse --json", "# openings\n\n3x3x3:b2,b2\n \t\n1x1\n27x3\n1x1\n");
    let refusal = |line, error| json!({"line": line, "code": "INVALID_POSITION", "error": error});
    assert_eq!(
        answers(&run.out),
        [
            refusal(3, "\"b2\" is already taken"),
            json!({"position": "1x1x1:", "value": "win", "best": "a1"}),
            refusal(6, "\"27x3\" is out of range: a board has 1 to 26 rows and columns"),
            json!({"position": "1x1x1:", "value": "win", "best": "a1"}),
        ]
    );
    assert!(run.out.starts_with(r#"{"line":3,"code":"#));
    assert_eq!((run.status, run.errors.as_str()), (1, ""));
}

#[test]
fn as_text_it_keeps_errors_apart() {
    let run = run("analyse --cells 3x3:a1,b2,b1 3x3z 1x1:a1", "");
    assert_in_order(
        &run.out,
        &[
            "3x3x3:a1,b2,b1  O to move: draw, best c1 (",
            ")\n  draw: c1\n  lose: a2 c2 a3 b3 c3\n1x1x1:a1  game over, X has won\n",
        ],
    );
    assert!(run.errors.starts_with("error: argument 2: \"z\" cannot follow the board"), "{}", run.errors);
    assert_eq!(run.status, 1);
}

#[test]
fn reads_a_file_however_it_was_saved() {
    let text = "# Käsin\n3×3×3:a1,b2,b1\n\n1x1\nnonsense\n";
    let marked = format!("\u{feff}{text}").replace('\n', "\r\n");
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let saved: [Vec<u8>; 6] = [
        marked.clone().into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', " \t\n  ").to_uppercase().into(),
        text.trim_end().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ];
    let clean = answers(&run("analyse --json", text).out);
    assert_eq!(
        (&clean[0]["best"], &clean[1]["best"], &clean[2]["line"]),
        (&json!("c1"), &json!("a1"), &json!(5))
    );
    for bytes in saved {
        assert_eq!(answers(&run("analyse --json", &bytes).out), clean, "{bytes:?}");
    }
}

#[test]
fn names_the_encoding_when_a_position_is_not_utf8() {
    for bytes in [&b"3\xd73:b2\n"[..], b"3\0x\x003\0"] {
        let run = run("analyse", bytes);
        assert!(run.status == 1 && run.errors.contains("The input is not UTF-8"), "{}", run.errors);
    }
}

#[test]
fn takes_setups_and_passes_but_gives_no_value_under_an_unknown_rule() {
    let lines = answers(&run("analyse --json 3x3/a1,b1 3x3:a1,pass,b1 15x15x5u:h8", "").out);
    assert_eq!((&lines[0]["value"], &lines[0]["best"]), (&json!("win"), &json!("c1")));
    assert_eq!(
        (&lines[1]["position"], &lines[2]["code"]),
        (&json!("3x3x3:a1,pass,b1"), &json!("UNKNOWN_RULE"))
    );
}

#[test]
fn takes_a_line_up_to_the_limit() {
    let padded = |length| format!("{:length$}\n", "1x1");
    let lines = answers(&run("analyse --json", padded(16_384) + &padded(16_385)).out);
    assert_eq!((&lines[0]["value"], &lines[1]["line"], lines.len()), (&json!("win"), &json!(2), 2));
}

#[test]
fn refuses_an_endless_line_before_it_ends() {
    let mut program = Running::start(&mut command("analyse --json"));
    program.send(vec![b'3'; 1 << 20]);
    assert!(program.line().contains("longer than the limit of 16,384"));
    program.send("\n?\n");
    assert_eq!(answers(&program.line())[0]["line"], 2);
    program.close_input();
    assert_eq!(program.finish().status, 1);
}

#[test]
fn the_limit_counts_characters_in_every_encoding() {
    let text = format!("#{}\n#{}\n", "ä".repeat(16_383), "ä".repeat(16_384));
    for (encoding, bytes) in encodings(&text) {
        let refusals = answers(&run("analyse --json", bytes).out);
        assert_eq!((&refusals[0]["line"], refusals.len()), (&json!(2), 1), "{encoding}");
    }
}

#[test]
fn a_position_in_another_encoding_is_refused_with_that_cause() {
    for bytes in [&b"3\xd73:a1\n"[..], b"3\0x\x003\0"] {
        let refusals = answers(&run("analyse --json", bytes).out);
        assert_in_order(refusals[0]["error"].as_str().unwrap(), &["The input is not UTF-8"]);
    }
}

#[test]
fn explains_in_json_beside_the_cells() {
    let out = output("analyse --json --explain --cells 3x3:a1,b2,b1,c1,c3 3x3:a1,a2,b1,b2,c1", "");
    assert_eq!(
        answers(&out),
        [
            json!({
                "position": "3x3x3:a1,b2,b1,c1,c3", "value": "win", "best": "a3",
                "cells": {"a2": "win", "c2": "win", "a3": "win", "b3": "draw"},
                "plies": 1, "exact": true, "variation": ["a3"], "estimate": null,
            }),
            json!({
                "position": "3x3x3:a1,a2,b1,b2,c1", "value": "lose", "best": null, "cells": {},
                "plies": 0, "exact": true, "variation": [], "estimate": null,
            }),
        ]
    );
}

#[test]
fn says_each_kind_of_verdict_in_words() {
    for (position, verdict) in [
        ("3x3:b2,b1", "\nX wins in 3 moves (5 plies)\n"),
        ("3x3o:a1,b2,b1,c3", "\nO wins in 1 move (1 ply)\n"),
        ("3x3:b2,b1,a1", "\nX wins in 2 moves (4 plies)\n"),
        ("3x3", "\nA draw with best play\n"),
        ("6x5x4", "\nX wins within "),
        ("15x15:g8,a1", "\nNot proven: X seems better (estimate "),
        ("15x15:g8,a1,h9", "\nNot proven: X seems better (estimate "),
        ("13x13x13", "\nA draw with best play\n"),
        ("15x15x8", "\nNot proven: it seems even (estimate "),
    ] {
        assert_in_order(&output(&format!("analyse --explain --time 0 {position}"), ""), &[verdict, "Line: "]);
    }
}

#[test]
fn draws_the_line_on_the_board() {
    let out = output("analyse --explain 1x9x3:c1,a1", "");
    assert!(
        out.ends_with(
            "Line: X1 d1, O2 b1, X3 e1\n\n   a  b  c  d  e  f  g  h  i\n 1 O  O2 X  X1 X3 .  .  .  .\n\n"
        ),
        "{out}"
    );
}

#[test]
fn numbers_of_three_digits_stay_under_their_columns() {
    // Both sides have a mark in every row and column, so the draw is plain, and is played out in full.
    let mut moves = Vec::new();
    for place in 1..=11 {
        let column = |shift: u8| char::from(b'a' + (place + shift) % 11);
        moves.extend([format!("{}{place}", column(0)), format!("{}{place}", column(5))]);
    }
    let out = output(&format!("analyse --explain --time 60000 12x11x11:{}", moves.join(",")), "");
    let board: Vec<_> = out.split("\n\n").nth(1).unwrap().lines().collect();
    let starts = |line: &str| -> Vec<_> {
        (3..line.len())
            .filter(|&at| line[at - 1..].starts_with(' ') && !line[at..].starts_with(' '))
            .collect()
    };
    assert!(out.contains("X101") && board.iter().all(|row| starts(row) == starts(board[0])), "{out}");
}

#[test]
fn threads_are_from_1_to_64_on_every_command_that_searches() {
    let answer =
        &answers(&output("analyse --json --threads 3 --time 60000 15x15x5:h8,a1,h9,a15,i9,o1", ""))[0];
    assert_eq!(answer["value"], "win");
    for command in ["analyse", "review", "play", "gomocup"] {
        for count in ["0", "65", "-1", "all"] {
            let refused = crate::program::command(&format!("{command} --threads {count}")).output().unwrap();
            let message = String::from_utf8_lossy(&refused.stderr);
            assert!(refused.status.code() == Some(2) && message.contains("--threads"), "{message}");
        }
    }
}
