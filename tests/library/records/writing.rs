use tic_tac_toe::{Loss, Record, RecordFormat, Tree, record_losses, write_record};

use super::{POSITION, only};
use crate::support::game;

#[test]
fn each_format_is_written_as_other_programs_expect() {
    let mut record = Record::from(game("6x7x5e:a1,g6"));
    record.set_info("PB", "A]da");
    record.tree.notes_mut(record.tree.main_line()[1]).comment = "Why?".into();
    for (format, text) in [
        (RecordFormat::Position, "6x7x5e:a1,g6"),
        (RecordFormat::Moves, "a1g6"),
        (RecordFormat::Psq, "Piskvorky 7x6, 11:11, 0\n1,6,0\n7,1,0\nA]da\n-1\n0,Standard"),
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
        ("15x15x5/h8/:i9", RecordFormat::Moves, "not from a set-up"),
        ("15x15x5:h8,pass", RecordFormat::Psq, "free of passes"),
        (POSITION, RecordFormat::PlayOk, "sgf, psq, moves or position"),
    ] {
        let error = write_record(&game(position).into(), format).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn each_format_says_what_it_leaves_out() {
    use Loss::{Board, Clock, Comments, EarlierMoves, GameInfo, Markup, Properties, Rule, Variations};
    // The losses of a position, of psq and of move text.
    let cases: [(&str, [&[Loss]; 3]); 13] = [
        ("PB[A (]PW[;];B[hh]", [&[GameInfo]; 3]),
        ("RU[y 1];B[hh]", [&[Rule]; 3]),
        ("GM[1]AP[Editor]PB[ ];B[hh];", [&[]; 3]),
        (";B[hh](;W[aa])(;W[bb])", [&[Variations]; 3]),
        (";B[hh]C[Good]TR[aa]", [&[Comments, Markup]; 3]),
        ("PB[Ada]PW[Ben];B[hh]MS[20]", [&[GameInfo, Clock], &[], &[GameInfo, Clock]]),
        ("PB[1,2,3];B[hh]", [&[GameInfo]; 3]),
        ("RE[W+R];B[hh]XY[1]", [&[GameInfo, Properties]; 3]),
        (";B[aa];AE[aa];B[hh]", [&[EarlierMoves]; 3]),
        ("RU[Standard];B[hh]", [&[], &[], &[Rule]]),
        ("RU[Pente];B[hh]", [&[Rule], &[], &[Rule]]),
        ("RU[RIF];B[hh]", [&[], &[], &[Rule]]),
        ("SZ[19]RU[2];B[hh]", [&[Rule], &[Rule], &[Board, Rule]]),
    ];
    for (body, losses) in cases {
        let record = only(&format!("(;{body})"));
        let formats = [RecordFormat::Position, RecordFormat::Psq, RecordFormat::Moves];
        assert_eq!(formats.map(|format| record_losses(&record, format)), losses, "{body}");
        assert_eq!(record_losses(&record, RecordFormat::Sgf), [], "{body}");
    }
}

#[test]
fn a_property_cannot_smuggle_a_move_into_sgf() {
    for name in ["B", "AW", "SZ", "C];B[aa", "c", ""] {
        let mut record = Record::from(game(POSITION));
        record.tree.notes_mut(Tree::ROOT).set_property(name, "aa");
        assert_eq!(
            write_record(&record, RecordFormat::Sgf).unwrap_err().code(),
            "INVALID_ARGUMENT",
            "{name}"
        );
    }
}
