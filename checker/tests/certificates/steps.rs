//! Claims, headings and each kind of step.

use crate::{fails, holds, verdict};

const WIN: &str = "3x3x3:b2,b1 win; proof X; move a1; replies c3; move a3; replies";
const LEMMA: &str = "lemma 1 3x3x3:b2,b1; move a1; replies c3; move a3; replies";

#[test]
fn the_seeds_of_the_fuzzer_hold() {
    let seeds = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../fuzz/seeds/certificate")).unwrap();
    seeds.for_each(|seed| holds(&std::fs::read_to_string(seed.unwrap().path()).unwrap()));
}

#[test]
fn a_win_and_a_loss_need_the_winners_proof() {
    holds(WIN);
    holds("3x3x3:b2,b1,a1 loss; proof X; replies c3; move a3; replies");
    holds("3x3x3o:b2,b1,a1 loss; proof O; replies c3; move a3; replies");
    fails("3x3x3:b2,b1 win", 1, "needs a proof for X");
    fails(&format!("3x3x3:b2,b1 win; {LEMMA}"), 1, "needs a proof for X");
}

#[test]
fn a_changed_claim_fails() {
    fails(&WIN.replace("win", "loss"), 1, "needs a proof for O");
    fails(&WIN.replace("win", "draw"), 1, "needs a proof for O");
    fails(&WIN.replace("b2,b1", "b2,c1"), 6, "not covered");
    fails(&WIN.replace("3x3x3", "3x3x3o"), 3, "the opponent is to move");
    fails(&WIN.replace("win", "won"), 1, "a claim is");
}

#[test]
fn a_failure_gives_the_line_the_step_and_the_moves() {
    let failure = verdict(&WIN.replace("move a3", "move b3")).unwrap_err();
    let message = "line 6: the reply c1 is not covered\n  at    replies\n  under proof X\n  after a1,c3,b3";
    assert_eq!(failure.to_string(), message);
}

#[test]
fn moves_and_replies_are_legal_and_complete() {
    fails("3x3x3:b2,b1 win; proof X; move a1; replies", 4, "the reply c3 is not covered");
    fails("3x3x3:b2,b1 win; proof X; move b1", 3, "b1 is taken");
    fails("3x3x3:b2,b1 win; proof X; move d1", 3, "not a cell");
    fails("3x3x3:b2,b1 win; proof X; move pass", 3, "not a cell");
    fails("3x3x3:b2,b1 win; proof X; replies", 3, "the prover is to move");
    fails("3x3x3:b2,b1 win; proof X; move a1; replies b2", 4, "b2 is taken");
    fails("3x3x3:b2,b1 win; proof X; move a1; replies c3", 5, "ends before a step");
    fails(&format!("{WIN}; move c1"), 7, "expected a heading");
    fails("1x3x3:a1,b1 win; proof X; move c1; replies", 4, "the board is full");
    fails("3x3x3o/a1,b1/a3,b3: loss; proof X; replies c3; move c1", 3, "c3 wins for the opponent");
}

#[test]
fn a_pairing_has_a_separate_pair_in_each_window() {
    let draw = |pairs| format!("1x6x4: draw; proof X; pairing c1-d1; proof O; pairing {pairs}");
    holds(&draw("b1-c1 d1-e1"));
    fails(&draw("b1-c1"), 5, "the window from c1 to f1 has no pair");
    fails(&draw("b1-e1 c1-f1"), 5, "the window from a1 to d1 has no pair");
    fails(&draw("b1-c1 c1-d1"), 5, "c1 is paired twice");
    fails(&draw("c1-c1"), 5, "c1 is paired twice");
    fails(&draw("c1"), 5, "a pair looks like");
    fails("1x6x4:a1,c1 draw; proof X; pairing c1-d1", 3, "c1 is taken");
    fails("1x6x4: win; proof X; pairing c1-d1", 3, "only a draw");
}

#[test]
fn the_potential_must_be_below_its_bound() {
    holds("1x5x3: draw; proof X; potential; proof O; potential");
    fails("1x6x3: draw; proof X; potential", 3, "is 4, which is not below 4");
    fails("1x5x3:b1 draw; proof X; potential; proof O; potential", 5, "is 5");
    fails("1x5x3: draw; proof X; potential", 1, "needs a proof for O");
    fails("1x5x3: win; proof X; potential", 3, "only a draw");
}

#[test]
fn a_full_board_needs_no_pairs() {
    holds("1x3x3:a1,b1 draw; proof X; move c1; pairing; proof O; replies c1; potential");
}

#[test]
fn a_lemma_fits_under_the_right_mirrors() {
    let used = |moves, mirrors| format!("3x3x3:{moves} win; {LEMMA}; proof X; use 1 {mirrors}");
    holds(&used("b2,b1", ""));
    holds(&used("b2,b1", "columns"));
    holds(&used("b2,b3", "rows"));
    holds(&used("b2,a2", "diagonal"));
    holds(&used("b2,c2", "columns diagonal"));
    fails(&used("b2,a2", "rows"), 8, "does not fit");
    let turned =
        |mirrors| format!("3x3x3/c1,c2/: win; lemma 1 3x3x3/a1,b1/:; move c1; proof X; use 1 {mirrors}");
    holds(&turned("columns diagonal"));
    fails(&turned("diagonal columns"), 5, "does not fit");
    fails(&used("b2,b1", "sideways"), 8, "not a mirror");
    fails("1x2x1: win; lemma 1 1x2x1:; move a1; proof X; use 1 diagonal", 5, "not a mirror");
}

#[test]
fn no_argument_is_circular() {
    fails("3x3x3: win; lemma 1 3x3x3:; use 1; proof X; use 1", 3, "no lemma with this number");
    fails("3x3x3: win; lemma 1 3x3x3:; use 2; lemma 2 3x3x3:; use 1", 3, "no lemma with this number");
    fails(&format!("3x3x3:b2,b1 win; proof X; use 1; {LEMMA}"), 3, "no lemma with this number");
    fails(&format!("3x3x3:b2,b1 win; {LEMMA}; proof X; use 0"), 8, "no lemma with this number");
    fails(&format!("3x3x3:b2,b1 win; {LEMMA}; {LEMMA}"), 7, "number is 2");
}

#[test]
fn a_lemma_has_the_claims_board_and_the_users_side_and_turn() {
    fails(&format!("3x4x3:b2,b1 win; {LEMMA}"), 2, "not the claim's");
    fails(&format!("3x3x3e:b2,b1 win; {LEMMA}"), 2, "not the claim's");
    fails(&format!("3x3x3o/b2/b1: win; {LEMMA}; proof O; use 1"), 8, "the other side");
    fails(&format!("3x3x3o/b2/b1: loss; {LEMMA}; proof X; use 1"), 8, "the opponent is to move");
}
