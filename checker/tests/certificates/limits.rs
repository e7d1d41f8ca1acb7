//! Each limit, and the deepest proof.

use std::io::{BufReader, repeat};

use tictactoe_check::check;

use crate::{fails, holds, name, verdict};

#[test]
fn a_line_has_a_limit() {
    let padded = |bytes| format!("\u{feff}{}\r\n1x1x1: win; proof X; move a1", "#".repeat(bytes));
    assert!(verdict(&padded(65_536)).is_ok());
    fails(&padded(65_537), 1, "the limit for a line is 65536 bytes");
    let endless = check(BufReader::new(repeat(b' '))).unwrap_err();
    assert!(endless.reason.contains("the limit for a line"));
}

#[test]
fn a_side_has_a_limit() {
    holds("26x26x1: win; proof X; move z26");
    fails("27x1x1: win", 1, "the limit for a side is 26");
    fails("1x27x1: win", 1, "the limit for a side is 26");
}

#[test]
fn lemmas_have_a_limit() {
    for (board, most) in [("3x3x3", 8_388_608), ("15x15x5", 5_388_917), ("26x26x1", 1_270_700)] {
        fails(&format!("{board}: win; lemma {most} {board}:"), 2, "number is 1");
        fails(&format!("{board}: win; lemma {} {board}:", most + 1), 2, &format!("is {most} lemmas"));
    }
}

#[test]
fn judging_a_double_three_has_a_limit() {
    // Hill climbing found this board, on which each three depends on others.
    let black = "i6,k7,k8,k9,q9,m10,p10,t10,o11,q11,m12,n12,s12,t12,h13,j13,k13,l13,m13,n13,o13,r13,d14,h14,\
        l14,m14,r14,s14,u14,i15,k15,p15,q15,u15,w15,g16,j16,q16,s16,m17,o17,s17,t17,l18,m18,s18,t18,h19,\
        j19,n19,s19,h20,k20,l20,m20,s20,u20,i21,n21,r21,s21,u21,j22,k22,p22,r22,i23,n23,r23,t23,l25,s25,\
        t25";
    fails(&format!("26x26x5r/{black}/: win; proof X; move n14"), 3, "n14 is forbidden is 250 trial stones");
}

#[test]
fn the_deepest_proof_fits_a_usual_stack() {
    // The opponent always passes. Only a run of 26 wins, so the prover can take all but 27 cells.
    let all = (0..26).flat_map(|row| (0..26).map(move |column| (row, column)));
    let cells = all.filter(|&(row, column)| row != column && (row, column) != (0, 25));
    let steps: String = cells.map(|(row, it)| format!("; replies pass; move {}", name(row, it))).collect();
    let text = format!("26x26x26o: loss; proof X{steps}");
    // A thread has 2 MB by default. A tenth is kept back, since a proof could be 4% deeper than this.
    let thread = std::thread::Builder::new().stack_size(2 * 1024 * 1024 * 9 / 10);
    thread.spawn(move || fails(&text, 1301, "ends before a step")).unwrap().join().unwrap();
}
