//! The opening book, as a player meets it. `make book` verifies far more of it.

mod trial;

use tic_tac_toe::{
    Analyser, AnalysisOptions, GameState, Level, Opponent, Progress, RemarkKind, ReviewOptions, Value,
};

use crate::support::{after, choice, game, nodes, positions, scaled};

#[test]
fn best_wins_from_the_empty_board_with_no_time_to_think() {
    // A prime step spreads them over the first replies.
    let trials: Vec<_> = (0..scaled(24)).map(|index| trial::play(index * 19)).collect();
    assert!(trials.iter().any(|trial| trial.game.ply() > 20));
    assert!(trials.iter().flat_map(|trial| &trial.nodes).all(|&nodes| nodes < 100_000));
}

#[test]
fn every_position_of_a_won_game_is_explained_with_a_line_that_wins() {
    let (mut analyser, options) = (Analyser::new(), AnalysisOptions::from(nodes(50_000)).with_explain(true));
    for position in [224, 230].map(trial::play).iter().flat_map(|trial| positions(&trial.game.rewound(8))) {
        let analysis = analyser.analyse(&position, options, Progress::ignore);
        assert_eq!(analysis.value, [Value::Win, Value::Lose][position.ply() % 2], "{}", position.position());
        let mut end = position.clone();
        analysis.variation.iter().for_each(|&cell| _ = end.play(cell).unwrap());
        assert!(
            end.state() == GameState::XWon && Some(analysis.variation.len()) <= analysis.plies,
            "{analysis:?}"
        );
    }
}

#[test]
fn it_is_only_for_games_of_freestyle_on_15x15_that_follow_it() {
    let value = |position| Analyser::new().analyse(&game(position), nodes(1), Progress::ignore).value;
    assert_eq!(["15x15x5", "15x15x5o:h8,h9", "15x15x5:h8"].map(value), [Value::Win, Value::Win, Value::Lose]);
    for position in [
        "15x15x5e",
        "15x15x5r",
        "15x15x5c",
        "15x16x5",
        "15x15x5:a1",
        "15x15x5:h8,h9,a1",
        "15x15x5:pass",
        "15x15x5//h9:",
    ] {
        assert_eq!(value(position), Value::Unknown, "{position}");
    }
}

#[test]
fn a_symmetrical_position_has_its_move_in_each_mirror() {
    let mut best = |seed| {
        let mut best = Opponent::new(Level::Best).with_seed(seed);
        best.set_limits(nodes(1));
        best.choose(&game("15x15x5:h8,h9")).unwrap()
    };
    let mut cells: Vec<usize> = (0..12).map(&mut best).collect();
    cells.sort_unstable();
    cells.dedup();
    assert_eq!(cells.len(), 2);
    assert_eq!((cells[0] / 15, cells[0] % 15 + cells[1] % 15), (cells[1] / 15, 14));
}

#[test]
fn once_the_win_is_thrown_away_best_soon_stops_looking_for_it() {
    // The book's moves take no nodes. O plays along the edge, so it soon ends, and X then wastes its moves.
    let mut spoiled = game("15x15x5");
    for reply in (0..).step_by(2) {
        let (by_book, 0) = trial::hurried_move(&spoiled, 0) else { break };
        spoiled = after(&after(&spoiled, by_book), reply);
    }
    for wasted in [210, 217, 224] {
        spoiled = after(&spoiled, wasted);
        spoiled = after(&spoiled, choice(Level::Hard, 0, &spoiled));
    }
    assert!((1..=10_000).contains(&trial::hurried_move(&spoiled, 0).1), "{}", spoiled.position());
}

#[test]
fn the_lower_levels_do_without_it() {
    let start = game("15x15x5:h8,h9");
    for level in [Level::Clever, Level::Grandmaster] {
        let mut is_proven = false;
        let cell = Opponent::new(level).with_seed(1).choose_reporting(&start, |progress| {
            is_proven |= progress.result.as_ref().is_some_and(|result| result.value != Value::Unknown);
            std::ops::ControlFlow::Continue(())
        });
        assert_eq!((cell, is_proven), (Ok(choice(level, 1, &start)), false));
    }
}

#[test]
fn a_slip_in_the_opening_is_a_gentle_remark_and_the_losing_move_still_decides() {
    // X leaves the book with a1, and much later fails to block a four.
    let played = game("15x15x5:h8,h9,a1,i9,o15,j9,g9,k9,a15,l9");
    let review =
        Analyser::new().review(&played, ReviewOptions::from(nodes(30_000)), |_| {}, Progress::ignore);
    assert_eq!(review.values[..3], [Value::Win, Value::Lose, Value::Win]);
    let slips: Vec<_> = review.remarks.iter().filter(|remark| remark.kind == RemarkKind::MissedWin).collect();
    assert_eq!(slips.iter().map(|slip| (slip.index, slip.praise)).collect::<Vec<_>>(), [(2, false)]);
    assert!(
        review.deciding > Some(2) && review.mistakes.iter().all(|mistake| mistake.index > 2),
        "{review:?}"
    );
}
