use tic_tac_toe::RecordFault::{AfterEnd, Board, CutShort, Move, NoGame, OffBoard, OutOfTurn, SetUp, Taken};
use tic_tac_toe::{MAX_RECORD_BYTES, Notice, Record, RecordError, RecordFormat, read_records, write_record};

use crate::support::{finishes, game};

/// One game, which is not symmetrical, in each format. Only the SGF has no line break at its end.
const POSITION: &str = "15x15x5:h8,i9,j12";
const SAMPLES: [(RecordFormat, &str); 5] = [
    (RecordFormat::Position, "15x15x5:h8,i9,j12\n"),
    (RecordFormat::Moves, "h8i9j12\n\n"),
    (RecordFormat::PlayOk, "[Site \"PlayOK\"]\n[Black \"Ada\"]\n\n1. h8 i9 2.\nj12 1-0\n"),
    (RecordFormat::Psq, "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,120\n10,4,35\nada.zip\nben.zip\n-1\n"),
    (RecordFormat::Sgf, "(;GM[4]SZ[15]\n;B[hh];W[ig];B[jd])"),
];

fn read(text: &str) -> Vec<Result<Record, RecordError>> {
    read_records(text, None).unwrap().collect()
}

#[track_caller]
fn only(text: &str) -> Record {
    match &read(text)[..] {
        [Ok(record)] => record.clone(),
        other => panic!("{text:?} is read as {other:?}"),
    }
}

/// Each game's position, or else its error.
fn outcomes(text: &str) -> Vec<String> {
    let outcome = |reading: Result<Record, RecordError>| match reading {
        Ok(record) => record.game.position(),
        Err(error) => error.to_string(),
    };
    read(text).into_iter().map(outcome).collect()
}

#[track_caller]
fn assert_positions(cases: &[(&str, &str)]) {
    for (text, position) in cases {
        assert_eq!(outcomes(text), [*position], "{text}");
    }
}

#[test]
fn each_format_is_told_by_its_content_however_it_was_saved() {
    for (format, text) in SAMPLES {
        for saved in [
            text.into(),
            text.to_uppercase(),
            text.to_lowercase(),
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', " \n\n\t"),
            format!("\u{feff}{text}\u{1a}"),
            format!("Club night\n# Board a1\n\n{text}"),
            format!("```text\n{text}\n```\n"),
        ] {
            let record = only(&saved);
            assert_eq!((record.format, record.game.position().as_str()), (format, POSITION), "{saved}");
        }
    }
}

#[test]
fn any_format_may_follow_any_other() {
    for (first_format, first) in SAMPLES {
        for (second_format, second) in SAMPLES {
            let records = read(&format!("{first}{second}")).into_iter().map(Result::unwrap);
            assert_eq!(
                Vec::from_iter(records.map(|it| (it.number, it.format, it.game))),
                [(1, first_format, game(POSITION)), (2, second_format, game(POSITION))]
            );
        }
    }
}

#[test]
fn move_text_may_be_spaced_or_numbered() {
    for text in [
        "h8 i9 j12",
        "h8, i9; j12.",
        "h8_i9_j12",
        "h8-i9–j12",
        "h 8\u{a0}i 9\u{a0}j 12",
        "1. h8 i9 2. j12 *",
        "1.h8 2.i9 3.j12 1/2-1/2",
        "1. h8 1... i9 2) j12",
        "1\th8\ti9\n2\tj12",
        "h8\ni9\nj12",
        "h8 i9 # or a1\nj12",
    ] {
        assert_eq!(outcomes(text), [POSITION], "{text}");
    }
}

#[test]
fn a_blank_line_a_result_or_a_new_move_1_parts_games_of_move_text() {
    for text in ["h8 i9\n\na1 b2", "h8 i9\n# Next\na1 b2", "h8 i9 0-1\na1 b2", "1. h8 i9\n1. a1 b2"] {
        assert_eq!(outcomes(text), ["15x15x5:h8,i9", "15x15x5:a1,b2"], "{text}");
    }
}

#[test]
fn long_lines_are_one_game_with_a_notice_if_they_can_be_and_else_a_game_each() {
    let wrapped = only("h8 i9 j12\na1");
    assert_eq!(wrapped.game, game("15x15x5:h8,i9,j12,a1"));
    assert_eq!(wrapped.notices, [Notice::AssumedSize, Notice::JoinedLines]);
    assert_eq!(
        outcomes("h8i9j12\nh8\na1\n\nb2\nc3"),
        [POSITION, "15x15x5:h8", "15x15x5:a1", "15x15x5:b2,c3"]
    );
}

#[test]
fn a_chosen_board_is_only_for_games_that_have_no_size() {
    for (text, position) in [
        ("s19", "19x19x5e:s19"),
        ("(;B[sa])", "19x19x5e:s19"),
        ("[Black \"Ada\"] 1. s19", "19x19x5e:s19"),
        ("(;SZ[9];B[ia])", "9x9x5:i9"),
        ("13x13: h8 i9", "13x13x5:h8,i9"),
    ] {
        let record = read_records(text, "19x19x5e".parse().ok()).unwrap().next().unwrap().unwrap();
        assert_eq!((record.game, record.notices), (game(position), vec![]), "{text}");
    }
    assert_eq!(only("(;B[hh])").notices, [Notice::AssumedSize]);
}

#[test]
fn positions_and_links_keep_their_board_rule_and_starter() {
    for text in [
        "3 × 4 × 3eo: b2 a1",
        "https://example.org/#game=3x4x3eo:b2,a1&level=best",
        "My game: (https://example.org/#level=friend&game=3x4x3eo:b2,a1). See c3!",
        "https://example.org/#game=3x4x3eo%3Ab2%2C%20a1",
        "https://example.org/?to=%23game%3D3x4x3eo%253Ab2%252Ca1%26as%3Dx",
    ] {
        assert_eq!(outcomes(text), ["3x4x3eo:b2,a1"], "{text}");
    }
}

#[test]
fn playok_names_seats_so_a_swap_changes_who_has_black() {
    for (moves, stones, players) in [
        ("1. a1 b2 2. c3 d4", 4, ["Ada", "Ben"]),
        ("1. a1 b2 2. c3 white 3. -- d4", 4, ["Ada", "Ben"]),
        ("1. a1 b2 2. c3 black 3. d4", 4, ["Ben", "Ada"]),
        ("1. a1 b2 2. c3 d4 3. e6 -- 4. black f7", 6, ["Ada", "Ben"]),
        ("1. a1 b2 2. c3 d4 3. e6 -- 4.\nwhite -- 5. f7", 6, ["Ben", "Ada"]),
    ] {
        let record = only(&format!("[Black \"Ada\"]\n[White \"Ben\"]\n[Date \"2026.05.01\"]\n\n{moves}"));
        assert_eq!(record.game.moves().len(), stones, "{moves}");
        assert_eq!([record.x, record.o, record.date], [players[0], players[1], "2026.05.01"], "{moves}");
    }
}

#[test]
fn a_playok_game_ends_where_the_next_begins() {
    let (first, second) = ("15x15x5:h8", "15x15x5:a1");
    assert_eq!(outcomes("[Event \"?\"]\n\n[Event \"?\"]\n1. a1"), ["15x15x5:", second]);
    assert_eq!(outcomes("[Event \"?\"]\n1. h8 [Event \"?\"]\n1. a1"), [first, second]);
    assert_eq!(outcomes("[Event \"?\"]\n1. h8\n\n1. a1"), [first, second]);
    assert_eq!(outcomes("[Event \"?\"]\n1. h8 i9 # see [1]\n2. j12"), [POSITION]);
}

#[test]
fn psq_has_the_width_first_and_row_1_at_the_top() {
    let record = only("Piskvorky 20x10, 7:7, 0\n20,1,5\n1,10\nr2d2\n7up.exe\n0\n");
    assert_eq!(record.game, game("10x20x5:t10,a1"));
    assert_eq!([record.x, record.o], ["r2d2", "7up.exe"]);
}

#[test]
fn a_record_gets_exactly_five_if_it_names_that_and_else_freestyle() {
    let psq = |rule| format!("Piskvorky 15x15, 7:7, 0\n8,8,0\n-1\n1,{rule}");
    let sgf = |rule| format!("(;SZ[15]RU[{rule}];B[hh])");
    let playok = |kind| format!("[GameType \"{kind}\"]\n1. h8");
    for (text, is_exact, lacking) in [
        (psq("Standard1"), true, None),
        (psq("Freestyle15"), false, None),
        (psq("Fastgame"), false, None),
        (psq("Renju"), false, Some("Renju")),
        (psq("Caro"), false, Some("Caro")),
        (sgf("exactly five"), true, None),
        (sgf("Standard renju"), false, Some("Standard renju")),
        (sgf("RIF"), false, Some("RIF")),
        (playok("61,15"), true, None),
        (playok("60,15"), false, Some("60,15")),
    ] {
        let record = only(&text);
        let notices = Vec::from_iter(lacking.map(|rule| Notice::OtherRule { rule: rule.into() }));
        assert_eq!((record.game.rules().is_exact(), record.notices), (is_exact, notices), "{text}");
    }
}

#[test]
fn a_rule_at_the_end_of_a_psq_lets_play_go_on_past_an_overline() {
    let moves = [1, 2, 3, 5, 6, 4].map(|x| format!("{x},1,0\n{},9,0\n", 2 * x)).concat();
    let freestyle = format!("Piskvorky 15x15, 7:7, 0\n{moves}-1\n");
    assert_eq!(outcomes(&freestyle), [r#"game 1, move 12: "8,9,0" comes after the end of the game"#]);
    assert_eq!(only(&format!("{freestyle}0,Standard")).game.overlines().len(), 6);
}

#[test]
fn sgf_is_read_as_real_files_have_it() {
    assert_positions(&[
        ("(;GM[1]CA[gb2312]5A[aa][bb];;B[hh];;W[ig];B[jd];)\n---\nThe end; see a1.", POSITION),
        ("( ; B [hh] (;W[ig] (;B[jd]) (;B[aa];W[aa])) (;W[zz]))", POSITION),
        ("(;Black[hh];White[ig];Black[jd];W[];B[tt])", POSITION),
        ("(;C[(;B[aa\\]) \\\\];B[hh]C[Ada [3d]: hi];W[ig];B[jd])", POSITION),
        ("(;B[aa]SZ[9])", "9x9x5:a9"),
        ("(;SZ[20];B[tt])", "20x20x5:t1"),
        ("(;SZ[7:6]IR[4];W[ga])", "6x7x4o:g6"),
    ]);
}

#[test]
fn set_up_stones_are_taken_as_alternating_moves() {
    assert_positions(&[
        ("(;SZ[9]AB[aa][bb]AW[cc];W[dd])", "9x9x5:a9,c7,b8,d6"),
        ("(;SZ[9]AB[aa]AW[bb][cc])", "9x9x5o:b8,a9,c7"),
        ("(;SZ[9]AB[aa]AW[bb]PL[W])", "9x9x5o:b8,a9"),
        ("(;SZ[9]AB[aa]AW[bb];W[cc])", "9x9x5o:b8,a9,c7"),
        ("(;SZ[9]AB[aa:ab]AW[ca:da])", "9x9x5:a9,c9,a8,d9"),
        ("(;SZ[9]PL[B];B[aa];AB[bb]AW[cc])", "9x9x5:a9,c7,b8"),
        // The stone that completes the line is played last.
        ("(;SZ[4]IR[2]AB[aa][ba][dd]AW[ac][cc])", "4x4x2:a4,a2,d1,c2,b4"),
    ]);
}

#[test]
fn a_fault_names_its_game_its_move_and_its_cause() {
    for (text, move_number, fault, quoted) in [
        ("h8 p1", Some(2), OffBoard, "p1"),
        ("h8 i9 h8", Some(3), Taken, "h8"),
        ("h8 19", Some(2), Move, "19"),
        ("1. h8 i 2. j9", Some(2), Move, "i"),
        ("1. h8 i9 1. a1 b2", Some(3), Move, "1."),
        ("2x2x1:a1,b1", Some(2), AfterEnd, "b1"),
        ("27x3:a1", None, Board, "27x3"),
        ("[GameType \"61,99\"]\n1. h8", None, Board, "61,99"),
        ("[Event \"?\"]\n1. h8 [x] i9", Some(2), Move, "[x]"),
        ("Piskvorky 40x40\n1,1,0", None, Board, "Piskvorky 40x40"),
        ("Piskvorky 9x9\n1,1,0\n0,1,0", Some(2), OffBoard, "0,1,0"),
        ("Piskvorky 9x9\n1,1,0\n2,", Some(2), Move, "2,"),
        ("Piskvorky 9x9\n1,1,0\nl,2,0", Some(2), Move, "l,2,0"),
        ("Piskvorky 9x9\n1,1,0\n22\n3,3,0", Some(2), Move, "22"),
        ("(;SZ[30])", None, Board, "30x30"),
        ("(;B[hh];W[h])", Some(2), Move, "W[h]"),
        ("(;B[hh];Wig])", Some(2), Move, "Wig"),
        ("(;B[hh];B[ig])", Some(2), OutOfTurn, "B[ig]"),
        ("(;B[hh];W[];B[ig])", Some(2), OutOfTurn, "B[ig]"),
        ("(;B[hh]C[Ada [3d]: hi :)];W[ig])", Some(2), AfterEnd, "W[ig]"),
        ("(;B[hh]C[see [1] (old)];W[ig])", Some(2), AfterEnd, "W[ig]"),
        ("(;AB[zz])", None, OffBoard, "AB[zz]"),
        ("(;AB[aa:ac])", None, SetUp, "AB[aa:ac]"),
        ("(;AB[aa]AW[aa])", None, SetUp, "AW[aa]"),
        ("(;AB[aa];B[bb])", None, SetUp, "AB[aa]"),
        ("(;AB[aa]PL[B])", None, SetUp, "AB[aa]"),
        ("(;B[aa];AE[aa])", None, SetUp, "AE[aa]"),
        ("(;SZ[26]IR[26]AB[aa:qa]AW[ab:qb])", None, SetUp, "AB[aa:qa]"),
        ("(;SZ[15];B[hh](;W[ig])", None, CutShort, "(;SZ[15];B[hh]"),
    ] {
        let sgf = SAMPLES[4].1;
        let [Ok(before), Err(error), Ok(after)] = &read(&format!("{POSITION}\n{text}\n{sgf}"))[..] else {
            panic!("{text} is read as {:?}", outcomes(text));
        };
        assert_eq!((error.move_number, error.fault, error.text.as_str()), (move_number, fault, quoted));
        assert_eq!([before.number, error.number, after.number], [1, 2, 3], "{text}");
        assert_eq!([&before.game, &after.game], [&game(POSITION); 2], "{text}");
    }
}

#[test]
fn a_text_with_no_game_gets_one_error_unless_it_is_blank() {
    for text in ["Dear Ada,\nsee you on Monday.", "\u{fffd}PNG\r\n\u{1a}\n\u{1}h8\nh9\n\nh10"] {
        assert_eq!(Vec::from_iter(read(text).into_iter().map(|it| it.unwrap_err().fault)), [NoGame]);
    }
    assert_eq!(read("\u{feff} \r\n"), []);
}

#[test]
fn a_comment_belongs_to_the_position_after_its_node() {
    let record = only("(;C[Start];C[Before]B[hh];C[Again];W[ig];B[jd]C[a\\]b\\\\c\\\nd\ne])");
    assert_eq!(record.comments, ["Start", "Before\nAgain", "", "a]b\\cd\ne"]);
    assert_eq!(only("(;C[Win]AB[aa]AW[bb])").comments, ["", "", "Win"]);
}

#[test]
fn names_stay_text() {
    let record = only("(;PB[<b>Ada\\];W[aa\\]]PW[Ben\u{1b}[2J\nB];B[hh])");
    assert_eq!([&record.x, &record.o], ["<b>Ada];W[aa]", "Ben [2J B"]);
    assert_eq!(only(&write_record(&record, RecordFormat::Sgf).unwrap()).x, record.x);
    assert_eq!(only("[Black \"a1 \"(;B[aa])\" b2\"]\n1. h8").x, "a1 \"(;B[aa])\" b2");
    assert_eq!(only("(;SZ[9]PB[V\u{fffd}in\u{fffd}])").notices, [Notice::Undecoded]);
}

#[test]
fn the_limit_is_10_mb() {
    let full = format!("{POSITION}{}", " ".repeat(MAX_RECORD_BYTES - POSITION.len()));
    assert_eq!(outcomes(&full), [POSITION]);
    assert_eq!(read_records(&(full + " "), None).unwrap_err().to_string(), "a record must be at most 10 MB");
}

#[test]
fn deep_nesting_and_long_runs_are_read_to_the_end() {
    const TIMES: usize = 200_000;
    finishes(|| {
        assert_eq!(outcomes(&format!("{}B[hh]{}", "(;".repeat(TIMES), ")".repeat(TIMES))), ["15x15x5:h8"]);
        for game in ["(;SZ[9]", "(;)[", "h8i9j12\n", "[a \"\"]", "[a \"\"] h8 "] {
            assert_eq!(read_records(&game.repeat(TIMES), None).unwrap().count(), TIMES, "{game}");
        }
    });
}

#[test]
fn each_format_is_written_as_other_programs_expect() {
    let mut record = Record::from(game("6x7x5e:a1,g6"));
    (record.x, record.comments) = ("A]da".into(), vec![String::new(), "Why?".into()]);
    for (format, text) in [
        (RecordFormat::Position, "6x7x5e:a1,g6"),
        (RecordFormat::Moves, "a1g6"),
        (RecordFormat::Psq, "Piskvorky 7x6, 11:11, 0\n1,6,0\n7,1,0\n-1\n0,Standard"),
        (RecordFormat::Sgf, "(;FF[4]GM[4]CA[UTF-8]SZ[7:6]IR[5]RU[Standard]PB[A\\]da]\n;B[af]C[Why?];W[ga])"),
    ] {
        assert_eq!(write_record(&record, format).unwrap(), text);
    }
}

#[test]
fn a_format_refuses_a_game_that_it_cannot_hold() {
    for (position, format, cause) in [
        ("3x3x3:b2", RecordFormat::Moves, "five in a row"),
        ("15x15x5o:h8", RecordFormat::Psq, "with X starting"),
        ("15x15x5:", RecordFormat::Moves, "at least one move"),
        (POSITION, RecordFormat::PlayOk, "sgf, psq, moves or position"),
    ] {
        let error = write_record(&game(position).into(), format).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
