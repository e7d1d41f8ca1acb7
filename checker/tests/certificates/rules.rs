//! Positions, and what wins and what is forbidden under each rule.

use crate::{fails, holds, verdict};

fn wins(position: &str, cell: &str) -> bool {
    let side = if position.contains('o') { "O" } else { "X" };
    verdict(&format!("{position} win; proof {side}; move {cell}")).is_ok()
}

#[test]
fn a_position_is_well_formed_legal_and_unfinished() {
    for (position, reason) in [
        ("3x3x3", "looks like"),
        ("3x3:", "looks like"),
        ("0x3x3:", "looks like"),
        ("3x3x3/a1:", "looks like"),
        ("3x3x4:", "longer side"),
        ("9x9x4r:", "K is 5"),
        ("9x9x5ce:", "letter"),
        ("3x3x3:a1,", "not a cell"),
        ("3x3x3:a0", "not a cell"),
        ("3x3x3:é1", "not a cell"),
        ("3x3x3:a1,pass", "not a cell"),
        ("3x3x3:a1,a1", "taken"),
        ("3x3x3/a1/a1:", "taken"),
        ("3x3x3//a1,b1,c1:", "over"),
        ("3x3x3:a1,a2,b1,b2,c1", "over"),
        ("1x2x2:a1,b1", "over"),
        ("1x9x5c/b1,c1,d1,e1/a1:f1,g1", "over"),
        ("15x15x5r:f8,a1,g8,c1,h6,e1,h7,g1,h8", "h8 is forbidden"),
    ] {
        fails(&format!("{position} win"), 1, reason);
    }
    fails("9x9x5r: draw", 1, "cannot be certified");
    fails("9x9x5c: draw", 1, "cannot be certified");
}

#[test]
fn an_overline_wins_only_where_the_rule_says_so() {
    let rules = ["", "e", "r", "c", "ec"];
    let for_x = rules.map(|rule| wins(&format!("1x9x5{rule}/a1,b1,c1,e1,f1/:"), "d1"));
    let for_o = rules.map(|rule| wins(&format!("1x9x5{rule}o//a1,b1,c1,e1,f1:"), "d1"));
    assert_eq!([for_x, for_o], [[true, false, false, true, false], [true, false, true, true, false]]);
    fails("1x9x5e/a1,b1,c1,e1,f1/: win; proof X; move d1; replies", 4, "g1 is not covered");
}

#[test]
fn caro_needs_an_open_end_or_an_edge() {
    for (marks, expected) in [
        ("b1,c1,d1,e1/a1", [true, true]),
        ("b1,c1,d1,e1/a1,g1", [false, false]),
        ("g1,h1,i1,j1/e1", [true, true]),
        ("b1,c1,d1,e1,g1/a1,h1", [true, false]),
    ] {
        assert_eq!(
            ["c", "ec"].map(|rule| wins(&format!("2x10x5{rule}/{marks}:"), "f1")),
            expected,
            "{marks}"
        );
    }
    // Both c1 and h1 would make five, but a mark on either shuts the five of the other.
    let shut = "1x11x5co/d1,e1,f1,g1/b1,i1: loss; proof X; replies";
    fails(shut, 3, "c1 is not covered");
    holds(&shut.replace("5c", "5"));
}

#[test]
fn renju_forbids_what_the_game_forbids() {
    for (black, white, cell, is_forbidden) in [
        ("f8,g8,h6,h7", "", "h8", true),
        ("d8,f8,h8,j8", "", "g8", true),
        ("a1,b1,c1,e1,f1", "", "d1", true),
        ("e8,f8,g8,h5,h6,h7", "d8,h4", "h8", true),
        // A four and a three, and a straight four alone.
        ("e8,f8,g8,h6,h7", "", "h8", false),
        ("e8,f8,g8", "", "h8", false),
        // Five wins whatever else it makes.
        ("d8,e8,f8,g8,h5,h6,h7,h9,h10", "", "h8", false),
        // The row's only straight four is on i8, which may be free, an overline, a five or a double three.
        ("f8,g8,h6,h7", "d8", "h8", true),
        ("f8,g8,h6,h7,i5,i6,i7,i9,i10", "d8", "h8", false),
        ("f8,g8,h6,h7,i9,i10,i11,i12", "d8", "h8", false),
        ("f8,g8,h6,h7,i10,i11,j9", "d8", "h8", false),
    ] {
        let reason = verdict(&format!("15x15x5r/{black}/{white}: win; proof X; move {cell}")).err();
        assert_eq!(reason.is_some_and(|it| it.reason.contains("forbidden")), is_forbidden, "{black}");
    }
}

#[test]
fn black_is_the_starter_and_stays_black_in_a_lemma() {
    fails("15x15x5ro:f8,a1,g8,c1,h6,e1,h7,g1 win; proof O; move h8", 3, "h8 is forbidden");
    let lemma = "lemma 1 15x15x5ro//f8,g8,h6,h7:; move h8";
    fails(&format!("15x15x5ro: win; {lemma}"), 3, "h8 is forbidden");
    fails(&format!("15x15x5r: win; {lemma}"), 4, "ends before a step");
}

#[test]
fn a_forbidden_block_is_no_reply() {
    let claim = "15x15x5r/f8,g8,h6,h7,m13/i9,j10,k11,l12: loss; proof O";
    holds(&format!("{claim}; replies"));
    fails(&format!("{claim}; replies h8"), 3, "h8 is forbidden");
    fails(&format!("{claim}; replies").replace("h6,", ""), 3, "h8 is not covered");
}

#[test]
fn black_passes_with_no_legal_move() {
    holds("1x11x5r/a1,b1,c1,d1,e1,f1/h1,i1,j1,k1: loss; proof O; replies");
    let stuck = "1x8x5r/a1,b1,c1,e1,f1/g1,h1: loss; proof O";
    fails(&format!("{stuck}; replies"), 3, "the reply pass is not covered");
    fails(&format!("{stuck}; replies pass; move d1; replies"), 5, "the board is full");
}
