//! Set-ups, passes and the unknown rule: their text, and the engine's answers in them.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tic_tac_toe::{
    Analyser, AnalysisOptions, Error, Game, GameState, Level, Mark, MistakeKind, Move, Opponent, Progress,
    Rules, Setup, Threats, Value, mistake_puzzles, threats,
};

use crate::naive::{Naive, value};
use crate::support::{AMPLE_NODES, after, choice, game, is_over, nodes, random_setup};

#[test]
fn any_setup_with_any_moves_reads_back_from_its_text() {
    for seed in 0..300 {
        let (mut played, mut random) =
            (random_setup("4x5x3e", 9, seed), Xoshiro256PlusPlus::seed_from_u64(seed));
        let start = played.clone();
        for cell in start.legal_moves() {
            let next = if random.random_bool(0.3) { Move::Pass } else { cell.into() };
            if played.make(next).is_err() {
                assert!(is_over(&played));
            }
        }
        assert_eq!(game(&played.position()), played);
        assert_eq!((played.rewound(0), played.setup()), (start.clone(), start.to_setup()));
    }
}

#[test]
fn a_pass_is_a_move_that_marks_nothing() {
    let mut played = game("3x3x3/a1/:b2,pass");
    assert_eq!((played.history(), played.moves()), (&[Move::Place(4), Move::Pass][..], &[4][..]));
    assert_eq!((played.turn(), played.turns_left(), played.marks()), (Mark::X, 7, 2));
    assert_eq!(played.play(8), Ok(GameState::XWon));
    assert_eq!((played.pass(), played.legal_moves().count()), (Err(Error::GameOver), 0));
    (0..3).for_each(|_| played.undo().unwrap());
    assert_eq!((played.undo(), played.position().as_str()), (Err(Error::NothingToUndo), "3x3x3/a1/:"));
}

#[test]
fn the_longest_game_still_has_a_position_that_reads_back() {
    let mut played = game("26x26x5u");
    (0..1_000).for_each(|_| assert!(played.pass().is_ok()));
    assert_eq!(played.pass(), Err(Error::TooManyPasses));
    (0..26 * 26).for_each(|cell| assert!(played.play(cell).is_ok()));
    assert_eq!(game(&played.position()), played);
}

#[test]
fn a_setup_that_is_already_decided_is_finished() {
    for turn in ["", "o"] {
        let won = game(&format!("4x4x3{turn}/d4/a2,b2,c2,d2,a1,a3"));
        assert_eq!(
            (won.state(), won.turn(), won.winning_line()),
            (GameState::OWon, Mark::X, vec![4, 5, 6, 7])
        );
    }
    assert_eq!(game("4x4x3e/a2,b2,c2,d2").state(), GameState::InProgress);
    assert_eq!(game("1x3x3/a1,b1/c1").state(), GameState::Draw);

    let mut both = Setup::new(Rules::default(), Mark::X);
    (0..6).for_each(|cell| both.set(cell, Some(if cell < 3 { Mark::X } else { Mark::O })).unwrap());
    assert_eq!(both.set(9, None), Err(Error::OffBoard));
    assert_eq!(Game::from_setup(both), Err(Error::BothWon));
}

#[test]
fn values_distances_and_hints_in_setups_agree_with_plain_minimax() {
    for board in ["3x3x3", "3x4x3", "4x4x3e", "4x4x4", "2x6x3e", "5x5x4"] {
        // One analyser for all, so that a table that mixed up the sides would show.
        let (mut naive, mut analyser) = (Naive::default(), Analyser::new());
        for start in (0..60).map(|seed| random_setup(board, 8, seed)).filter(|start| !is_over(start)) {
            let options = AnalysisOptions::from(nodes(AMPLE_NODES)).with_explain(true);
            let (found, score) = (analyser.analyse(&start, options, Progress::ignore), naive.score(&start));
            let plies = (score != 0).then(|| naive.plies(&start));
            assert_eq!((found.value, found.plies), (value(score), plies), "{}", start.position());
            let hint = analyser.hint(&start, nodes(AMPLE_NODES), Progress::ignore).unwrap();
            assert_eq!(value(naive.score_of(&start, hint.cell)), value(score), "{}", start.position());
        }
    }
}

#[test]
fn the_playing_search_knows_whose_marks_an_uneven_setup_has() {
    let mut analyser = Analyser::new();
    for (position, expected) in [
        ("15x15x5/g8,h8,i8/", Value::Win),
        ("15x15x5o//g8,h8,i8", Value::Win),
        ("15x15x5o/f8,g8,h8,i8/", Value::Lose),
        ("15x15x5/a1/f8,g8,h8,i8,o15,o1", Value::Lose),
        ("15x15x5:g8,pass,h8,pass,i8,pass", Value::Win),
        ("15x15x5o:g8,pass,h8,pass,i8,pass,f8", Value::Lose),
    ] {
        assert_eq!(
            analyser.analyse(&game(position), nodes(50_000), Progress::ignore).value,
            expected,
            "{position}"
        );
    }
}

#[test]
fn every_level_plays_legally_and_near_the_marks_of_a_setup() {
    let start = game("15x15x5o/b2,c3,c2/b3");
    for &level in Level::ALL.iter().filter(|&&level| level != Level::Best) {
        let cell = choice(level, 1, &start);
        assert!(start.is_legal(cell) && cell / 15 < 7 && cell % 15 < 7, "{level} plays {cell}");
    }
    // The first side has no marks at all.
    let lopsided = game("9x9x6//e5,e6,a1");
    assert!(!is_over(&after(&lopsided, choice(Level::Hard, 1, &lopsided))));
}

#[test]
fn a_review_judges_a_pass_like_any_other_move() {
    let played = game("3x3x3/a1/b2:b1,pass,c1");
    let review = Analyser::new().review(&played, nodes(AMPLE_NODES), |_| {}, Progress::ignore);
    assert_eq!(review.values, [Value::Draw, Value::Draw, Value::Win, Value::Lose]);
    let [mistake] = &review.mistakes[..] else { panic!("{review:?}") };
    assert_eq!((mistake.index, mistake.kind, mistake.better), (1, MistakeKind::MissedBlock, 2));
    assert_eq!((review.turning_point, review.lost_since()), (Some(1), Some(2)));
}

#[test]
fn reviews_of_games_with_setups_and_passes_agree_with_plain_minimax() {
    let mut naive = Naive::default();
    for (seed, board) in (0..120).zip(["3x4x3", "3x4x3e"].into_iter().cycle()) {
        let (mut played, mut random) =
            (random_setup(board, 8, seed), Xoshiro256PlusPlus::seed_from_u64(seed));
        while !is_over(&played) {
            let legal: Vec<_> = played.legal_moves().collect();
            let cell = legal[random.random_range(0..legal.len())];
            played.make(if random.random_bool(0.3) { Move::Pass } else { cell.into() }).unwrap();
        }
        let review = Analyser::new().review(&played, nodes(AMPLE_NODES), |_| {}, Progress::ignore);
        let signs: Vec<_> =
            (0..=played.ply()).map(|ply| naive.score(&played.rewound(ply)).signum()).collect();
        let mistakes: Vec<_> = (0..played.ply()).filter(|&ply| -signs[ply + 1] < signs[ply]).collect();
        assert_eq!(review.values, signs.into_iter().map(value).collect::<Vec<_>>(), "{}", played.position());
        assert_eq!(
            review.mistakes.iter().map(|it| it.index).collect::<Vec<_>>(),
            mistakes,
            "{}",
            played.position()
        );
    }
}

#[test]
fn nothing_is_judged_under_an_unknown_rule() {
    // X has a line, which may not count, and the next move fills the board.
    let played = game("3x3x3u:a1,a2,b1,b2,c1,c3,b3,a3");
    let (mut analyser, limits) = (Analyser::new(), nodes(AMPLE_NODES));
    assert_eq!((after(&played, 5).state(), played.winning_line()), (GameState::InProgress, vec![]));

    let options = AnalysisOptions::from(limits).with_cells(true).with_explain(true);
    let found = analyser.analyse(&played, options, Progress::ignore);
    assert_eq!((found.value, found.best, found.plies, found.estimate), (Value::Unknown, None, None, None));
    assert_eq!(analyser.best_moves(&played, 3, limits, Progress::ignore).verdict.value, Value::Unknown);
    let review = analyser.review(&played, limits, |_| {}, Progress::ignore);
    assert!(review.explanations.iter().all(Option::is_none) && review.remarks.is_empty());
    analyser.value_cells(&played, limits, |cell, _| panic!("{cell} was valued"), Progress::ignore);
    mistake_puzzles(&played, Mark::O, |puzzle| panic!("{puzzle:?}"), Progress::ignore);
    assert_eq!(threats(&played), Threats::default());
    assert_eq!(analyser.hint(&played, limits, Progress::ignore), Err(Error::UnknownRule));
    assert_eq!(Opponent::new(Level::Classic).choose(&played), Err(Error::UnknownRule));
    assert!("3x3x3u".parse::<Rules>().is_err());
}
