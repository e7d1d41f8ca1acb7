use serde_json::{Value, json};

use crate::program::{assert_in_order, output, run};

/// O's edge loses, X's b3 gives the win back, and O's a2 loses again.
const THREE_MISTAKES: &str = "3x3x3:b2,b1,b3,a2,c3,a3,a1";
/// X can win at once, but makes another threat first.
const SLOW_WIN: &str = "3x4x3:b2,a1,c2,d3,b1,a3,d2";

#[test]
fn tells_each_mistake_with_its_better_move_and_its_refutation() {
    assert_in_order(
        &output(&format!("review {THREE_MISTAKES}"), ""),
        &[
            "3x3x3:b2,b1,b3,a2,c3,a3,a1  X has won\n",
            "Move 2: O's b1 allowed a win in 3 moves.\n  Better: a1. It holds the draw.\n",
            "Move 3: X's b3 missed a win in 3 moves.\n",
            "Move 4: O's a2 allowed a fork. This decided the game.\n",
            "  Better line: O1 a1, ",
            "  Refutation: X1 c3, O2 a1, X3 a3\n",
            " 3  X3| X | X1\n",
            "O's later moves could not have saved the game: it was lost after move 4.\n",
            "What X did well:\n  found the win: c3 (move 5)\n",
        ],
    );
}

#[test]
fn says_what_there_is_to_say_of_other_games() {
    for (position, words) in [
        ("3x3:b2,a1,c1,a3,a2,c2,b1,b3,c3", "drawn\n\nNeither side made a mistake.\n"),
        ("3x3:a1,b2", "What O did well:\n  found the only defence: b2 (move 2)\n"),
        ("3x3:a1,b2,b1,c3,c1", "Move 4: O's c3 missed a block. This decided the game.\n"),
        ("3x3:a1,b2,b1,c1,a2,c3", "Move 6: O's c3 missed a win in 1 move, and loses."),
        ("4x4x3:b2,a1,c2,a2,d2", "O was lost from the start"),
        ("3x3:b2,b1,a1,c3,a3,c1,c2,b3", "Move 7: X's c2 missed a win in 1 move.\n  Better: a2."),
        (SLOW_WIN, "Move 5: X's b1 still wins, but there was a win in 1 move.\n  Better line: X1 a2\n"),
        ("--time 0 15x15e:h8,h9", "X to move\n\nNo mistake was found.\n"),
    ] {
        assert_in_order(&output(&format!("review {position}"), ""), &[words]);
    }
}

#[test]
fn words_unproven_advice_as_such() {
    let out = output("review --time 0 15x15:h8,h9,i8,g8,i9,j10,i7,i10,i6,k10,i5", "");
    assert_in_order(&out, &["O's k10 missed a block.", "Better, as far as the search saw: i5."]);
}

#[test]
fn gives_scripts_a_line_for_each_game_with_cells_by_name() {
    let out = output("review --json", format!("{THREE_MISTAKES}\n# Another\n{SLOW_WIN}\n"));
    let reviews: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let [first, second] = &reviews[..] else { panic!("{out}") };
    assert_eq!((&first["position"], &first["deciding"]), (&json!(THREE_MISTAKES), &json!(3)));
    assert_eq!(first["values"], json!(["draw", "draw", "win", "draw", "win", "lose", "win", "lose"]));
    assert_eq!(
        first["mistakes"][2],
        json!({
            "index": 3, "played": "a2", "before": "draw", "after": "lose",
            "kind": "allowedFork", "plies": 3, "exact": true, "refutation": ["c3", "a1", "a3"],
            "better": "a1", "reason": "holdsDraw", "betterLine": ["a1", "c1", "a3", "a2", "c2", "c3"],
        })
    );
    assert_eq!(
        first["remarks"],
        json!([{"index": 4, "played": "c3", "kind": "foundWin", "betterLine": null}])
    );
    let slow_win = json!({"index": 4, "played": "b1", "kind": "slowWin", "betterLine": ["a2"]});
    assert!(second["remarks"].as_array().unwrap().contains(&slow_win), "{second}");
}

#[test]
fn refuses_what_analyse_refuses_in_the_same_words() {
    for (arguments, input) in [("", "3x3:b2,b2\n\n27x3\n"), ("--json", "3x3:d4\n"), ("3x3:a1,a1 what", "")] {
        let [review, analyse] = ["review", "analyse"].map(|name| run(&format!("{name} {arguments}"), input));
        assert_eq!((review.status, review.out, review.errors), (1, analyse.out, analyse.errors));
    }
    assert_in_order(&run("review 3x3:d4 3x3:b2,b1", "").out, &["O's b1 allowed a win"]);
}

/// Ada wins, loses, loses on time in a won position, and is not in the last game.
const WEEK: &str = "(;SZ[3]PB[Ada Byron]PW[山口]RE[B+R];B[bb];W[ba])
    (;SZ[3]PB[Zoe\u{308}]PW[BYRON, ada]RE[B+R];B[bb];W[aa];B[cc];W[ba])
    (;SZ[3]PB[Ada Byron]PW[Ben Byron]RE[W+T];B[bb];W[ba])
    (;SZ[3]PB[Ben Byron]PW[山口];B[bb])";

#[test]
fn a_summary_has_the_totals_above_a_row_for_each_of_the_players_games() {
    let expected = "\
Ada Byron, 3 games: 1 won, 2 lost
As Black:           1 won, 1 lost
As White:           0 won, 1 lost
Wins decided:       by move 2
Losses decided:     by move 4 (known for 1 of 2)
Commonest mistake:  allowed a fork (1 of 1 mistake)

Game  Opponent   Colour  Result        Deciding move  Mistake
1     山口       Black   won           2. b3          opponent allowed a win
2     Zoe\u{308}        White   lost          4. b3          allowed a fork
3     Ben Byron  Black   lost on time  -              had a won position

Left out: 1 game that Ada Byron did not play.
";
    assert_eq!(output("review - --player ADA --summary", WEEK), expected);
}

#[test]
fn a_summary_with_no_name_is_of_the_one_player_in_every_game_or_else_of_nobody() {
    let (adas, _) = WEEK.rsplit_once('\n').unwrap();
    assert_eq!(output("review - --summary", adas), output("review - --summary --player ada", adas));
    assert_in_order(
        &output("review - --summary", WEEK),
        &[
            "4 games: 2 won by Black, 1 won by White, 1 unfinished\n",
            "Game  Black      White       Result  ",
            "White won on time  -              Black had a won position\n",
        ],
    );
    assert_in_order(&output("review - --summary --game 1", WEEK), &["1 game: ", "White allowed a win\n"]);
    let mixed = output(&format!("review --summary {THREE_MISTAKES} -"), WEEK);
    assert_in_order(&mixed, &["5 games: ", "  File\n", "4. a2 ", "  standard input\n"]);
}

#[test]
fn scripts_get_a_summary_as_one_line() {
    let summary: Value =
        serde_json::from_str(&output("review - --player ada --summary --json", WEEK)).unwrap();
    assert_eq!((&summary["player"], &summary["leftOut"]), (&json!("Ada Byron"), &json!(1)));
    assert_eq!(summary["totals"]["mistakes"], json!([{"kind": "allowedFork", "count": 1}]));
    assert_eq!(
        summary["games"][0],
        json!({
            "file": "standard input", "game": 1, "name": "Ada Byron", "opponent": "山口", "isBlack": true,
            "result": "win", "reason": "resignation", "lastValue": "win", "mistakes": [],
            "deciding": {
                "index": 1, "played": "b3", "isOwn": false, "kind": "allowedWin", "better": "a1",
                "certainty": "proven",
            },
        })
    );
}

#[test]
fn a_players_reviews_leave_out_other_games_and_the_opponents_lesser_moves() {
    let out = output("review - --player ada", WEEK);
    assert_in_order(&out, &["Ada Byron had X: won, with 0 mistakes found.", "Game 3", "Left out: 1 game"]);
    assert!(!out.contains("Game 4"), "{out}");

    let game = output("convert --to sgf", THREE_MISTAKES).replace("SZ", "PB[Ada]PW[Ben]SZ");
    let told = |name| {
        let out = output(&format!("review - --player {name}"), &game);
        ["Move 2:", "Move 3:", "Move 4:", "What X did well"].map(|words| out.contains(words))
    };
    assert_eq!([told("ada"), told("ben")], [[false, true, true, true], [true, false, true, false]]);

    let scripted = run("review - --player ada --json", WEEK);
    let side = |line| serde_json::from_str::<Value>(line).unwrap()["side"].clone();
    assert_eq!(Vec::from_iter(scripted.out.lines().map(side)), ["X", "O", "X"]);
    assert_eq!(scripted.errors, "notice: the output leaves out 1 game that Ada Byron did not play\n");
}

#[test]
fn a_name_that_does_not_pick_one_player_is_refused_with_the_candidates() {
    for (name, games, cause) in [
        ("byron", WEEK, r#""byron" fits more than one player: "Ada Byron", "Ben Byron""#),
        ("Ad", WEEK, r#"no player is called "Ad": the players are "Ada Byron", "#),
        ("Ada", "3x3:b2", "do not name their players"),
        ("Ada", "(;SZ[3]PB[Ada]PW[ada])", "has both sides"),
    ] {
        let run = run(&format!("review - --player {name}"), games);
        assert_eq!((run.status, run.out.as_str()), (1, ""));
        assert_in_order(&run.errors, &[cause]);
    }
}

#[test]
fn games_side_by_side_are_printed_in_order() {
    let games = format!("4x4x3:a1,b2,c3\n{}", format!("{THREE_MISTAKES}\n1x1\n").repeat(4));
    assert_eq!(
        output("review - --time 9000 --jobs 4", &games),
        output("review - --time 9000 --jobs 1", &games)
    );
}

/// On one line, and without the properties by which the coach knows its own additions.
fn without_marks(sgf: &str) -> String {
    let sgf = sgf.replace('\n', "");
    let mut parts = sgf.split("COACH");
    let start = parts.next().unwrap().to_owned();
    parts.fold(start, |sgf, part| sgf + part.split_once(']').unwrap().1)
}

#[test]
fn sgf_has_the_coachs_comments_signs_and_lines() {
    let sgf = output("review --to sgf", format!("{THREE_MISTAKES}\n{SLOW_WIN}\n"));
    assert_in_order(
        &without_marks(&sgf),
        &[
            ";W[bc]BM[1]C[Coach: b1 allowed a win in 3 moves. Better: a1. It holds the draw.]",
            ";W[ab]BM[2]C[Coach: a2 allowed a fork. This decided the game. Better: a1.",
            ";B[ca]TE[1]C[Coach: c3 found the win.]",
            "(;W[ac]C[Coach: Best play after a2 (move 4).];B[aa])",
            "(;W[ac]C[Coach: Better than b1 (move 2).];B[ca];",
            "DO[]C[Coach: b1 still wins, but there was a win in 1 move.]",
        ],
    );
    assert_eq!(run("convert", &sgf).out, format!("{THREE_MISTAKES}\n{SLOW_WIN}\n"));
    assert_eq!(output("review - --to sgf", &sgf), sgf);
    assert_in_order(&output("review --to sgf 4x4x3:b2,a1", ""), &["C[Coach: a1 came too late"]);
}

#[test]
fn sgf_keeps_all_that_the_record_had_and_its_main_line_does_not_grow() {
    let game = r"(;SZ[3]PB[Ada]XY[z];B[bb](;W[ba]IT[]C[Coach: mine \] too])(;W[cc]C[Safer];B[ca]))";
    let sgf = output("review - --to sgf", game);
    assert_in_order(
        &without_marks(&sgf),
        &[
            "PB[Ada]XY[z]",
            r";W[ba]IT[]C[Coach: mine \] tooCoach: b3 allowed",
            "Best play",
            "(;W[cc]C[Safer];B[ca])",
        ],
    );
    assert!(!sgf.contains("BM"), "{sgf}");
    assert_eq!(run("convert", &sgf).out, "3x3x3:b2,b3\n");
    assert_eq!(output("review - --to sgf", &sgf), sgf);
}

#[test]
fn a_second_review_replaces_the_coachs_additions_but_not_those_that_the_user_has_changed() {
    let earlier = "(;SZ[3];B[bb]BM[1]COACHS[BM1]COACHC[Coach: Old.]C[Mine\nCoach: Old.]
        (;W[aa]COACHL[a3]COACHC[Coach: Edited]C[Coach: Edited by me])
        (;W[ba]COACHL[b3 c3];B[ca])
        (;W[ab]COACHL[a2 c3];B[ca]C[Why?])
        (;W[cb]COACHL[c2 c3];B[cc]))";
    let sgf = without_marks(&output("review - --to sgf", earlier));
    assert_in_order(&sgf, &[";B[bb]C[Mine](;W[aa]", "C[Coach: Edited by me"]);
    assert!(sgf.ends_with("])(;W[ab];B[ca]C[Why?])(;W[cb];B[cc]))"), "{sgf}");
    assert!(!sgf.contains("W[ba]"), "{sgf}");
}

#[test]
fn sgf_keeps_a_game_that_cannot_be_judged_and_the_moves_before_a_set_up() {
    let run = run("review - --to sgf", "(;SZ[9]RU[Pente];B[ee]C[Mine])(;SZ[3];B[aa];AE[aa]AB[bb];W[ba])");
    assert_eq!(run.status, 1);
    assert_in_order(&without_marks(&run.out), &["RU[Pente];B[ee]C[Mine])", ";B[aa];AB[bb]", ";W[ba]BM[2]"]);
}
