use tic_tac_toe::Variant::{Exact, Freestyle, Unknown};
use tic_tac_toe::{GameState, Notice, ReadOptions, Variant};

use super::{only, only_with, saved};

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
fn a_rule_that_we_lack_is_not_judged_until_one_is_chosen_and_keeps_its_name() {
    for (text, rule) in [
        (psq("Renju"), "Renju"),
        (psq("Caro"), "Caro"),
        (sgf("4"), "4"),
        (sgf("Non-standard"), "Non-standard"),
        (sgf("Standard renju"), "Standard renju"),
        ("(;SZ[15]GN[Ada-Ben(B) : RIF rule])".into(), "RIF"),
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
    let game = only("(;SZ[15]RU[Caro]AB[ba:ea]AW[aa][ga];B[fa];W[hh])").game();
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
