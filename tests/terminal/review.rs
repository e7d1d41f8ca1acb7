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
