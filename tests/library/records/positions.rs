use tic_tac_toe::{Notice, RecordFault};

use super::{POSITION, assert_positions, assert_saved, notices, only, outcomes};

#[test]
fn positions_and_links_keep_their_board_rule_and_starter() {
    for text in [
        "3 × 4 × 3eo: b2 a1",
        "https://example.org/#game=3x4x3eo:b2,a1&level=best",
        "My game: (https://example.org/#level=friend&game=3x4x3eo:b2,a1). See c3!",
        "https://example.org/#game=3x4x3eo%3Ab2%2C%20a1",
        "https://example.org/?to=%23game%3D3x4x3eo%253Ab2%252Ca1%26as%3Dx",
    ] {
        assert_eq!(outcomes(text), ["3x4x3eo:b2,a1"], "{text}");
    }
}

#[test]
fn a_position_may_have_a_set_up_and_passes() {
    assert_positions(&[
        ("3x3x3o/a1,b2/c3:a2,pass,c1", "3x3x3o/a1,b2/c3:a2,pass,c1"),
        ("https://example.org/#game=3x3x3o/b2/:", "3x3x3o/b2/:"),
    ]);
}

#[test]
fn a_position_that_is_wrapped_over_lines_is_one_game() {
    for (text, position) in [
        ("19x19:\nh8 i9\ns19", "19x19x5:h8,i9,s19"),
        ("19x19\n\n1. h8 i9\n\n2. s19", "19x19x5:h8,i9,s19"),
        ("15x15x5:h8,\ni9,\n\nj12", POSITION),
        ("> 15x15x5:h8,\n> i9,j12", POSITION),
        ("9x9x5/a1,\nb2/\nc3:d4", "9x9x5/a1,b2/c3:d4"),
        ("https://example.org/#game=15x15x5:h8,\ni9,\nj12&level=best", POSITION),
    ] {
        let record = only(text);
        assert_eq!((record.game().position().as_str(), record.notices), (position, vec![]), "{text}");
    }
}

#[test]
fn moves_under_a_whole_position_join_it_with_a_notice_unless_they_clash() {
    let joined = only("15x15x5:h8,i9\nj12");
    assert_eq!((joined.game().position().as_str(), joined.notices), (POSITION, vec![Notice::JoinedLines]));
    assert_eq!(outcomes("9x9x5:h8,i9\nh8 h9"), ["9x9x5:h8,i9", "15x15x5:h8,h9"]);
    assert_eq!(outcomes("3x3:\n4x4:\nClub night\n5x5:a1"), ["3x3x3:", "4x4x4:", "5x5x5:a1"]);
}

#[test]
fn the_side_line_of_a_link_is_a_variation() {
    let link = |line| format!("https://example.org/#game=3x3x3:b2,a1&view=analysis&line=3x3x3:{line}&step=2");
    assert_saved(&[
        (&link("b2,b1,c3"), "RU[Freestyle];B[bb](;W[ac])(;W[bc];B[ca])"),
        // A move that was tried after the end does not join the game.
        (&link("b2,a1,c3"), "RU[Freestyle];B[bb];W[ac](;)(;B[ca])"),
    ]);
    let skipped = Notice::SkippedLines { count: 1, text: "b2".into(), fault: RecordFault::Taken };
    assert_eq!(notices(&only(&link("b2,b2"))), [skipped]);
}
