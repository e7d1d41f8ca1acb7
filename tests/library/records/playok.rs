use tic_tac_toe::Notice;

use super::{POSITION, notices, only, outcomes, saved};

#[test]
fn the_tags_name_seats_so_a_swap_changes_who_has_black() {
    for (moves, stones, opening, players) in [
        ("1. a1 b2 2. c3 d4", 4, "none", ["Ada", "Ben"]),
        ("1. a1 b2 2. c3 white 3. -- d4", 4, "3w", ["Ada", "Ben"]),
        ("1. a1 b2 2. c3 black 3. d4", 4, "3b", ["Ben", "Ada"]),
        ("1. a1 b2 2. c3 d4 3. e6 -- 4. black f7", 6, "5b", ["Ada", "Ben"]),
        ("1. a1 b2 2. c3 d4 3. e6 -- 4.\nwhite -- 5. f7", 6, "5w", ["Ben", "Ada"]),
    ] {
        let record = only(&format!("[Black \"Ada\"]\n[White \"Ben\"]\n\n{moves}"));
        assert_eq!(record.game().moves().len(), stones, "{moves}");
        assert_eq!([record.x(), record.o()], players, "{moves}");
        assert_eq!((record.opening().to_string().as_str(), record.info("GC").as_str()), (opening, ""));
    }
}

#[test]
fn a_swap_that_is_not_swap2_is_kept_in_words() {
    let record = only("[Black \"Ada\"]\n[White \"Ben\"]\n1. h8 black 2. i9");
    assert_eq!([record.x(), record.opening().to_string()], ["Ben", "none"]);
    assert_eq!(record.info("GC"), "Swap: the second player chose black after move 1");
}

#[test]
fn the_time_control_is_in_seconds() {
    for (tag, control) in [("420", Some("7+0")), ("90+2", Some("1.5+2")), ("40/9000", None)] {
        let record = only(&format!("[TimeControl \"{tag}\"] 1. h8"));
        assert_eq!(record.time_control().map(|it| it.to_string()).as_deref(), control);
        assert_eq!(record.info("GC").contains(tag), control.is_none());
    }
}

#[test]
fn a_playok_game_ends_where_the_next_begins() {
    let (first, second) = ("15x15x5:h8", "15x15x5:a1");
    assert_eq!(outcomes("[Event \"?\"]\n\n[Event \"?\"]\n1. a1"), ["15x15x5:", second]);
    assert_eq!(outcomes("[Event \"?\"]\n1. h8 [Event \"?\"]\n1. a1"), [first, second]);
    assert_eq!(outcomes("[Event \"?\"]\n1. h8\n\n1. a1"), [first, second]);
    assert_eq!(outcomes("[Event \"?\"]\n1. h8 i9 # see [1]\n2. j12"), [POSITION]);
}

#[test]
fn every_tag_is_kept_and_the_result_and_ratings_follow_the_swap() {
    let record = only(
        r#"[Event "?"] [Site "PlayOK"] [Date "2026.05.01"] [Round "-"] [Black "Ada"] [White "Ben"] [Result "0-1"]
        [Time "17:12:45"] [TimeControl "420"] [GameType "61,15"] [BlackElo "1200"] [WhiteElo "1500"]
        1. a1 b2 2. c3 black 3. d4 0-1"#,
    );
    assert_eq!(
        saved(&record),
        "RU[Standard]PC[PlayOK]DT[2026-05-01]PW[Ada]PB[Ben]TM[420]WR[1200]BR[1500]\
         OPENING[3b]GC[Time: 17:12:45]RE[B+];B[ao];W[bn];B[cm];W[dl]"
    );
}

#[test]
fn dates_and_results_take_the_form_that_sgf_has() {
    for (date, iso) in
        [("2026.5.1", "2026-05-01"), ("2026.05.??", "2026-05"), ("????.??.??", ""), ("May", "May")]
    {
        assert_eq!(only(&format!("[Date \"{date}\"] 1. h8")).date(), iso);
    }
    for (game, result) in [("[Result \"1/2-1/2\"] 1. h8", "0"), ("[Result \"*\"] 1. h8 0-1", "W+")] {
        assert_eq!(only(game).info("RE"), result);
    }
}

#[test]
fn a_cut_inside_a_tag_is_reported() {
    let record = only("[Black \"Ada\"]\n[GameType \"61,1");
    assert_eq!((record.x().as_str(), notices(&record)), ("Ada", vec![Notice::CutShort]));
}
