//! The computer in either role of Swap2, and the review of a match that opened with it.

use std::collections::HashSet;

use tic_tac_toe::{
    Action, Analyser, ChoiceVerdict, Error, Level, Mark, Match, Opening, Opponent, Progress, Review, Seat,
    Stage, match_mistake_puzzles, mistake_puzzles,
};

use crate::support::{game, nodes};

const BRIEF_NODES: u64 = 10_000;

fn turn(level: Level, seed: u32, contest: &Match) -> Vec<Action> {
    let mut opponent = Opponent::new(level).with_seed(seed);
    opponent.set_limits(nodes(BRIEF_NODES));
    opponent.take_turn(contest).unwrap()
}

fn after_turn(level: Level, seed: u32, contest: &Match) -> Match {
    let (mut next, seat) = (contest.clone(), contest.turn());
    turn(level, seed, contest).into_iter().for_each(|action| next.act(seat, action).unwrap());
    assert_ne!(next.turn(), seat, "{level} leaves its turn unfinished in {next}");
    next
}

fn contest(text: &str) -> Match {
    text.parse().unwrap()
}

fn review(text: &str) -> Review {
    Analyser::new().review_match(&contest(text), nodes(BRIEF_NODES), |_| {}, Progress::ignore)
}

#[test]
fn every_level_takes_either_role_under_every_rule() {
    let boards = [
        "15x15x5",
        "15x15x5e",
        "15x15x5r",
        "15x15x5ro",
        "15x15x5c",
        "20x20x5ec",
        "1x6x5",
        "5x5x5r",
        "2x26x5",
    ];
    for (index, &level) in Level::ALL.iter().enumerate() {
        // Each board comes up at a weak level and at a strong one.
        let board = boards[index % boards.len()];
        let mut contest = Match::new(game(board), Opening::Swap2).unwrap();
        while contest.stage() != Stage::Play {
            contest = after_turn(level, 1, &contest);
        }
        assert!(contest.mark_of(Seat::First).is_some(), "{contest}");
    }
}

#[test]
fn it_finishes_a_turn_that_was_begun() {
    for (text, stones) in [("15x15x5:h8&opening=swap2", 3), ("15x15x5:h8,h9,a1,b2&opening=two", 5)] {
        assert_eq!(after_turn(Level::Medium, 1, &contest(text)).game().ply(), stones);
    }
    let mut resigned = contest("15x15x5:h8&opening=swap2");
    resigned.act(Seat::Second, Action::Resign).unwrap();
    assert_eq!(Opponent::new(Level::Medium).take_turn(&resigned), Err(Error::GameOver));
}

#[test]
fn a_seed_repeats_an_opening_and_another_seed_changes_it() {
    let start = contest("15x15x5:&opening=swap2");
    for level in [Level::Beginner, Level::Medium, Level::Sharp] {
        let mut used = Opponent::new(level).with_seed(0);
        used.choose(&game("15x15x5:h8,i9")).unwrap();
        assert_eq!(used.take_turn(&start).unwrap(), turn(level, 0, &start), "{level}");
        assert_eq!((0..8).map(|seed| turn(level, seed, &start)).collect::<HashSet<_>>().len(), 8, "{level}");
    }
}

#[test]
fn it_takes_the_colour_that_is_plainly_better() {
    for level in [Level::Careful, Level::Medium, Level::Hard, Level::Best] {
        assert_eq!(
            turn(level, 1, &contest("15x15x5:h8,a1,i8&opening=swap2")),
            [Action::TakeBlack],
            "{level}"
        );
        for text in ["15x15x5r:a1,h8,o15&opening=swap2", "15x15x5:a1,h8,o15,i8,a15&opening=two"] {
            assert!(
                matches!(turn(level, 1, &contest(text))[..], [Action::TakeWhite, Action::Place(_)]),
                "{level}"
            );
        }
    }
}

#[test]
fn on_an_even_opening_it_sometimes_places_two_more() {
    let start = contest("15x15x5:&opening=swap2");
    let replies = (0..16).map(|seed| turn(Level::Hard, seed, &after_turn(Level::Hard, seed, &start))[0]);
    assert_eq!(
        replies.collect::<HashSet<_>>(),
        [Action::TakeBlack, Action::TakeWhite, Action::PlaceTwo].into()
    );
}

#[test]
fn a_review_says_whether_the_choice_was_right_and_whether_that_is_proven() {
    for (text, chooser, verdict, proven) in [
        ("15x15x5:a1,h8,o15&opening=3w", Seat::Second, ChoiceVerdict::Right, false),
        ("15x15x5:a1,h8,o15,i8&opening=3b", Seat::Second, ChoiceVerdict::Wrong, false),
        ("15x15x5:h8,a1,i8,o1,j8&opening=5b", Seat::First, ChoiceVerdict::Right, true),
        ("15x15x5:h8,a1,i8,o1,j8,g8&opening=5w", Seat::First, ChoiceVerdict::Wrong, true),
        ("5x5x5:a1,b1,c3&opening=3b", Seat::Second, ChoiceVerdict::Even, true),
    ] {
        let choice = review(text).choice.unwrap();
        assert_eq!((choice.chooser, choice.verdict, choice.proven), (chooser, verdict, proven), "{text}");
        assert_eq!(choice.estimate.is_some(), !proven, "{text}");
    }
    assert_eq!(review("15x15x5:h8,a1,i8&opening=swap2").choice, None);
}

#[test]
fn the_openings_stones_are_nobodys_mistakes() {
    // White's two stones give the game away, and Black wins it.
    let moves = "15x15x5:h8,a1,i8,o1,j8,a15,k8,l8,g8";
    let (plain, opened) = (review(moves), review(&format!("{moves}&opening=5b")));
    assert!(plain.turning_point.is_some_and(|index| index < 5));
    assert!(opened.mistakes.iter().all(|mistake| mistake.index >= 5));
    assert!(opened.remarks.iter().all(|remark| remark.index >= 5));
    assert_eq!((opened.deciding, opened.turning_point), (None, Some(5)));

    // Here the fourth stone leaves a position that could have been held.
    let (moves, mut found) = ("15x15x5:h8,h9,i8,o1,i7", [Vec::new(), Vec::new()]);
    mistake_puzzles(&game(moves), Mark::O, |puzzle| found[0].push(puzzle), Progress::ignore);
    let opened = contest(&format!("{moves}&opening=5b"));
    match_mistake_puzzles(&opened, Mark::O, |puzzle| found[1].push(puzzle), Progress::ignore);
    assert_eq!(found.map(|puzzles| puzzles.is_empty()), [false, true]);
}
