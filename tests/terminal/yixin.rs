//! The protocol as Yixin-Board speaks it.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::program::{PATH, assert_in_order, command, run_command};
use crate::running::Running;

/// What Yixin-Board sends as it starts, at its level of unlimited time, and then for renju.
const START_UP: &str = "info show_detail 1;yxshowinfo;START 15 15;INFO max_node -1;INFO timeout_match 100000000;\
    INFO time_left 100000000;INFO timeout_turn 2000000;INFO max_depth 225;INFO time_increment 0;\
    INFO caution_factor 1;INFO thread_num 1;INFO hash_size 524288;INFO pondering 0;INFO vcthread 0;\
    yxquerydatabaseall;done;INFO rule 2";

/// The replies after those of the start-up, without any `OK`.
fn replies(level: &str, commands: &str) -> Vec<String> {
    let mut replies = crate::gomocup::replies(level, &format!("{START_UP};{commands}"));
    assert!(replies.remove(0).starts_with("MESSAGE tictactoe "));
    replies.retain(|reply| reply != "OK");
    replies
}

/// The stones of a game, as a block has them: those of the side to move are 1.
fn stones(points: &str) -> String {
    let count = points.split(' ').count();
    let lines =
        points.split(' ').enumerate().map(|(index, point)| format!("{point},{};", 1 + (count - index) % 2));
    lines.collect::<String>() + "done"
}

#[test]
fn what_it_sends_unasked_gets_no_complaint() {
    let unasked =
        "yxquerydatabaseall;7,7;done;yxblockreset;yxblockpathreset;yxhashclear;yxstop;info usedatabase 0";
    assert_eq!(replies("best", unasked), [""; 0]);
}

#[test]
fn a_program_named_engine_speaks_it_from_the_first_line() {
    let engine = Path::new(env!("CARGO_TARGET_TMPDIR")).join("engine");
    fs::remove_file(&engine).ok();
    fs::hard_link(PATH, &engine).unwrap();
    // The board is 9 wide and 5 high, and the rival's four lies along its second row.
    let input = format!("INFO rule 2;start 9 5;board;{}", stones("1,8 4,0 1,7 4,2 1,6 4,4 1,5"));
    assert_eq!(run_command(&mut Command::new(&engine), input.replace(';', "\n")).out, "OK\n1,4\n");
}

#[test]
fn it_shows_the_forbidden_points_of_the_side_to_move() {
    let black_to_move = stones("3,9 0,0 3,10 0,2 1,11 0,4 2,11 0,6");
    let white_to_move = stones("3,9 0,0 3,10 0,2 1,11 0,4 2,11");
    let commands = format!(
        "yxboard;{black_to_move};yxshowforbid;INFO rule 0;yxshowforbid;INFO rule 2;yxboard;{white_to_move};yxshowforbid"
    );
    assert_eq!(replies("best", &commands), ["FORBID 0311.", "FORBID .", "FORBID ."]);
}

#[test]
fn after_yxboard_a_turn_is_made_by_the_side_to_move() {
    // Black makes a four, which the engine blocks unless it has mistaken whose the stones are.
    let board = stones("7,0 0,0 7,1 0,5 7,2 0,10");
    assert_eq!(
        replies("best", &format!("start 15 15;yxboard;{board};yxshowforbid;turn 7,3")),
        ["FORBID .", "7,4"]
    );
}

#[test]
fn a_line_has_the_names_that_the_board_shows() {
    let replies = replies("best", &format!("board;{}", stones("2,1 14,14 2,2 12,14 2,3 14,10")));
    let [.., message, best, value, line, reply] = &replies[..] else { panic!("{replies:?}") };
    assert_in_order(message, &["proven win", "| line e13 "]);
    assert_eq!([best, value, reply], ["MESSAGE REALTIME BEST 2,4", "MESSAGE REALTIME VAL 10000", "2,4"]);
    assert!(line.starts_with("MESSAGE REALTIME PV e13 "), "{line}");
}

#[test]
fn yxstop_or_a_new_game_ends_an_unlimited_analysis_with_one_move() {
    for (request, stop) in [("board", "yxstop"), ("board", "start 15 15"), ("yxboard", "yxstop")] {
        let mut program = Running::start(&mut command("gomocup"));
        let ranking = if request == "yxboard" { "yxnbest 3;" } else { "" };
        program.send(format!("{START_UP};{request};7,7,2;done;{ranking}").replace(';', "\n"));
        let awaited = if request == "yxboard" { "MESSAGE move 3 of 3 | " } else { "MESSAGE depth " };
        while !program.line().starts_with(awaited) {}
        program.send(format!("{stop}\n"));
        program.close_input();
        let out = program.finish().out;
        assert_eq!(out.lines().filter(|line| line.starts_with(char::is_numeric)).count(), 1, "{out}");
    }
}

#[test]
fn a_request_that_has_no_move_does_not_leave_it_waiting() {
    let five = stones("7,0 0,0 7,1 0,2 7,2 0,4 7,3 0,6 7,4");
    assert_eq!(replies("best", &format!("board;{five}")), ["ERROR the game is over", "-1,-1"]);
}

#[test]
fn swap2_goes_by_messages() {
    let opening = replies("hard", "yxswap2step1");
    assert_eq!(opening.len(), 3);
    assert!(
        (1..).zip(&opening).all(|(stone, line)| line.starts_with(&format!("MESSAGE SWAP2 MOVE{stone} ")))
    );
    for (points, step, expected) in [
        ("7,7 0,0 8,7", 2, "MESSAGE SWAP2 SWAP1 YES"),
        ("0,0 7,7 14,14", 2, "MESSAGE SWAP2 SWAP1 NO"),
        ("7,7 0,0 8,7 14,14 8,8", 3, "MESSAGE SWAP2 SWAP2 YES"),
        ("0,0 7,7 14,14 8,7 0,14", 3, "MESSAGE SWAP2 SWAP2 NO"),
    ] {
        let commands = format!("INFO rule 1;yxboard;{};yxswap2step{step}", stones(points));
        assert_eq!(replies("hard --seed 1", &commands), [expected]);
    }
}

#[test]
fn what_is_not_supported_gets_one_line_each() {
    let replies =
        replies("best", "yxhashload;end;yxsoosorvstep2;7,7;7,8;9,9;done;yxblock;1,1;done;yxdraw;about");
    assert_eq!(replies.len(), 5, "{replies:?}");
    assert!(replies[..4].iter().all(|reply| reply.starts_with("UNKNOWN ")), "{replies:?}");
}
