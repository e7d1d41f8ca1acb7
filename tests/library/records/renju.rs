//! What renju changes in a record: fouls, forced passes, and who is Black.

use tic_tac_toe::{Mark, Move, Notice, Record, RecordFormat, Tree, WinReason, record_losses, write_record};

use super::{notices, only, outcomes, saved};
use crate::support::game;

/// Black's last move is a double three.
const FOUL: &str = "15x15x5r:f8,a15,g8,c15,h10,e15,h9,g15,h8";
const FOUL_IN_SGF: &str = ";B[fh];W[aa];B[gh];W[ca];B[hf];W[ea];B[hg];W[ga];B[hh]";
/// After White's g1, Black has only d1 left, which is an overline.
const CROWDED: &str = "1x7x5ro/a1,b1,c1,e1,f1/:";

fn result_of(record: &Record) -> (Option<Mark>, Option<WinReason>) {
    record.result().map(|result| (result.winner, result.reason)).unwrap()
}

#[test]
fn a_record_that_ends_in_a_foul_is_a_loss_by_it() {
    for stated in ["", "RE[W+]", "RE[W+F]", "RE[B+]"] {
        let record = only(&format!("(;SZ[15]RU[Renju]{stated}{FOUL_IN_SGF})"));
        assert_eq!((record.game(), &record.notices), (game(FOUL), &vec![]));
        assert_eq!(result_of(&record), (Some(Mark::O), Some(WinReason::Foul)), "{stated}");
    }
    let psq = only(&write_record(&only(FOUL), RecordFormat::Psq).unwrap());
    assert_eq!((psq.game(), psq.info("RE").as_str()), (game(FOUL), "W+F"));
    assert_eq!(record_losses(&psq, RecordFormat::Psq), []);
    assert_eq!(result_of(&only(&FOUL.replace(':', "o:"))), (Some(Mark::X), Some(WinReason::Foul)));
}

#[test]
fn moves_after_a_foul_are_kept_as_a_side_line() {
    let kept = format!("RU[Renju]{FOUL_IN_SGF}(;)(;AE[]PL[W](;W[ia]C[Unseen];B[ih])(;W[oa]))");
    for text in [
        format!("(;SZ[15]RU[Renju]{FOUL_IN_SGF}(;W[ia]C[Unseen];B[ih])(;W[oa]))"),
        format!("{FOUL} i15 {{Unseen}} (o15) i8"),
        "15x15x5r: 1. f8 a15 2. g8 c15 3. h10 e15 4. h9 g15 5. h8 i15 {Unseen} 6. i8 (5... o15)".into(),
    ] {
        let record = only(&text);
        assert_eq!((record.game(), saved(&record)), (game(FOUL), kept.clone()), "{text}");
        assert_eq!(record.notices, [Notice::AfterFoul { text: "h8".into() }]);
        assert_eq!(result_of(&record), (Some(Mark::O), Some(WinReason::Foul)));
        assert_eq!(only(&write_record(&record, RecordFormat::Sgf).unwrap()).tree, record.tree);
    }
    assert_eq!(outcomes(&format!("{FOUL},a1,f8")), [r#"game 1, move 11: "f8" is already taken"#]);
}

#[test]
fn the_stated_result_stands_if_the_foul_was_not_claimed() {
    let record = only(&format!("(;SZ[15]RU[Renju]RE[B+R]{FOUL_IN_SGF};W[ia];B[ih])"));
    assert_eq!(result_of(&record), (Some(Mark::X), Some(WinReason::Resignation)));
}

#[test]
fn o_is_written_as_black_when_it_starts() {
    let mut record = Record::from(game("15x15x5ro:h8,i9"));
    [("PB", "Xena"), ("PW", "Otto"), ("RE", "B+R")]
        .iter()
        .for_each(|(name, text)| record.set_info(name, text));
    assert_eq!(saved(&record), "RU[Renju]PW[Xena]PB[Otto]RE[W+R]BLACK[O];B[hh];W[ig]");
    assert_eq!(only(&write_record(&record, RecordFormat::Sgf).unwrap()).tree, record.tree);

    let psq = only(&write_record(&record, RecordFormat::Psq).unwrap());
    assert_eq!([psq.game().position(), psq.x(), psq.o()], ["15x15x5r:h8,i9", "Otto", "Xena"]);
    assert_eq!(only("15x15x5ro: h8 black wins").result().unwrap().winner, Some(Mark::O));
}

#[test]
fn a_note_that_o_is_black_changes_nothing_where_o_already_starts() {
    for root in ["OPENING[swap2]", "PB[Xena]", ""] {
        let noted = only(&format!("(;SZ[15]{root}BLACK[O];W[hh];B[ig])"));
        assert_eq!(noted.tree, only(&format!("(;SZ[15]{root};W[hh];B[ig])")).tree, "{root}");
        assert_eq!(only(&write_record(&noted, RecordFormat::Sgf).unwrap()).tree, noted.tree, "{root}");
    }
}

#[test]
fn a_blank_rule_or_size_does_not_hide_a_later_one() {
    assert_eq!(outcomes("(;SZ[]RU[ ];SZ[9]RU[Renju];B[ee])"), ["9x9x5r:e5"]);
}

#[test]
fn white_is_not_taken_for_black_when_it_has_the_first_stone() {
    assert_eq!(outcomes("(;RU[Renju]PL[W];W[hh];B[ig])"), ["15x15x5r:pass,h8,i9"]);
}

#[test]
fn a_forced_pass_is_read_whether_or_not_it_is_written() {
    let whole = format!("{CROWDED}g1,pass,d1");
    let link = format!("https://example.org/#game={CROWDED}&line={whole}");
    for text in [&whole, &format!("{CROWDED} g1 d1"), "(;SZ[7:1]IR[5]RU[Renju]AB[aa:ca][ea][fa];W[ga];W[da])"]
    {
        assert_eq!(outcomes(text), [whole.as_str()]);
    }
    let linked = only(&link);
    let side_line = linked.tree.line(linked.tree.children(Tree::ROOT)[1]);
    assert_eq!((linked.tree.game_at(side_line[3]), notices(&linked)), (game(&whole), vec![]));
}

#[test]
fn a_tree_adds_a_forced_pass_as_a_game_does() {
    let passed = game(&format!("{CROWDED}g1,pass"));
    let mut tree = Tree::from(game(CROWDED));
    let node = tree.play(Tree::ROOT, Move::Place(6)).unwrap();
    assert_eq!((tree.game_at(node), tree.game()), (passed.clone(), passed.clone()));
    assert_eq!((tree.play(Tree::ROOT, Move::Place(6)), tree.main_line().len()), (Ok(node), 3));

    for main_line in [game(CROWDED), passed.rewound(1)] {
        let mut tree = Tree::from(main_line.clone());
        let node = tree.try_move(Tree::ROOT, Move::Place(6)).unwrap();
        assert_eq!((tree.game_at(node), tree.game()), (passed.clone(), main_line));
    }
}
