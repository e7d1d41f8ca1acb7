use tic_tac_toe::Variant::{Caro, Exact, ExactCaro, Freestyle, Renju, Unknown};
use tic_tac_toe::{GameState, Notice, ReadOptions, RecordFormat, Variant, read_records, write_record};

use super::{only, only_with, saved};
use crate::support::game;

fn psq(rule: &str) -> String {
    format!("Piskvorky 15x15, 7:7, 0\n8,8,0\n-1\n1,{rule}")
}

fn sgf(rule: &str) -> String {
    format!("(;SZ[15]RU[{rule}];B[hh])")
}

fn choosing(rule: Variant) -> ReadOptions {
    let mut options = ReadOptions::default();
    options.rule = Some(rule);
    options
}

#[test]
fn a_rule_is_known_by_its_whole_name_or_by_gomocups_number() {
    for (text, variant) in [
        (psq("Standard1"), Exact),
        (psq("Freestyle15"), Freestyle),
        (psq("Fastgame"), Freestyle),
        (sgf("Exactly five"), Exact),
        (sgf("free-style"), Freestyle),
        (sgf("0"), Freestyle),
        (sgf("1"), Exact),
        (sgf("4"), Renju),
        (sgf("8"), Caro),
        (sgf("9"), ExactCaro),
        (psq("Renju"), Renju),
        (sgf("Standard renju"), Renju),
        (sgf("Renju (RIF rule)"), Renju),
        (sgf("Soosyrv-8"), Renju),
        (sgf("Taraguchi10"), Renju),
        (psq("Caro"), ExactCaro),
        (psq("CARO2"), ExactCaro),
        (sgf("Caro"), Caro),
        ("[GameType \"61,15\"]\n1. h8".into(), Exact),
        ("(;SZ[15]RU[Freestyle]GN[Renju club])".into(), Freestyle),
    ] {
        for options in [ReadOptions::default(), choosing(Freestyle), choosing(Exact)] {
            let record = only_with(&text, options);
            assert_eq!((record.tree.rules().variant(), record.notices), (variant, vec![]), "{text}");
        }
    }
}

#[test]
fn a_title_may_name_renju_or_caro_unless_a_rule_is_chosen() {
    for (title, variant) in [("Ada-Ben(B) : RIF rule", Renju), ("Yamaguchi", Renju), ("Caro cup", Caro)] {
        let text = format!("(;SZ[15]GN[{title}])");
        assert_eq!((only(&text).tree.rules().variant(), only(&text).notices), (variant, vec![]));
        assert_eq!(only_with(&text, choosing(Exact)).tree.rules().variant(), Exact);
    }
    assert_eq!(only("(;SZ[3]GN[Caro cup])").tree.rules().variant(), Freestyle);
}

#[test]
fn every_rule_reads_back_from_sgf_and_psq() {
    for variant in Variant::playable() {
        let mut record = only_with("(;SZ[15];B[hh]MS[5])", choosing(variant));
        for format in [RecordFormat::Psq, RecordFormat::Sgf, RecordFormat::Psq] {
            record = only(&write_record(&record, format).unwrap());
            assert_eq!((record.tree.rules().variant(), &record.notices), (variant, &vec![]), "{format:?}");
        }
    }
    assert!(write_record(&game("15x15x5ec:").into(), RecordFormat::Psq).unwrap().ends_with("\n0,Caro"));
}

#[test]
fn renju_and_caro_need_five_in_a_row() {
    let named = "(;SZ[3]RU[Renju];B[bb])";
    assert_eq!(only(named).game(), game("3x3x3u:b2"));
    assert_eq!(only(named).notices, [Notice::NeedsFive { rule: "Renju".into() }]);
    assert_eq!(saved(&only_with(named, choosing(Freestyle))), "RU[Renju];B[bb]");
    for (text, board) in
        [("(;SZ[3])", "3x3x3"), (named, "3x3x3"), ("3x3x3u:", "3x3x3"), ("9x9x4r:", "9x9x4r")]
    {
        let error = read_records(text, choosing(Caro)).unwrap().next().unwrap().unwrap_err();
        assert_eq!(
            error.to_string(),
            format!("game 1: \"{board}\" is not five in a row, which renju and caro need")
        );
    }
}

#[test]
fn a_rule_that_we_lack_is_not_judged_until_one_is_chosen_and_keeps_its_name() {
    for (text, rule) in [
        (psq("Pente"), "Pente"),
        (sgf("2"), "2"),
        (sgf("Non-standard"), "Non-standard"),
        (sgf("Not renju"), "Not renju"),
        ("[GameType \"60,15\"]\n1. h8".into(), "60,15"),
        ("15x15x5u:h8".into(), "Unknown"),
    ] {
        // A board chosen for its size must not bring verdicts under the wrong rule.
        let record = only_with(&text, "15x15".parse().ok());
        assert_eq!(record.tree.rules().variant(), Unknown, "{text}");
        assert_eq!(record.notices, [Notice::OtherRule { rule: rule.into() }]);
        assert!(saved(&record).starts_with(&format!("RU[{rule}]")), "{text}");

        let judged = only_with(&text, choosing(Exact));
        assert_eq!(judged.tree.rules().variant(), Exact, "{text}");
        assert_eq!(judged.notices, [Notice::ReplacedRule { rule: rule.into() }]);
        let kept = if rule == "Unknown" { "Standard" } else { rule };
        assert!(saved(&judged).starts_with(&format!("RU[{kept}]")), "{text}");
    }
}

#[test]
fn under_a_rule_that_we_lack_play_may_go_on_past_a_five() {
    let game = only("(;SZ[15]RU[Pente]AB[ba:ea]AW[aa][ga];B[fa];W[hh])").game();
    assert_eq!((game.ply(), game.state()), (2, GameState::InProgress));
}

#[test]
fn a_missing_rule_is_assumed_with_a_notice_and_is_not_saved_as_a_fact() {
    for text in ["(;SZ[15];B[hh])", "Piskvorky 15x15, 7:7, 0\n8,8,0\n-1"] {
        let mut record = only(text);
        assert_eq!((saved(&record).as_str(), &record.notices), (";B[hh]", &vec![Notice::AssumedRule]));
        record.tree = record.tree.with_variant(Exact).unwrap();
        assert_eq!(saved(&record), "RU[Standard];B[hh]");

        let chosen = only_with(text, choosing(Freestyle));
        assert_eq!((saved(&chosen).as_str(), chosen.notices), ("RU[Freestyle];B[hh]", vec![]));
    }
    assert_eq!(only(&sgf("Gomoku")).notices, [Notice::AssumedRule]);
    // The rules do not differ on a board that has no room for an overline.
    assert_eq!(only("(;SZ[3];B[bb])").notices, []);
}

#[test]
fn punctuation_does_not_change_a_name_but_a_sign_or_a_digit_does() {
    for (name, position) in [("Exactly, five!", "9x9x5e:"), ("-1", "9x9x5u:"), ("Exact6", "9x9x5u:")] {
        assert_eq!(super::outcomes(&format!("(;SZ[9]RU[{name}])")), [position]);
    }
}
