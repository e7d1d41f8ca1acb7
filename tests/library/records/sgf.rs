use tic_tac_toe::{GameState, Notice, RecordFault, Shape, Transform, Tree};

use super::{POSITION, assert_positions, assert_saved, notices, only, outcomes, read, saved};
use crate::support::{finishes, game};

#[test]
fn sgf_is_read_as_real_files_have_it() {
    assert_positions(&[
        ("(;GM[1]CA[gb2312]5A[aa][bb];;B[hh];;W[ig];B[jd];)\n---\nThe end; see a1.", POSITION),
        ("( ; B [hh] (;W[ig] (;B[jd]) (;B[aa];W[aa])) (;W[zz]))", POSITION),
        ("(;Black[hh];White[ig];Black[jd])", POSITION),
        ("(;C[(;B[aa\\]) \\\\];B[hh]C[Ada [3d]: hi];W[ig];B[jd])", POSITION),
        ("(;B[aa]SZ[9])", "9x9x5:a9"),
        ("(;SZ[20];B[tt])", "20x20x5:t1"),
        ("(;SZ[7:6]IR[4];W[ga])", "6x7x4o:g6"),
    ]);
}

#[test]
fn a_game_keeps_its_way_up() {
    let mut record = only("(;SZ[15];B[hh])");
    assert!(!record.has_row_one_on_top());
    record.set_row_one_on_top(true);
    let mut again = only(&format!("(;SZ[15]{})", saved(&record)));
    assert!(again.has_row_one_on_top());
    again.set_row_one_on_top(false);
    assert_eq!(saved(&again), ";B[hh]");
}

#[test]
fn saving_keeps_the_rule_the_result_the_variations_and_unknown_properties() {
    for body in [
        "RU[Renju]RE[W+R]EV[Cup];B[hh](;W[hi])(;W[ii]C[side])",
        "GM[1]AP[Editor\\:Pro:1.0]5A[gg][hh]XY[];B[hh]BL[59.5]N[Start];;W[ig]C[\n Spaced\tout \n];",
        ";B[hh](;W[hi];B[aa])(;W[hi];B[bb])(;C[Nothing is played here])",
        ";B[hh]LB[zz:Off the board]CR[aa][bb]SQ[cc]TR[dd]MA[ee]SL[ff]LB[gg:A:1]",
    ] {
        assert_eq!(saved(&only(&format!("(;SZ[15]{body})"))), body);
    }
}

#[test]
fn marks_and_labels_are_read_onto_cells() {
    let record = only("(;SZ[3]TR[aa:ab]LB[cc:Win]CR[bb])");
    let (notes, rules) = (record.tree.notes(Tree::ROOT), record.tree.rules());
    assert_eq!(
        Vec::from_iter(notes.marks.iter().map(|mark| (rules.name(mark.cell), mark.shape))),
        [("b2".into(), Shape::Circle), ("a2".into(), Shape::Triangle), ("a3".into(), Shape::Triangle)]
    );
    assert_eq!([rules.name(notes.labels[0].cell), notes.labels[0].text.clone()], ["c1", "Win"]);
}

#[test]
fn a_set_up_may_have_any_stones_and_stand_anywhere() {
    assert_positions(&[
        ("(;SZ[9]AB[aa][bb][cc];B[dd])", "9x9x5/c7,b8,a9/:d6"),
        ("(;SZ[9]AB[aa]AW[bb];;W[cc])", "9x9x5o/a9/b8:c7"),
        ("(;SZ[9]AB[aa]AW[bb]PL[W])", "9x9x5o/a9/b8:"),
        ("(;SZ[9]AB[aa])", "9x9x5o/a9/:"),
        ("(;SZ[9]AB[aa:ab]AW[da:ca])", "9x9x5/a8,a9/c9,d9:"),
        ("(;SZ[9];B[aa];W[bb];AE[aa]AB[bb][cc];W[aa])", "9x9x5o/c7,b8/:a9"),
        ("(;SZ[9];B[aa];PL[B])", "9x9x5/a9/:"),
        // A `PL` that changes nothing does not cut the game off from its earlier moves.
        ("(;SZ[9];B[aa];PL[W];W[bb])", "9x9x5:a9,b8"),
    ]);
    assert_eq!(only("(;SZ[9]AW[aa:ae])").game().state(), GameState::OWon);
    assert_saved(&[(
        "(;SZ[9];B[aa](;AE[aa]AW[bb];B[aa])(;W[bb]))",
        ";B[aa](;AW[bb]AE[aa]PL[B];B[aa])(;W[bb])",
    )]);
}

#[test]
fn passes_are_kept_and_a_side_that_moves_twice_means_that_the_other_passed() {
    assert_positions(&[
        ("(;B[hh];W[];B[ig];W[tt])", "15x15x5:h8,pass,i9,pass"),
        ("(;B[hh];B[ig])", "15x15x5:h8,pass,i9"),
        ("(;PL[B];W[hh])", "15x15x5:pass,h8"),
        ("(;SZ[1];B[aa];W[];B[])", "1x1x1:a1"),
    ]);
}

#[test]
fn a_move_in_the_first_node_leaves_the_game_information_at_the_root() {
    assert_saved(&[("(;B[hh]PB[Ada]C[First])", "PB[Ada];B[hh]C[First]")]);
    assert_eq!(only("(;B[hh];W[ig]PB[Ada])").x(), "Ada");
}

#[test]
fn a_comment_belongs_to_the_position_after_its_node() {
    let record = only("(;C[Start];C[Before]B[hh];C[Again];W[ig];B[jd]C[a\\]b\\\\c\\\nd\ne])");
    assert_eq!(record.comments(), ["Start", "Before\nAgain", "", "a]b\\cd\ne"]);
}

#[test]
fn brackets_that_a_program_did_not_escape_stay_in_their_comment() {
    for comment in ["Ada [3d]: hi", "Ada [3d]: hi :)", "see [1] (old)", "see [1] and [2] too"] {
        let record = only(&format!("(;B[hh]C[{comment}];W[ig];B[jd])"));
        assert_eq!((record.game(), record.comments()), (game(POSITION), vec!["".into(), comment.into()]));
    }
}

#[test]
fn files_that_version_1_saved_open_whole() {
    let record = only(
        "(;FF[4]GM[4]CA[UTF-8]SZ[7:6]IR[4]RU[Standard]PL[W]PB[A\\]da]PW[V\u{fffd}in\u{fffd}]DT[2021.03.05]C[Go]\n\
         ;W[af]C[Try (;B[aa\\]) or [this];B[ga])",
    );
    assert_eq!((record.game(), &record.notices), (game("6x7x4eo:a1,g6"), &vec![]));
    assert_eq!(record.comments(), ["Go", "Try (;B[aa]) or [this"]);
    assert!(saved(&record).contains("PB[A\\]da]PW[V\u{fffd}in\u{fffd}]DT[2021.03.05]"));
}

#[test]
fn an_illegal_move_stops_only_its_side_line() {
    let record = only("(;B[hh](;W[ig])(;W[aa];B[aa](;W[bb])(;W[cc]))(;W[zz])(;W[dd]))");
    assert_eq!(saved(&record), ";B[hh](;W[ig])(;W[aa])(;W[dd])");
    let skipped = Notice::SkippedLines { count: 2, text: "B[aa]".into(), fault: RecordFault::Taken };
    assert_eq!(notices(&record), [skipped]);
}

#[test]
fn a_game_that_is_cut_anywhere_is_read_up_to_the_cut_and_so_is_the_next() {
    let whole = "(;SZ[15];B[hh]C[A \\] comment](;W[ig];B[jd])(;W[aa]LB[bb:A]))";
    for length in "(;SZ[15]".len()..whole.len() {
        for next in [
            "",
            "(;SZ[9];B[aa])",
            "\n(;FF[4]SZ[9];B[aa])",
            "\nPiskvorky 9x9\n1,1,0",
            "\n[GameType \"61,9\"]\n1. a9",
        ] {
            let text = format!("{}{next}", &whole[..length]);
            let records = Vec::from_iter(read(&text).into_iter().map(|it| it.expect(&text)));
            assert_eq!(notices(&records[0]), [Notice::CutShort], "{text}");
            let closed_moves =
                ["B[hh]", "W[ig]", "B[jd]"].iter().filter(|&it| whole[..length].contains(it)).count();
            assert_eq!(records[0].game(), game(POSITION).rewound(closed_moves), "{text}");
            let later = Vec::from_iter(records[1..].iter().map(|record| record.game().moves().to_vec()));
            assert_eq!(later, Vec::from_iter((!next.is_empty()).then(|| vec![72])), "{text}");
        }
    }
}

#[test]
fn a_tree_of_any_depth_is_read_and_written() {
    const DEPTH: usize = 100_000;
    finishes(|| {
        let record = only(&format!(
            "{};B[hh]{}",
            "(;(;)".repeat(DEPTH).replacen("(;)", "", 1) + "(",
            ")".repeat(DEPTH + 1)
        ));
        assert_eq!(saved(&record).matches(';').count(), 2 * DEPTH - 1);
    });
}

#[test]
fn a_game_past_a_limit_is_refused_and_the_next_is_read() {
    finishes(|| {
        for nodes in [
            ";".repeat(1_000_000),
            ";B[];W[]".repeat(501),
            ";AE[]".repeat(15_000),
            "AB[aa:zz]".repeat(15_000),
        ] {
            let text = format!("(;SZ[26]{nodes})\n{POSITION}");
            let [first, second] = &outcomes(&text)[..] else { panic!("there are two games") };
            assert!(first.ends_with("passes the limit on the number of nodes, passes or set-ups"), "{first}");
            assert_eq!(second, POSITION);
        }
    });
}

#[test]
fn no_move_is_lost_to_a_stray_backslash_or_to_a_cut_before_a_game_with_no_size() {
    assert_eq!(only(r"(;B[hh]C[C:\];W[ig];B[jd])").game(), game(POSITION));
    let games = read("(;SZ[15];B[hh]\n(;PB[Ada];B[aa])").into_iter().map(|it| it.unwrap().game().position());
    assert_eq!(Vec::from_iter(games), ["15x15x5:h8", "15x15x5:a15"]);
}

#[test]
fn empty_parentheses_do_not_hide_the_size_or_the_rule() {
    assert_eq!(only("(;(()) ;SZ[9]RU[1];B[aa])").game(), game("9x9x5e:a9"));
}

#[test]
fn arrows_and_areas_are_mirrored_with_the_stones() {
    let mut record = only("(;SZ[5];B[ab]AR[ab:cb]VW[aa:bc][ee]DD[]N[ab])");
    record.transform(Transform::MirrorLeftRight);
    assert_eq!(saved(&record), ";B[eb]AR[eb:cb]VW[da:ec][ae]DD[]N[ab]");
}
