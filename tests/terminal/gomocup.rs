use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use tic_tac_toe::{Game, GameState, Level, Mark, Move, Opponent, Rules};

use crate::program::{PATH, assert_in_order, command, output, run_command};
use crate::running::Running;

/// The replies to commands that `;` separates.
pub fn replies(level: &str, commands: &str) -> Vec<String> {
    output(&format!("gomocup --level {level}"), commands.replace(';', "\r\n"))
        .lines()
        .map(String::from)
        .collect()
}

#[test]
fn plays_a_whole_legal_game_one_reply_at_a_time() {
    let mut program = Running::start(&mut command("gomocup"));
    let mut ask = |command: &str| {
        program.send(format!("{command}\r\n"));
        program.line()
    };
    assert_eq!(ask("INFO timeout_turn 10\r\nINFO max_memory 8388608\r\nRECTSTART 9,6"), "OK");
    let mut game = Game::new(Rules::new(6, 9, 5).unwrap(), Mark::X);
    let mut request = String::from("BEGIN");
    while game.state() == GameState::InProgress {
        let reply = ask(&request);
        let (x, y) = reply.split_once(',').unwrap();
        game.take_turn(y.parse().unwrap(), x.parse().unwrap()).unwrap();
        let cell = game.cells().iter().position(Option::is_none).unwrap();
        if game.play(cell).is_ok() {
            request = format!("TURN {},{}", cell % 9, cell / 9);
        }
    }
    program.send("END\n");
    let run = program.finish();
    assert_eq!((run.status, run.out.as_str()), (0, ""));
}

#[test]
fn board_takes_stones_in_any_order_and_tells_whose_they_are() {
    let (own, rival) = ("3,0,1;0,0,1;2,0,1;1,0,1", "19,9,2;19,6,2;19,8,2;19,7,2");
    for &level in Level::ALL {
        let replies = replies(&level.to_string(), &format!("START 20;BOARD;{rival};{own};DONE"));
        assert!(matches!(&replies[..], [ok, _] if ok == "OK"), "{level}: {replies:?}");
        // `beginner` may overlook its win.
        assert!(replies[1] == "4,0" || level == Level::Beginner, "{level}: {replies:?}");
    }
    assert_eq!(
        replies("best", "START 15;BOARD;0,3,2;0,0,2;0,2,2;0,1,2;9,9,1;5,7,1;9,3,1;DONE"),
        ["OK", "0,4"]
    );
}

#[test]
fn board_takes_any_numbers_of_stones() {
    for owner in [1, 2] {
        let board = (0..4).map(|x| format!("{x},0,{owner};")).collect::<String>();
        assert_eq!(replies("hard", &format!("START 15;BOARD;{board}DONE")), ["OK", "4,0"]);
    }
}

#[test]
fn six_in_a_row_win_under_rule_0_but_not_under_rule_1() {
    // The engine can make six at 3,5, and the opponent five at 9,4.
    let board = "BOARD;0,5,1;1,5,1;2,5,1;4,5,1;5,5,1;9,0,2;9,1,2;9,2,2;9,3,2;14,14,2;DONE";
    for level in ["classic", "medium", "hard", "best"] {
        assert_eq!(
            replies(
                level,
                &format!("START 15;{board};INFO rule 1;{board};START 20;{board};INFO rule 0;{board}")
            ),
            ["OK", "3,5", "9,4", "OK", "9,4", "3,5"]
        );
    }
}

#[test]
fn an_overline_does_not_end_the_game_on_its_way_through_five() {
    let (own, five) = ("0,9,1;1,9,1;2,9,1;3,9,1;9,9,1", "1,0,2;2,0,2;3,0,2;4,0,2;0,0,2");
    let reply =
        |commands: String| replies("best", &format!("INFO rule 1;START 15;{commands}")).pop().unwrap();
    assert_eq!(reply(format!("BOARD;{five};5,0,2;{own};DONE")), "4,9");
    assert_eq!(reply(format!("BOARD;{five};6,0,2;{own};DONE")), "ERROR the game is over");
}

/// A `BOARD` block of the engine's stones and then the rival's, which is no game's order.
fn board(own: &str, rival: &str) -> String {
    let stones =
        |points: &str, owner| points.split(' ').map(|point| format!("{point},{owner};")).collect::<String>();
    format!("BOARD;{}{}DONE", stones(own, 1), stones(rival, 2))
}

#[test]
fn in_renju_the_engine_is_black_unless_it_has_fewer_stones() {
    // The engine can make six at 3,5, which wins for White alone, and the opponent five at 9,4.
    let (own, rival) = ("0,5 1,5 2,5 4,5 5,5", "9,0 9,1 9,2 9,3 14,14");
    let (as_black, as_white) = (board(own, rival), board(own, &format!("{rival} 12,14")));
    assert_eq!(
        replies("classic", &format!("START 15;INFO rule 4;{as_black};{as_white}")),
        ["OK", "9,4", "3,5"]
    );
}

#[test]
fn a_stone_that_would_be_forbidden_in_the_order_given_is_only_a_stone() {
    let moves = ["5,7", "0,0", "6,7", "1,0", "7,5", "2,0", "7,6", "3,0", "7,7"];
    let stones: String =
        moves.iter().zip([2, 1].repeat(5)).map(|(point, owner)| format!("{point},{owner};")).collect();
    assert_eq!(replies("classic", &format!("START 15;INFO rule 4;BOARD;{stones}DONE")), ["OK", "4,0"]);
}

#[test]
fn caro_knows_a_shut_five_and_rule_9_an_overline() {
    let rival = "9,0 9,1 9,2 9,3";
    let shut = board("1,5 2,5 3,5 4,5", &format!("{rival} 0,5 6,5"));
    let six = board("0,5 1,5 2,5 4,5 5,5", rival);
    assert_eq!(
        replies("classic", &format!("START 15;{shut};INFO rule 8;{shut};{six};INFO rule 9;{shut};{six}")),
        ["OK", "5,5", "9,4", "3,5", "9,4", "9,4"]
    );
}

#[test]
fn start_takes_a_width_and_a_height_too() {
    for (start, corner) in [("START 15 15", "14,14"), ("START 20  15", "19,14"), ("START 6,9", "5,8")] {
        assert_eq!(replies("classic", &format!("{start};TURN {corner}")), ["OK", "0,0"]);
    }
}

/// An hour is allowed for a move, so a search that ignored its other limits would not finish.
#[test]
fn a_limit_of_nodes_or_depth_or_an_empty_board_ends_the_search() {
    for request in ["INFO max_node 500;TURN 7,7", "INFO max_depth 2;TURN 7,7", "BEGIN", "BOARD;DONE"] {
        let replies = replies("best", &format!("START 15;INFO timeout_turn 3600000;{request}"));
        assert!(
            replies[1].split(',').all(|place| place.parse().is_ok_and(|place: u8| place < 15)),
            "{replies:?}"
        );
    }
}

#[test]
fn takeback_restart_and_board_free_the_cells() {
    assert_eq!(
        replies("classic", "START 15;TURN 0,0;TAKEBACK 1,0;TAKEBACK 0,0;TURN 1,0;RESTART;BEGIN;BOARD;;DONE"),
        ["OK", "1,0", "OK", "OK", "0,0", "OK", "0,0", "0,0"]
    );
}

#[test]
fn an_error_names_its_cause_and_changes_nothing() {
    for (commands, cause) in [
        ("START 4", "unsupported size"),
        ("START 27", "unsupported size"),
        ("RECTSTART 30,20", "unsupported size"),
        ("START", "expected START SIZE"),
        ("START 15 15 15", "expected START SIZE"),
        ("START 15 27", "unsupported size"),
        ("TURN 1,0", "taken"),
        ("TURN 15,0", "off the board"),
        ("TURN -1,0", "expected TURN X,Y"),
        ("TURN 5,5,5", "expected TURN X,Y"),
        ("BEGIN", "empty board"),
        ("TAKEBACK 7,7", "no stone"),
        ("BOARD;5,5,1;5,5,2;DONE", "taken"),
        ("BOARD;5,5,3;DONE", "continuous game"),
        ("BOARD;5,5,4;DONE", "1 or 2"),
        ("BOARD;nonsense;5,5,2;DONE", "expected X,Y,OWNER"),
        (
            "BOARD;0,0,2;1,0,2;2,0,2;3,0,2;4,0,2;0,9,1;1,9,1;2,9,1;3,9,1;4,9,1;DONE",
            "both sides have a winning line",
        ),
        ("BOARD;0,0,2;1,0,2;2,0,2;3,0,2;4,0,2;0,9,1;2,9,1;4,9,1;6,9,1;DONE", "game is over"),
        ("SWAP2BOARD;5,5;6,6;DONE", "no stones, three or five"),
        ("SWAP2BOARD;5,5;6,6;5,5;DONE", "taken"),
        ("SWAP2BOARD;5,5,1;DONE", "expected X,Y or DONE"),
        ("YXBOARD;5,15,1;DONE", "off the board"),
        ("INFO rule 2;TURN 2,0;INFO rule 0", "rule 2 is not supported"),
        ("INFO rule 12;BOARD;DONE;INFO rule 0", "rule 12 is not supported"),
        ("INFO rule -1;TURN 2,0;INFO rule 0", "rule is not a whole number"),
        ("INFO max_node 1e6;TURN 2,0;INFO max_node -1", "max_node is not a whole number"),
        ("INFO max_depth;TURN 2,0;INFO max_depth 0", "max_depth is not a whole number"),
        ("INFO max_memory 1000;TURN 2,0;INFO max_memory 0", "max_memory is too small"),
        ("INFO timeout_turn soon;TURN 2,0;INFO timeout_turn 0", "timeout_turn is not a whole number"),
        (&"7".repeat(20_000), "longer than the limit"),
    ] {
        let replies = replies("classic", &format!("START 15;TURN 0,0;{commands};TURN 2,0"));
        assert!(replies[2].starts_with("ERROR ") && replies[2].contains(cause), "{commands}: {replies:?}");
        assert_eq!(replies[3..], ["3,0"], "{commands}");
    }
}

#[test]
fn needs_start_first() {
    assert_eq!(
        replies("best", "BEGIN;TURN 1,1;RESTART;TAKEBACK 1,1;BOARD;1,1,2;DONE"),
        ["ERROR there is no board yet: send START first"; 5]
    );
}

#[test]
fn ignores_unknown_info_but_answers_an_unknown_command() {
    let replies =
        replies("best", "INFO folder C:\\a b;INFO;INFO evaluate 1,1;;PLAY 1,1;YXSTOP;about;END;ABOUT");
    assert_eq!(replies[0], "UNKNOWN this command is not supported");
    assert_eq!(replies[1..], [format!(r#"name="tictactoe", version="{}""#, env!("CARGO_PKG_VERSION"))]);
}

#[test]
fn an_unknown_block_gets_one_answer_and_an_unknown_line_swallows_no_command() {
    let unknown = "UNKNOWN this command is not supported";
    assert_eq!(
        replies("classic", "START 15;PROBOARD;1,1,2;;-1,-1,1;DONE;DONE;PONDER;TURN 0,0;1,1"),
        ["OK", unknown, unknown, unknown, "1,0", unknown]
    );
}

/// An hour is allowed for a turn, so only the command can end it.
#[test]
fn end_and_yxstop_stop_a_search_which_still_answers() {
    for (request, stop) in [("TURN 7,7", "END"), ("TURN 7,7", "YXSTOP\nEND"), ("SWAP2BOARD\nDONE", "END")] {
        let mut program = Running::start(&mut command("gomocup"));
        program.send(format!("INFO timeout_turn 3600000\nSTART 15\n{request}\n"));
        assert_eq!(program.line(), "OK");
        program.send(format!("ABOUT\n{stop}\n"));
        assert!(!points(&program.line()).is_empty());
        assert!(program.line().starts_with("name="));
        assert_eq!(program.finish().status, 0);
    }
}

#[test]
fn neither_the_end_of_input_nor_an_earlier_stop_cuts_a_search_short() {
    let replies = replies("best", "START 15;YXSTOP;INFO show_detail 1;INFO max_depth 12;TURN 7,7");
    assert!(replies[replies.len() - 2].starts_with("MESSAGE depth 12 | estimate "), "{replies:?}");
}

#[test]
fn messages_come_when_asked_for_and_tell_a_proof_from_an_estimate() {
    let open_three = board("5,7 6,7 7,7", "0,0 14,0 0,14");
    assert_eq!(replies("best", &format!("START 15;{open_three}")).len(), 2);
    let replies = replies("best", &format!("INFO show_detail 1;START 15;{open_three}"));
    let [.., message, reply] = &replies[..] else { panic!("{replies:?}") };
    assert_in_order(message, &["MESSAGE ", "proven win within 3 plies", &format!("| line {reply}")]);
}

/// The X and Y of each stone of a reply.
fn points(reply: &str) -> Vec<[usize; 2]> {
    let point =
        |text: &str| text.split(',').map(|number| number.parse().unwrap()).collect::<Vec<_>>().try_into();
    reply.split(' ').map(|text| point(text).unwrap()).collect()
}

#[test]
fn swap2_takes_the_better_side() {
    for (stones, takes_black) in [
        ("7,7;0,0;8,7", true),
        ("0,0;7,7;14,14", false),
        ("7,7;0,0;8,7;14,14;8,8", true),
        ("0,0;7,7;14,14;8,7;0,14", false),
    ] {
        let reply = replies("hard --seed 1", &format!("START 15;SWAP2BOARD;{stones};DONE")).remove(1);
        assert!(if takes_black { reply == "SWAP" } else { points(&reply).len() == 1 }, "{stones}: {reply}");
    }
}

/// One program opens, and another answers. Whichever then has Black must know it: `classic` wins or blocks where
/// it can, and else takes the first free cell, so each of its moves shows whose the stones are.
#[test]
fn the_game_goes_on_after_each_answer_to_swap2() {
    let all_kinds = HashSet::from([(0, 3), (3, 0), (3, 1), (3, 2), (5, 0), (5, 1)]);
    let mut kinds = HashSet::new();
    let starts =
        ["9x9x5r:e5,a1,f5,i9,f6", "9x9x5r:a1,e5,i9,f5,a9"].repeat(3).into_iter().chain(["9x9x5r"; 1000]);
    for (seed, start) in starts.enumerate() {
        // Placing two more is rare, so the games go on until every kind of answer has come up.
        if seed >= 40 && kinds == all_kinds {
            break;
        }
        let mut programs = [seed, seed + 100].map(|seed| {
            let mut program = Running::start(&mut command(&format!("gomocup --level classic --seed {seed}")));
            program.send("INFO rule 4\nSTART 9\n");
            assert_eq!(program.line(), "OK");
            program
        });
        let mut game: Game = start.parse().unwrap();
        let mut turn = 0;
        loop {
            let stones: String =
                game.moves().iter().map(|cell| format!("{},{}\n", cell % 9, cell / 9)).collect();
            programs[turn].send(format!("SWAP2BOARD\n{stones}DONE\n"));
            let reply = programs[turn].line();
            let placed = if reply == "SWAP" { Vec::new() } else { points(&reply) };
            kinds.insert((game.ply(), placed.len()));
            placed.iter().for_each(|&[x, y]| assert!(game.take_turn(y, x).is_ok()));
            if placed.len() < 2 {
                break;
            }
            turn = 1 - turn;
        }
        // The test plays the side to move against the program that chose.
        let mut classic = Opponent::new(Level::Classic);
        while let Ok(cell) = classic.choose(&game)
            && game.play(cell) == Ok(GameState::InProgress)
            && game.history().last() != Some(&Move::Pass)
        {
            programs[turn].send(format!("TURN {},{}\n", cell % 9, cell / 9));
            let expected = classic.choose(&game).unwrap();
            assert_eq!(points(&programs[turn].line()), [[expected % 9, expected / 9]], "{}", game.position());
            game.play(expected).unwrap();
        }
    }
    assert_eq!(kinds, all_kinds);
}

#[test]
fn a_program_named_pbrain_speaks_the_protocol() {
    let brain = Path::new(env!("CARGO_TARGET_TMPDIR")).join("pbrain-tictactoe.exe");
    fs::remove_file(&brain).ok();
    fs::hard_link(PATH, &brain).unwrap();
    assert_eq!(run_command(&mut Command::new(&brain), "START 20\n").out, "OK\n");
    assert_eq!(
        run_command(Command::new(&brain).args(["--level", "classic"]), "START 20\nBEGIN\n").out,
        "OK\n0,0\n"
    );
}

#[test]
fn takes_its_threads_from_the_manager() {
    let ask = |threads| {
        replies("best", &format!("START 15;INFO thread_num {threads};INFO max_node 20000;TURN 7,7"))
    };
    assert!(ask("3")[1].split(',').all(|number| number.parse::<u8>().is_ok()));
    assert!(ask("many")[1].starts_with("ERROR") && ask("many")[1].contains("thread_num"));
}
