//! What a review does beyond one look back through the game: its further checks, and its parts.

use std::ops::ControlFlow;

use tic_tac_toe::{Analyser, Game, Lean, Level, Progress, Review, ReviewOptions, Value, analyse};

use crate::reviews::assert_consistent;
use crate::support::{nodes, positions, uneven_game};

const NODES: u64 = 1_500;
const PATIENCE: u32 = 100;

fn games() -> impl Iterator<Item = Game> {
    (0..10).map(|seed| uneven_game("15x15x5", [Level::Tough, Level::Hard], seed))
}

fn options() -> ReviewOptions {
    nodes(NODES).into()
}

fn review(game: &Game, options: ReviewOptions) -> Review {
    Analyser::new().review(game, options, |so_far| assert_consistent(game, so_far), Progress::ignore)
}

#[test]
fn patience_looks_further_back_within_its_nodes_and_says_that_it_is_checking() {
    let mut further_back = 0;
    for game in games() {
        let (mut first_look, mut spent) = (None, 0);
        let note = |so_far: &Review| {
            assert_consistent(&game, so_far);
            assert!(!so_far.is_checking || so_far.explanations.iter().all(Option::is_some));
            if !so_far.is_checking {
                first_look = so_far.lost_since();
            }
        };
        let review = Analyser::new().review(&game, options().with_patience(PATIENCE), note, |report| {
            spent = report.nodes;
            ControlFlow::Continue(())
        });
        assert_consistent(&game, &review);
        assert!(!review.is_checking && review.lost_since() <= first_look, "{}", game.position());
        assert!(spent < NODES * (3 * game.moves().len() as u64 + u64::from(PATIENCE)), "{spent}");
        further_back += usize::from(review.lost_since() < first_look);
    }
    assert!(further_back > 0);
}

#[test]
fn a_review_that_is_stopped_while_it_checks_is_whole() {
    for (game, patience) in games().zip([3, 30, 100, 300, 1_000, 3_000]) {
        let (is_checking, mut reports) = (std::cell::Cell::new(false), 0);
        let stop_soon = |_: &Progress| {
            reports += usize::from(is_checking.get());
            if reports > patience / 30 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let options = options().with_patience(patience as u32);
        let review =
            Analyser::new().review(&game, options, |so_far| is_checking.set(so_far.is_checking), stop_soon);
        assert!(!review.is_checking && review.explanations.iter().all(Option::is_some));
        assert_consistent(&game, &review);
    }
}

#[test]
fn an_unproven_move_is_praised_only_if_it_looks_sound_and_survives_a_search() {
    let mut praised = 0;
    for game in games() {
        let (review, positions) = (review(&game, options()), positions(&game));
        for after in review.remarks.iter().filter(|remark| remark.praise).map(|remark| remark.index + 1) {
            let Some(estimate) = review.explanations[after].as_ref().unwrap().estimate else { continue };
            assert_ne!(estimate.reversed().lean(), Lean::MuchWorse);
            assert_ne!(
                analyse(&positions[after], nodes(NODES).into()).value,
                Value::Win,
                "{}",
                positions[after]
            );
            praised += 1;
        }
    }
    assert!(praised >= 5, "{praised}");
}

#[test]
fn the_parts_of_a_review_join_into_a_whole_one() {
    for (game, parts) in games().zip([2, 3, 4, 5, 100, 2]) {
        let part =
            |part| Analyser::new().review(&game, options().with_part(part, parts), |_| {}, Progress::ignore);
        let reviews: Vec<_> = (0..parts).map(part).collect();
        let whole = reviews[1..].iter().fold(reviews[0].clone(), Review::with_earlier);
        let values: Vec<_> = whole.explanations.iter().map(|line| line.as_ref().unwrap().value).collect();
        assert_eq!(values, whole.values);
        assert!(whole.mistakes.is_sorted_by(|one, next| one.index < next.index));
        assert!(whole.remarks.is_sorted_by(|one, next| one.index < next.index));
        assert!(whole.mistakes.iter().all(|mistake| mistake.before == values[mistake.index]));
        assert!(whole.deciding == reviews[0].deciding || whole.lost_since() < reviews[0].lost_since());
        assert!(reviews[parts - 1].explanations.last().unwrap().is_none());
    }
}

#[test]
fn a_join_keeps_the_proofs_of_whichever_review_saw_further() {
    let mut differences = 0;
    for game in games() {
        let [brief, long] =
            [nodes(NODES / 10).into(), options().with_patience(20)].map(|options| review(&game, options));
        for joined in [brief.clone().with_earlier(&long), long.clone().with_earlier(&brief)] {
            assert_eq!(joined.lost_since(), long.lost_since().min(brief.lost_since()), "{}", game.position());
        }
        differences += usize::from(long.lost_since() != brief.lost_since());
    }
    assert!(differences > 0);
}
