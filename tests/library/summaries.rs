//! Players' names, and what their reviewed games add up to.

use tic_tac_toe::{
    Analyser, Certainty, GameSummary, Goal, Mark, Match, MistakeTheme, PlayerResult, Progress, Record,
    Review, SummaryTotals, Value, WinReason, find_player, players, review_puzzles, side_of, solution,
};

use crate::support::nodes;

/// O's b1 loses.
const X_WINS: &str = "3x3x3:b2,b1,a1,c3,a3,c1,a2";
/// O's b1 loses, X's b3 gives the win back, and O's a2 allows a fork.
const THREE_MISTAKES: &str = "3x3x3:b2,b1,b3,a2,c3,a3,a1";
const DRAWN: &str = "3x3x3:b2,a1,c1,a3,a2,c2,b1,b3,c3";

/// `result` is the one that the record states, as SGF has it, or empty for none.
fn reviewed(position: &str, result: &str) -> (Record, Review) {
    let contest: Match = position.parse().unwrap();
    let mut record = Record::from(&contest);
    record.set_info("RE", result);
    (record, Analyser::new().review_match(&contest, nodes(3_000), |_| {}, Progress::ignore))
}

fn summary(position: &str, result: &str, player: Mark) -> GameSummary {
    let (record, review) = reviewed(position, result);
    GameSummary::new(&record, player, &review)
}

fn found(typed: &str, names: &[&str]) -> Result<String, String> {
    let players = players(names.iter().map(|&name| [name, ""]));
    find_player(typed, &players).map(|player| player.name.clone()).map_err(|error| error.to_string())
}

#[test]
fn players_are_listed_once_each_with_the_most_frequent_first() {
    let games =
        [["Cy", "Aino Mäki"], ["MA\u{308}KI,  aino", "Ben"], ["?", " ben"], ["", "aino mäki"], ["Di", "DI"]];
    let listed: Vec<_> = players(games).into_iter().map(|player| (player.name, player.games)).collect();
    assert_eq!(
        listed,
        [("Aino Mäki", 3), ("Ben", 2), ("Cy", 1), ("Di", 1)].map(|(name, n)| (name.into(), n))
    );
}

#[test]
fn a_name_is_found_as_people_type_it() {
    let names =
        ["Aino Mäki", "Łukasz Żak", "Ann", "Ann Lee", "Пётр Ильин", "ben_77", "山口", "Jörg Weiß", "♞"];
    for (typed, name) in [
        (" aino\u{a0} MÄKI ", "Aino Mäki"),
        ("Mäki, Aino", "Aino Mäki"),
        ("maki aino", "Aino Mäki"),
        ("maki", "Aino Mäki"),
        ("lukasz zak", "Łukasz Żak"),
        ("ann", "Ann"),
        ("lee", "Ann Lee"),
        ("ПЕТР", "Пётр Ильин"),
        ("Ben 77", "ben_77"),
        ("山口", "山口"),
        ("weiss", "Jörg Weiß"),
        ("♞", "♞"),
    ] {
        assert_eq!(found(typed, &names).as_deref(), Ok(name), "{typed}");
    }
}

#[test]
fn an_accent_tells_two_players_apart() {
    let names = ["Mäki", "Måki"];
    assert_eq!(names.map(|name| found(name, &names).unwrap()), names);
    assert_eq!(found("maki", &names).unwrap_err(), r#""maki" fits more than one player: "Mäki", "Måki""#);
    assert_eq!(side_of("Måki", "Mäki", "MÅKI"), Some(Mark::O));
}

#[test]
fn a_name_that_fits_nobody_is_refused_with_the_players() {
    for typed in ["Ann", "...", ""] {
        let expected = format!(r#"no player is called "{typed}": the players are "Anna", "Ben""#);
        assert_eq!(found(typed, &["Anna", "Ben"]), Err(expected));
    }
    assert_eq!(found("Ann", &["?", " "]).unwrap_err(), "the games do not name their players");
    let many: Vec<_> = (1..=12).map(|number| format!("\x1b{number}")).collect();
    let message = found("Ann", &Vec::from_iter(many.iter().map(String::as_str))).unwrap_err();
    assert!(message.ends_with("10\" and 2 more") && !message.contains('\x1b'), "{message}");
}

#[test]
fn a_side_needs_the_whole_name_on_one_side_only() {
    assert_eq!(side_of("Ann", "ANN", "Ann Lee"), Some(Mark::X));
    assert_eq!(
        [side_of("Ann", "Ann Lee", "Ben"), side_of("Ann", "Ann", "ann"), side_of("", "", "Ben")],
        [None; 3]
    );
}

#[test]
fn a_game_is_told_from_either_side() {
    let [winner, loser] = [Mark::X, Mark::O].map(|player| summary(THREE_MISTAKES, "", player));
    assert_eq!((winner.is_black, winner.result, winner.last_value), (true, PlayerResult::Win, Value::Win));
    assert_eq!((loser.is_black, loser.result, loser.last_value), (false, PlayerResult::Loss, Value::Lose));

    let deciding = loser.deciding.unwrap();
    assert_eq!((deciding.index, deciding.played, deciding.better), (3, Some(3), Some(0)));
    assert_eq!((deciding.kind, deciding.certainty), (Some(MistakeTheme::AllowedFork), Certainty::Proven));
    assert_eq!((deciding.is_own, winner.deciding.unwrap().is_own), (true, false));

    let kinds = |summary: &GameSummary| Vec::from_iter(summary.mistakes.iter().map(|it| (it.kind, it.count)));
    assert_eq!(kinds(&winner), [(MistakeTheme::MissedWin, 1)]);
    assert_eq!(kinds(&loser), [(MistakeTheme::AllowedFork, 1), (MistakeTheme::AllowedWin, 1)]);
    assert!(summary("3x3x3o:b2", "", Mark::O).is_black);
}

#[test]
fn the_stated_result_counts_and_no_move_is_blamed_for_one_that_it_did_not_cause() {
    for (stated, result, reason, is_decided) in [
        ("B+R", PlayerResult::Win, Some(WinReason::Resignation), true),
        ("W+T", PlayerResult::Loss, Some(WinReason::Time), false),
        ("0", PlayerResult::Draw, None, false),
        ("Void", PlayerResult::Unfinished, None, true),
        ("", PlayerResult::Unfinished, None, true),
    ] {
        let game = summary("3x3x3:b2,b1", stated, Mark::X);
        assert_eq!(
            (game.result, game.reason, game.deciding.is_some()),
            (result, reason, is_decided),
            "{stated}"
        );
        assert_eq!(game.last_value, Value::Win);
    }
}

#[test]
fn only_a_proven_turn_is_called_proven() {
    let from_start = summary("4x4x3:b2,a1,c2,a2,d2", "", Mark::O).deciding.unwrap();
    assert_eq!(
        (from_start.index, from_start.kind, from_start.certainty),
        (1, None, Certainty::LostFromStart)
    );

    let (record, mut review) = reviewed(X_WINS, "");
    let deciding = |review: &Review| GameSummary::new(&record, Mark::O, review).deciding.unwrap();
    (review.values[1], review.mistakes[0].before) = (Value::Unknown, Value::Unknown);
    assert_eq!(deciding(&review).certainty, Certainty::Probable);
    (review.mistakes, review.deciding) = (Vec::new(), None);
    let turn = deciding(&review);
    assert_eq!((turn.index, turn.kind, turn.better, turn.certainty), (1, None, None, Certainty::AtTheLatest));
}

#[test]
fn no_stone_of_swap2_decides_a_game() {
    let game = summary("15x15x5:h8,a1,i8,a15,j8,o1,k8,o15,l8&opening=3w", "", Mark::O);
    assert_eq!((game.is_black, game.result), (false, PlayerResult::Loss));
    assert_eq!(game.deciding.unwrap().index, 3);
}

#[test]
fn totals_count_results_by_colour_deciding_moves_and_the_players_own_mistakes() {
    let totals = SummaryTotals::new(&[
        summary(X_WINS, "", Mark::O),
        summary(THREE_MISTAKES, "", Mark::O),
        summary("3x3x3:a1,b2,b1,c1,a2,c3", "B+R", Mark::O),
        summary("3x3x3:b2,b1", "", Mark::O),
        summary("3x3x3:b2,a1", "W+T", Mark::X),
        summary(X_WINS, "", Mark::X),
        summary(DRAWN, "", Mark::X),
    ]);
    let counts = [totals.all, totals.as_black, totals.as_white]
        .map(|counts| [counts.games, counts.wins, counts.losses, counts.draws, counts.unfinished]);
    assert_eq!(counts, [[7, 1, 4, 1, 1], [3, 1, 1, 1, 0], [4, 0, 3, 0, 1]]);
    let decided = [totals.wins_decided, totals.losses_decided]
        .map(|by| by.map(|by| [by.games, by.earliest, by.median, by.latest]));
    assert_eq!(decided, [Some([1, 2, 2, 2]), Some([3, 2, 4, 6])]);
    assert_eq!((totals.mistakes[0].kind, totals.mistakes[0].count), (MistakeTheme::AllowedWin, 3));

    let none = SummaryTotals::new(&[]);
    assert_eq!((none.all.games, none.losses_decided, none.mistakes.len()), (0, None, 0));
}

#[test]
fn a_move_that_allows_a_long_win_is_told_by_what_it_did() {
    let mut mistake = reviewed(X_WINS, "").1.mistakes.remove(0);
    for (moves, theme) in [
        ("h8,a1,i8,o1,j8,g8", MistakeTheme::LosingBlock),
        ("h8,c2,i9,d2,h10,e2", MistakeTheme::LosingAttack),
        ("h8,a1,i9,o1,h10,a15", MistakeTheme::AllowedWin),
    ] {
        mistake.index = 5;
        let game = format!("15x15x5:{moves},o15").parse().unwrap();
        assert_eq!(MistakeTheme::of(&game, &mistake), theme, "{moves}");
    }
}

#[test]
fn a_position_that_looks_lost_makes_no_defence_but_its_attack_is_a_puzzle() {
    let game = "15x15x5e:h8,a1,i9,o1,h9,a15,h10,o15,h7,h6,h11".parse().unwrap();
    let review = Analyser::new().review(&game, nodes(3_000), |_| {}, Progress::ignore);
    let puzzles = review_puzzles(&game, Mark::O, &review);
    for puzzle in &puzzles {
        let ply = puzzle.game().unwrap().ply();
        let is_sound = match puzzle.goal {
            Goal::Defend => review.values[ply] != Value::Lose && !review.looks_lost(ply),
            _ => review.values[ply] == Value::Win && !solution(puzzle).unwrap().is_empty(),
        };
        assert!(is_sound, "{puzzle:?}");
    }
    assert_eq!(
        puzzles.last().map(|attack| (attack.goal, attack.game().unwrap().turn())),
        Some((Goal::Win, Mark::X))
    );
    assert_eq!(review_puzzles(&game, Mark::X, &review), []);
}
