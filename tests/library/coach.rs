use std::time::Duration;

use tic_tac_toe::{
    Analyser, Analysis, Error, Hint, Level, MAX_TIME, Progress, Reason, Value, analyse, hint, review,
};

use crate::naive::{Naive, value};
use crate::support::{AMPLE_NODES, after, finishes, game, nodes, positions, random_game, uneven_game};

#[test]
fn a_hint_gives_the_plainest_true_reason() {
    finishes(|| {
        for (position, cells, reason) in [
            ("3x3:a1,a2,b1,b2", "c1", Reason::Wins),
            ("3x3:a1,b2,b1", "c1", Reason::Blocks),
            ("3x3:b2,b1,a1,c3", "a2 a3", Reason::Forks),
            ("3x3:b2,b1", "a1 c1 a2 c2 a3 c3", Reason::ForcesWin),
            ("3x3:b1,b2,a2", "a1 c1 a3", Reason::StopsFork),
            ("3x3:a1", "b2", Reason::HoldsDraw),
            ("15x15:h8,a1,i8,o1,j8,a15", "g8 k8", Reason::Forks),
        ] {
            let (game, hint) = (game(position), hint(&game(position), MAX_TIME).unwrap());
            assert!(cells.contains(&game.rules().name(hint.cell)), "{position}: {hint:?}");
            assert_eq!(hint.reason, reason, "{position}");
        }
    });
}

#[test]
fn a_hint_claims_no_proof_that_it_lacks() {
    finishes(|| {
        assert_eq!(hint(&game("15x15:g8"), Duration::ZERO).unwrap().reason, Reason::BestGuess);
        assert_eq!(hint(&game("3x3:b2,b1,a1,c3,a3,c1,a2"), MAX_TIME), Err(Error::GameOver));
    });
}

#[test]
fn a_hint_keeps_the_value_and_wins_soonest_or_loses_latest() {
    for (board, cells) in [("3x3x3", 9), ("3x4x3", 12), ("3x4x3e", 12), ("1x11x3e", 11), ("2x6x3e", 12)] {
        let mut naive = Naive::default();
        for game in (0..120).map(|seed| random_game(board, 2 + seed % (cells - 2), seed as u64)) {
            let hint = Analyser::new().hint(&game, nodes(AMPLE_NODES), Progress::ignore).unwrap();
            let (score, context) = (naive.score(&game), format!("{} {hint:?}", game.position()));
            assert_eq!((hint.value, naive.score_of(&game, hint.cell)), (value(score), score), "{context}");
            assert_eq!((hint.plies, hint.exact), ((score != 0).then(|| naive.plies(&game)), score != 0));
            assert_eq!(hint.reason == Reason::DelaysLoss, score < 0, "{context}");
        }
    }
}

#[test]
fn a_hint_in_a_lost_position_says_so_and_still_blocks() {
    for (position, cells, plies) in [
        // The block is forced, and a fork follows.
        ("3x3:b2,b1,a1", "c3", 4),
        // Every move loses at once.
        ("3x3:b2,b1,a1,c3,a3", "a2 c1", 2),
        ("15x15:h8,a1,i8,o1,j8,a15,k8", "g8 l8", 2),
        // Two open threes: every move loses as soon.
        ("15x15:h8,a1,i8,o1,j9,a15,j10,o15,j8", "g8 k8 j7 j11", 4),
    ] {
        let game = game(position);
        let hint = Analyser::new().hint(&game, nodes(100_000), Progress::ignore).unwrap();
        let Hint { cell, reason, value, .. } = hint;
        assert!(cells.split(' ').any(|name| name == game.rules().name(cell)), "{position}: {hint:?}");
        assert_eq!((reason, value, hint.plies), (Reason::DelaysLoss, Value::Lose, Some(plies)), "{position}");
    }
}

#[test]
fn a_hint_avoids_a_defence_that_its_check_refutes() {
    for game in (0..60).map(|seed| uneven_game("15x15x5", [Level::Medium, Level::Hard], seed)) {
        // The loser's last few turns.
        for position in positions(&game).iter().rev().step_by(2).skip(1).take(8) {
            // A hint makes the same guess with the first half of its nodes.
            let Analysis { value: Value::Unknown, best: Some(guess), .. } =
                analyse(position, nodes(5_000).into())
            else {
                continue;
            };
            if analyse(&after(position, guess), nodes(2_000).into()).value == Value::Win {
                let hint = Analyser::new().hint(position, nodes(10_000), Progress::ignore).unwrap();
                assert!(hint.cell != guess || hint.value == Value::Lose, "{}", position.position());
                return;
            }
        }
    }
    panic!("no guess was refuted, so nothing was checked");
}

#[test]
fn a_review_finds_each_gift_and_the_one_that_decided() {
    finishes(|| {
        // O's edge loses, X's b3 gives the win back, and O's a2 loses again.
        let mut steps = 0;
        let review = review(&game("3x3:b2,b1,b3,a2,c3,a3,a1"), MAX_TIME, |_| steps += 1);
        let mistakes: Vec<_> =
            review.mistakes.iter().map(|mistake| (mistake.index, mistake.before, mistake.after)).collect();
        assert_eq!(
            mistakes,
            [(1, Value::Draw, Value::Lose), (2, Value::Win, Value::Draw), (3, Value::Draw, Value::Lose)]
        );
        assert_eq!((review.deciding, review.values.len(), steps), (Some(3), 8, 7));
    });
}

#[test]
fn a_faultless_draw_has_no_deciding_move() {
    finishes(|| {
        let review = review(&game("3x3:b2,a1,c1,a3,a2,c2,b1,b3,c3"), MAX_TIME, |_| {});
        assert_eq!((review.deciding, review.values), (None, vec![Value::Draw; 10]));
    });
}
