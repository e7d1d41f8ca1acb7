//! Which replies a zone covers, and where a lemma fits.

use crate::{fails, holds, proof_holds};

/// X has an open three in row 2 and another in row 8, and O is to move.
fn two_threes(noughts: &str, replies: &str) -> String {
    format!("9x9x5o/d2,e2,f2,d8,e8,f8/{noughts}: loss; proof X; replies {replies}")
}

const ABOVE: &str = "; move c2; replies";
const BELOW: &str = "; move c8; replies";

#[test]
fn one_answer_covers_the_replies_outside_its_cells() {
    holds(&(two_threes("", "pass b2") + ABOVE + BELOW));
    holds(&(two_threes("", "a5 g2") + ABOVE + BELOW));
    fails(&(two_threes("", "pass") + ABOVE), 3, "the reply b2 is not covered");
    fails(&(two_threes("", "pass b2") + ABOVE + "; move g2; replies"), 3, "the reply c2 is not covered");
}

#[test]
fn a_reply_that_makes_a_threat_is_not_covered() {
    // Only b5 and f5 give O a four, which X must block before going on.
    let proof = |replies| two_threes("c5,d5,e5", replies).replace("f8/", "f8,a5,g5/") + ABOVE + BELOW;
    let blocked = |cell| format!("; move {cell}; replies pass b2{ABOVE}{BELOW}");
    fails(&proof("pass b2"), 3, "the reply b5 is not covered");
    fails(&(proof("pass b2 b5") + &blocked("f5")), 3, "the reply f5 is not covered");
    holds(&(proof("pass b2 b5 f5") + &blocked("f5") + &blocked("b5")));
}

#[test]
fn a_double_threat_does_not_cover_a_win() {
    holds("9x9x5o/c2,d2,e2,f2/a5,b5,c5: loss; proof X; replies");
    fails("9x9x5o/c2,d2,e2,f2/a5,b5,c5,d5: loss; proof X; replies", 3, "e5 wins for the opponent");
}

#[test]
fn a_pairing_and_a_potential_cover_the_replies_that_they_do_not_need() {
    assert!(proof_holds(
        "1x7x4:e1 draw; proof X; replies pass a1 b1; pairing a1-b1; move b1; pairing; move a1; pairing"
    ));
    fails("1x7x4:e1 draw; proof X; replies pass; pairing a1-b1", 3, "the reply a1 is not covered");
    fails("1x7x4o/c1/: draw; proof X; replies pass; potential", 3, "the reply d1 is not covered");
}

#[test]
fn a_spoiled_window_needs_no_pair_but_leaves_no_zone() {
    assert!(proof_holds("1x7x3e/e1/a1,d1: draw; proof X; pairing"));
    fails("1x7x3/e1/a1,d1: draw; proof X; pairing", 3, "has no pair");
    fails("1x7x3eo/e1/a1: draw; proof X; replies d1; pairing", 3, "the reply b1 is not covered");
}

#[test]
fn a_lemma_fits_where_its_zone_allows() {
    let used = |marks| format!("9x9x5/{marks}: win; lemma 1 9x9x5/d2,e2,f2/a9:{ABOVE}; proof X; use 1");
    holds(&used("d2,e2,f2/"));
    holds(&used("d2,e2,f2/a5,b5,c5,h2"));
    fails(&used("d2,e2,f2/g2"), 6, "g2 is on a cell of its zone");
    fails(&used("d2,e2,f2/a5,b5,c5,d5"), 6, "d5 uses up a margin");
    fails(&used("d2,e2,f2/b9,c9,d9"), 6, "d9 uses up a margin");
    fails(&used("d2,e2/a9"), 6, "f2 is the prover's only in the lemma");
    holds(&used("d2,e2,f2,e9/b9,c9,d9"));
    fails(&used("d2,e2,f2,e9/").replace("9x9x5", "9x9x5e"), 6, "only freestyle allows");
}

#[test]
fn a_used_zone_is_mirrored_back_and_loses_the_extra_marks() {
    let used = |noughts, replies| {
        let lemmas = format!("lemma 1 9x9x5/d2,e2,f2,d8,e8,f8/:{ABOVE}");
        format!("9x9x5o/b4,b5,b6,h4,h5,h6/{noughts}: loss; {lemmas}; proof X; replies {replies}")
    };
    let (left, right) = ("; use 1 diagonal", "; use 1 columns diagonal");
    fails(&(used("", "pass") + left), 6, "the reply b2 is not covered");
    fails(&(used("", "pass") + right), 6, "the reply h2 is not covered");
    holds(&(used("e1,e2", "pass b2") + left + right));
    fails(&(used("e1,e2,e3", "pass b2") + left + right), 6, "the reply e4 is not covered");
}

#[test]
fn renju_has_no_zones() {
    holds("9x9x5ro/c2,d2,e2,f2/: loss; proof X; replies");
    fails(&(two_threes("", "pass b2").replace("9x9x5", "9x9x5r") + ABOVE + BELOW), 3, "a1 is not covered");
    let used = |noughts| {
        format!("9x9x5r/d2,e2,f2/{noughts}: win; lemma 1 9x9x5r/d2,e2,f2/a9:{ABOVE}; proof X; use 1")
    };
    holds(&used("a9"));
    fails(&used(""), 6, "it has no zone");
    fails(&used("a9,i9"), 6, "it has no zone");
}

#[test]
fn in_caro_a_zone_has_the_cells_that_could_shut_a_five() {
    for board in ["9x9x5c", "9x9x5ec"] {
        let used = |noughts| {
            format!(
                "{board}/c2,d2,e2,f2/{noughts}: win; lemma 1 {board}/c2,d2,e2,f2/b2:; move g2; proof X; use 1"
            )
        };
        holds(&used("b2,i2,a9"));
        fails(&used("b2,h2"), 5, "h2 is on a cell of its zone");
    }
}

#[test]
fn an_overline_of_the_opponents_leaves_no_zone() {
    let used = |noughts| {
        format!("3x7x3e/a1,b1/{noughts}: win; lemma 1 3x7x3e/a1,b1/a3,b3,c3,d3:; move c1; proof X; use 1")
    };
    holds(&used("a3,b3,c3,d3"));
    fails(&used("a3,b3"), 5, "it has no zone");
}
