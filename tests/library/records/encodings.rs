use tic_tac_toe::{
    Loss, Notice, ReadOptions, Record, RecordError, RecordFault, RecordFormat, read_record_bytes,
    record_losses,
};

use super::{notices, saved};
use crate::support::game;

/// `可能` in Shift_JIS. Its last byte is a backslash in ASCII.
const SHIFT_JIS: &[u8] = b"\x89\xc2\x94\x5c";
/// `ゾ` in Shift_JIS. Its last byte is a closing bracket in ASCII.
const ENDS_IN_BRACKET: &[u8] = b"\x83\x5d";

fn read(parts: &[&[u8]], encoding: Option<&str>) -> Vec<Result<Record, RecordError>> {
    let mut options = ReadOptions::default();
    options.encoding = encoding.map(|label| label.parse().unwrap());
    read_record_bytes(&parts.concat(), options).unwrap().collect()
}

#[track_caller]
fn only(parts: &[&[u8]], encoding: Option<&str>) -> Record {
    let [reading] = read(parts, encoding).try_into().unwrap();
    reading.unwrap()
}

fn undecoded(encoding: &str) -> Vec<Notice> {
    vec![Notice::Undecoded { encoding: encoding.into() }]
}

#[test]
fn an_sgf_game_is_decoded_as_its_ca_says() {
    let record = only(&[b"(;PB[", SHIFT_JIS, b"]CA[Shift_JIS]SZ[15];B[hh]C[", SHIFT_JIS, b"];W[ig])"], None);
    assert_eq!((saved(&record).as_str(), notices(&record)), ("PB[可能];B[hh]C[可能];W[ig]", vec![]));
}

#[test]
fn each_game_of_a_file_has_its_own_encoding() {
    let games: [&[u8]; 5] = [
        b"(;CA[gb2312]PB[\xce\xe5](;B[aa])\r\n(;B[bb]))",
        "(;PB[Väinö])\n".as_bytes(),
        b"(;CA[ISO-8859-1]PB[V\xe4in\xf6])\r",
        "[Black \"Åsa\"] 1. h8\n".as_bytes(),
        b"(;CA[ISO-2022-JP]PB[\x1b$B8^\x1b(B])",
    ];
    let names = read(&games, None).into_iter().map(|reading| reading.unwrap().x());
    assert_eq!(Vec::from_iter(names), ["五", "Väinö", "Väinö", "Åsa", "五"]);
}

#[test]
fn a_byte_order_mark_outranks_a_chosen_encoding_and_that_outranks_ca() {
    assert_eq!(only(&[b"(;CA[UTF-8]PB[\xce\xe5])"], Some("gbk")).x(), "五");
    assert_eq!(only(&["(;CA[gbk]PB[Väinö])".as_bytes()], Some("utf-8")).x(), "Väinö");
    assert_eq!(only(&["\u{feff}(;CA[gbk]PB[Väinö])".as_bytes()], Some("latin1")).x(), "Väinö");
}

#[test]
fn a_ca_that_cannot_be_true_is_passed_over() {
    for label in ["UTF-16", "ANSI", "", "replacement"] {
        assert_eq!(only(&[format!("(;CA[{label}]PB[Väinö])").as_bytes()], None).x(), "Väinö", "{label}");
    }
}

#[test]
fn text_that_does_not_decode_is_shown_but_not_saved_and_costs_no_move() {
    for damage in [SHIFT_JIS, ENDS_IN_BRACKET, &[ENDS_IN_BRACKET, b" :) "].concat(), b"\xe4"] {
        let record = only(
            &[b"(;PB[Ada]PW[", damage, b"];B[hh]LB[aa:A][bb:", damage, b"]C[", damage, b"];W[ig])"],
            None,
        );
        assert_eq!((record.game(), notices(&record)), (game("15x15x5:h8,i9"), undecoded("UTF-8")));
        assert!(record.o().contains('\u{fffd}'));
        assert_eq!(saved(&record), "PB[Ada];B[hh]LB[aa:A];W[ig]");
        assert_eq!(record_losses(&record, RecordFormat::Sgf), [Loss::UndecodedText]);
    }
    assert_eq!(notices(&only(&[b"(;CA[Shift_JIS]C[\xff])"], None)), undecoded("Shift_JIS"));
}

#[test]
fn only_the_game_that_has_the_bad_bytes_gets_the_notice() {
    let records = read(&[b"(;PB[Ada])(;PB[V\xe4in\xf6])(;PB[Ben])\nhyv\xe4"], None);
    let all = Vec::from_iter(records.into_iter().map(|reading| notices(&reading.unwrap())));
    assert_eq!(all, [vec![], undecoded("UTF-8"), vec![]]);
}

#[test]
fn a_replacement_character_that_the_file_really_has_is_ordinary_text() {
    let record = only(&["(;C[a\u{fffd}b])".as_bytes()], None);
    assert_eq!((saved(&record).as_str(), notices(&record)), ("C[a\u{fffd}b]", vec![]));
}

#[test]
fn a_refusal_names_the_encoding_and_choosing_it_mends_the_file() {
    let latin1: &[u8] = b"h8\xa0i9";
    assert_eq!(
        read(&[latin1], None)[0].as_ref().unwrap_err().to_string(),
        "game 1, move 2: \"\u{fffd}i9\" is not a move; the text is not valid UTF-8, so its encoding may be the cause"
    );
    assert_eq!(only(&[latin1], Some("latin1")).game(), game("15x15x5:h8,i9"));

    let utf16: &[u8] = b"h\x008\x00";
    assert_eq!(read(&[utf16], None)[0].as_ref().unwrap_err().fault, RecordFault::NotText);
    assert_eq!(only(&[utf16], Some("utf-16le")).game(), game("15x15x5:h8"));
}

#[test]
fn a_false_charset_cannot_swallow_a_bracket_and_the_move_after_it() {
    for bytes in [
        &b"(;CA[GBK]PB[\xe4\xb8\xad]RU[1]SZ[15];B[hh]C[\xe4\xb8\xad];W[ig];B[jd]C[\xe4\xb8\xad])"[..],
        b"(;CA[Shift_JIS]SZ[15]RU[1];B[hh]C[caf\xe9]\n(;W[ig];B[jd])(;W[aa]))",
    ] {
        let record = tic_tac_toe::read_record_bytes(bytes, None).unwrap().next().unwrap().unwrap();
        assert_eq!(record.game().position(), "15x15x5e:h8,i9,j12");
        assert!(matches!(record.notices[..], [Notice::Undecoded { .. }]), "{:?}", record.notices);
    }
    // The second byte of 評 is that of a bracket.
    let true_charset = b"(;CA[Shift_JIS];B[hh]C[\x95\x5d; \x95\x5d];W[ig])";
    let record = tic_tac_toe::read_record_bytes(true_charset, None).unwrap().next().unwrap().unwrap();
    assert_eq!(record.comments(), ["", "評; 評"]);
}
