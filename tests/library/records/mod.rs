//! Game records. This file has the helpers, and what holds for every format.

mod encodings;
mod matches;
mod move_text;
mod playok;
mod positions;
mod psq;
mod renju;
mod renlib;
mod rif;
mod rules;
mod sgf;
mod writing;

use tic_tac_toe::RecordFault::{AfterEnd, Board, BothWon, Move, NoGame, NotText, OffBoard, SetUp, Taken};
use tic_tac_toe::{
    MAX_RECORD_BYTES, Notice, ReadOptions, Record, RecordError, RecordFormat, read_record_bytes,
    read_records, write_record,
};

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
    only_with(text, None)
}

#[track_caller]
fn only_with(text: &str, options: impl Into<ReadOptions>) -> Record {
    match &Vec::from_iter(read_records(text, options).unwrap())[..] {
        [Ok(record)] => record.clone(),
        other => panic!("{text:?} is read as {other:?}"),
    }
}

/// Each game's position, or else its error.
fn outcomes(text: &str) -> Vec<String> {
    let outcome = |reading: Result<Record, RecordError>| match reading {
        Ok(record) => record.game().position(),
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

/// The notices other than the assumed size and rule.
fn notices(record: &Record) -> Vec<Notice> {
    let is_assumption = |notice: &&Notice| matches!(notice, Notice::AssumedSize | Notice::AssumedRule);
    record.notices.iter().filter(|notice| !is_assumption(notice)).cloned().collect()
}

/// The record as SGF on one line, from after the board's size to before the last parenthesis.
fn saved(record: &Record) -> String {
    let sgf = write_record(record, RecordFormat::Sgf).unwrap().replace("\n;", ";").replace("\n(", "(");
    let (_, after_size) = sgf.split_once("IR[").and_then(|(_, rest)| rest.split_once(']')).unwrap();
    after_size.strip_suffix(')').unwrap().to_owned()
}

#[track_caller]
fn assert_saved(cases: &[(&str, &str)]) {
    for (text, sgf) in cases {
        assert_eq!(saved(&only(text)), *sgf, "{text}");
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
            assert_eq!((record.format, record.game().position().as_str()), (format, POSITION), "{saved}");
        }
    }
}

#[test]
fn any_format_may_follow_any_other() {
    for (first_format, first) in SAMPLES {
        for (second_format, second) in SAMPLES {
            let records = read(&format!("{first}{second}")).into_iter().map(Result::unwrap);
            assert_eq!(
                Vec::from_iter(records.map(|it| (it.number, it.format, it.game()))),
                [(1, first_format, game(POSITION)), (2, second_format, game(POSITION))]
            );
        }
    }
}

#[test]
fn a_chosen_board_gives_only_the_size_and_the_rule_that_a_game_lacks() {
    for (text, position) in [
        ("s19", "19x19x5e:s19"),
        ("(;B[sa])", "19x19x5e:s19"),
        ("[Black \"Ada\"] 1. s19", "19x19x5e:s19"),
        ("(;SZ[9];B[ia])", "9x9x5e:i9"),
        ("(;SZ[9]RU[Freestyle];B[ia])", "9x9x5:i9"),
        ("Piskvorky 9x9\n9,1,0", "9x9x5e:i9"),
        ("13x13: h8 i9", "13x13x5:h8,i9"),
    ] {
        let record = read_records(text, "19x19x5e".parse().ok()).unwrap().next().unwrap().unwrap();
        assert_eq!((record.game(), record.notices), (game(position), vec![]), "{text}");
    }
    assert_eq!(only("(;B[hh])").notices, [Notice::AssumedSize, Notice::AssumedRule]);
    assert_eq!(only_with("(;SZ[7];B[aa])", "7x7x4".parse().ok()).game(), game("7x7x4:a7"));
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
        ("[Event \"?\"]\n1. h8 { i9", Some(2), Move, "{"),
        ("Piskvorky 40x40\n1,1,0", None, Board, "Piskvorky 40x40"),
        ("Piskvorky 9x9\n1,1,0\n0,1,0", Some(2), OffBoard, "0,1,0"),
        ("Piskvorky 9x9\n1,1,0\n2,\n3,3,0", Some(2), Move, "2,"),
        ("Piskvorky 9x9\n1,1,0\nl,2,0", Some(2), Move, "l,2,0"),
        ("Piskvorky 9x9\n1,1,0\n22\n3,3,0", Some(2), Move, "22"),
        ("(;SZ[30])", None, Board, "30x30"),
        ("(;B[hh];W[h])", Some(2), Move, "W[h]"),
        ("(;B[hh];Wig])", Some(2), Move, "Wig"),
        ("(;B[hh]);W[ig])", Some(2), AfterEnd, "W[ig]"),
        ("(;B[hh](W[ig]))", Some(2), Move, "W[ig]"),
        ("(;AB[aa][zz])", None, OffBoard, "AB[zz]"),
        ("(;AB[a])", None, SetUp, "AB[a]"),
        ("(;AB[aa:ae]AW[ba:be])", None, BothWon, "AB[aa:ae]"),
        ("(;AB[aa:ae];AW[ba:be])", None, BothWon, "AW[ba:be]"),
        ("3x3x3/a1,a2,a3/b1,b2,b3:", None, BothWon, "3x3x3/a1,a2,a3/b1,b2,b3"),
        ("3x3x3/a1/d4:", None, OffBoard, "d4"),
    ] {
        let sgf = SAMPLES[4].1;
        let [Ok(before), Err(error), Ok(after)] = &read(&format!("{POSITION}\n#\n{text}\n{sgf}"))[..] else {
            panic!("{text} is read as {:?}", outcomes(text));
        };
        assert_eq!((error.move_number, error.fault, error.text.as_str()), (move_number, fault, quoted));
        assert_eq!([before.number, error.number, after.number], [1, 2, 3], "{text}");
        assert_eq!([before.game().position(), after.game().position()], [POSITION; 2], "{text}");
    }
}

#[test]
fn a_text_with_no_game_gets_one_error_unless_it_is_blank() {
    for (text, fault) in [
        ("Dear Ada,\nsee you on Monday.", NoGame),
        ("h8 oops", Move),
        ("\u{fffd}PNG\r\n\u{1a}\n\u{1}h8\nh9\n\nh10", NotText),
    ] {
        assert_eq!(Vec::from_iter(read(text).into_iter().map(|it| it.unwrap_err().fault)), [fault]);
    }
    assert_eq!(read("\u{feff} \r\n"), []);
}

#[test]
fn a_binary_file_gets_one_message_with_none_of_its_bytes() {
    let files: [&[u8]; 7] = [
        b"PK\x03\x04\x0a\0\0\0game.sgf(;B[hh])",
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n1 0 obj\n(h8 i9)",
        b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
        b"{\\rtf1\\ansi h8 i9}",
        b"MZ\x90\0\x03\0\n(;B[hh])",
        b"\x78\x00\x68\x40",
    ];
    for bytes in files {
        let errors =
            Vec::from_iter(read_record_bytes(bytes, None).unwrap().map(|it| it.unwrap_err().to_string()));
        assert_eq!(errors, ["the file is not text, or is in another encoding"], "{bytes:?}");
    }
}

#[test]
fn names_and_messages_stay_text() {
    let record = only("(;PB[<b>Ada\\];W[aa\\]]PW[Ben\u{1b}[2J\nB];B[hh])");
    assert_eq!([record.x(), record.o()], ["<b>Ada];W[aa]", "Ben [2J B"]);
    assert_eq!(only(&write_record(&record, RecordFormat::Sgf).unwrap()).x(), record.x());
    assert_eq!(only("[Black \"a1 \"(;B[aa])\" b2\"]\n1. h8").x(), "a1 \"(;B[aa])\" b2");
    for control in ['\u{202e}', '\u{2028}', '\u{2029}', '\u{2066}', '\u{200f}'] {
        let record = only(&format!("(;PB[A{control}B]RU[C{control}D])"));
        assert_eq!(record.x(), "A B");
        assert_eq!(notices(&record), [Notice::OtherRule { rule: "C D".into() }]);
        assert_eq!(saved(&record), "RU[C D]PB[A B]");
    }
}

#[test]
fn the_limit_is_10_mb() {
    let full = format!("{POSITION}{}", " ".repeat(MAX_RECORD_BYTES - POSITION.len()));
    assert_eq!(outcomes(&full), [POSITION]);
    assert_eq!(read_records(&(full + " "), None).unwrap_err().to_string(), "a record must be at most 10 MB");
}

#[test]
fn long_runs_of_games_are_read_to_the_end() {
    const TIMES: usize = 50_000;
    finishes(|| {
        for game in
            ["(;SZ[9]", "(;C[", "(;)[", "h8i9j12\n", "[a \"\"]", "[a \"\"] h8 ", "3x3:a1\n", "1. h8 {\n"]
        {
            assert_eq!(read_records(&game.repeat(TIMES), None).unwrap().count(), TIMES, "{game}");
        }
    });
}
