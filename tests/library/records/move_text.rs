use tic_tac_toe::{Notice, RecordFault};

use super::{POSITION, assert_saved, notices, only, outcomes, read, saved};
use crate::support::{finishes, game};

#[test]
fn move_text_is_read_as_people_type_it() {
    for text in [
        "h8 i9 j12",
        "h8, i9; j12.",
        "h8_i9_j12",
        "h8-i9–j12",
        "h 8\u{a0}i 9\u{a0}j 12",
        "1. h8 i9 2. j12 *",
        "1.h8 2.i9 3.j12 1/2-1/2",
        "1. h8 1... i9 2) j12",
        "1\th8\ti9\n2\tj12",
        "(1) h8 (2) i9 (3) j12",
        "Moves: h8 i9 j12",
        "Game 1: h8 i9 j12",
        "h8，i9、j12。",
        "ｈ８　ｉ９　Ｊ１２",
        "> h8 i9\n> j12",
        "[h8, i9, j12]",
        "[\n  \"h8\",\n  \"i9\",\n  \"j12\"\n]",
        "[['h8', 'i9'], ['j12']]",
        "h8 i9 j12 1:0",
        "h8 i9 j12 0.5-0.5",
        "U12 final\nh8 i9 j12",
        "h8\n\ni9\n\nj12",
        "h8,\ni9,\n\nj12",
        "h8\ni9\nj12",
        "h8 i9 # or a1\nj12",
    ] {
        assert_eq!(outcomes(text), [POSITION], "{text}");
    }
}

#[test]
fn a_remark_a_result_or_a_new_move_1_parts_games() {
    for text in [
        "h8\ni9\n\na1\nb2",
        "[h8, i9],\n[a1, b2]",
        "1. h8 i9\nU12 final\n1. a1 b2",
        "h8 i9\n\nGame 2\na1 b2",
        "h8 i9\n# Next\na1 b2",
        "h8 i9 0-1\na1 b2",
        "1. h8 i9\n1. a1 b2",
    ] {
        assert_eq!(outcomes(text), ["15x15x5:h8,i9", "15x15x5:a1,b2"], "{text}");
    }
}

#[test]
fn long_lines_are_one_game_with_a_notice_if_they_can_be_and_else_a_game_each() {
    let wrapped = only("h8 i9 j12\na1");
    assert_eq!(wrapped.game(), game("15x15x5:h8,i9,j12,a1"));
    assert_eq!(notices(&wrapped), [Notice::JoinedLines]);
    assert_eq!(
        outcomes("h8i9j12\nh8\na1\n\nb2\nc3"),
        [POSITION, "15x15x5:h8", "15x15x5:a1", "15x15x5:b2,c3"]
    );
}

#[test]
fn double_spaced_lines_get_a_notice_only_where_they_could_be_read_both_ways() {
    use Notice::{JoinedLines, SplitLines};
    for (text, expected) in [
        ("h8\n\ni9\n\nj12", vec![(POSITION, vec![])]),
        ("h8 i9\n\nj12", vec![(POSITION, vec![JoinedLines])]),
        ("h8 i9\n\nh8 h9", vec![("15x15x5:h8,i9", vec![]), ("15x15x5:h8,h9", vec![])]),
        ("h8 i9 j12\n\na1", vec![(POSITION, vec![SplitLines]), ("15x15x5:a1", vec![])]),
        ("h8 i9 j12\n\nh8", vec![(POSITION, vec![]), ("15x15x5:h8", vec![])]),
    ] {
        let records = super::read(text).into_iter().map(Result::unwrap);
        let expected = expected.into_iter().map(|(position, notices)| (game(position), notices));
        assert_eq!(
            Vec::from_iter(records.map(|it| (it.game(), notices(&it)))),
            Vec::from_iter(expected),
            "{text}"
        );
    }
}

#[test]
fn comments_annotations_and_titles_are_kept() {
    assert_saved(&[
        ("1. h8! i9? {slow} 2. j10 resign", "RE[B+R];B[hh]TE[1];W[ig]BM[1]C[slow];B[jf]"),
        ("h8!! i9?? j10!? k11?!", ";B[hh]TE[2];W[ig]BM[2];B[jf]IT[];W[ke]DO[]"),
        (
            "{Start}\nh8 {One\n\n1. a1 (;B[aa])} i9 # Two",
            "C[Start];B[hh]C[One\n\n1. a1 (;B\\[aa\\])];W[ig]C[Two]",
        ),
        ("h8 (the usual start) i9", ";B[hh]C[the usual start];W[ig]"),
        ("h8 pass i9", ";B[hh];W[];B[ig]"),
        ("U12 final\nRound 3\n\nh8", "GN[U12 final, Round 3];B[hh]"),
    ]);
}

#[test]
fn a_title_that_names_a_cell_of_the_board_gets_a_notice() {
    assert_eq!(notices(&only("U12 final\nh8 i9")), []);
    assert_eq!(notices(&only("B2 final\nh8 i9")), [Notice::Title { text: "B2 final".into() }]);
    assert_eq!(outcomes("h8 oops i9\nj10")[0], r#"game 1, move 2: "oops" is not a move"#);
}

#[test]
fn a_result_may_be_a_score_or_words() {
    for (ending, result) in [
        ("1-0", "X won"),
        ("0:1", "O won"),
        ("½–½", "drawn"),
        ("0.5 - 0.5", "drawn"),
        ("draw", "drawn"),
        ("resign", "O won by resignation"),
        ("White resigns", "X won by resignation"),
        ("Black wins", "X won"),
        ("resigns\n1-0", "X won by resignation"),
        ("\nResult: 0-1", "O won"),
    ] {
        assert_eq!(only(&format!("h8 i9 {ending}")).result().unwrap().to_string(), result, "{ending}");
    }
    assert_eq!(only("h8 i9 *").result(), None);
}

#[test]
fn a_line_in_brackets_is_a_variation_of_the_move_before_it() {
    assert_saved(&[
        ("h8 i9 (h9 h10) j10", ";B[hh](;W[ig];B[jf])(;W[hg];B[hf])"),
        (
            "1. h8 i9 [1... h9 2. i9 (2. g9)] (g7) 2. j10",
            ";B[hh](;W[ig];B[jf])(;W[hg](;B[ig])(;B[gg]))(;W[gi])",
        ),
        ("1. h8 i9\n({Or} h9 0-1)\n2. j10", ";B[hh](;W[ig];B[jf])(;W[hg]C[Or])"),
    ]);
    assert_eq!(outcomes("h8 i9 (h9 j10"), [r#"game 1, move 4: "(" is not a move"#]);
}

#[test]
fn an_illegal_move_stops_only_its_variation() {
    let record = only("h8 i9 (h9 h8 (a1) a2) j12");
    assert_eq!(super::saved(&record), ";B[hh](;W[ig];B[jd])(;W[hg])");
    assert_eq!(
        notices(&record),
        [Notice::SkippedLines { count: 1, text: "h8".into(), fault: RecordFault::Taken }]
    );
}

#[test]
fn variations_may_be_nested_to_any_depth() {
    const DEPTH: usize = 100_000;
    finishes(|| {
        let record = only(&format!("h8 {}{} i9 j12", "(a1 ".repeat(DEPTH), ")".repeat(DEPTH)));
        assert_eq!(record.game(), game(POSITION));
        assert_eq!(record.tree.children(tic_tac_toe::Tree::ROOT).len(), DEPTH + 1);
    });
}

#[test]
fn a_variation_branches_where_its_move_number_says() {
    for (text, sgf) in [
        ("1. h8 i9 2. j10 k11 (2. a1 b2) 3. c3", ";B[hh];W[ig](;B[jf];W[ke];B[cm])(;B[ao];W[bn])"),
        ("1. h8 i9 2. j10 (1... j9) k11", ";B[hh](;W[ig];B[jf];W[ke])(;W[jg])"),
        ("1. h8 2. i9 3. j10 (2. j9)", ";B[hh](;W[ig];B[jf])(;W[jg])"),
        ("h8 i9 j10 (2. a1)", ";B[hh];W[ig](;B[jf])(;B[ao])"),
    ] {
        assert_eq!(saved(&only(text)), sgf, "{text}");
    }
    let misnumbered = only("1. h8 i9 (2. j10 k11)");
    assert!(matches!(notices(&misnumbered)[..], [Notice::SkippedLines { .. }]));
    assert_eq!(saved(&misnumbered), ";B[hh];W[ig]");
}

#[test]
fn labels_part_games_and_a_list_of_one_sides_moves_is_refused() {
    assert_eq!(outcomes("Game 1: h8 i9\nGame 2: j10 k11"), ["15x15x5:h8,i9", "15x15x5:j10,k11"]);
    assert_eq!(outcomes("Black: h8\nWhite: i9"), ["15x15x5:h8,i9"]);
    assert!(read("Black: h8 j10\nWhite: i9 k11").iter().all(Result::is_err));
}
