//! Merging findings that are partial or at odds, as they are on large boards.

use tic_tac_toe::{Analyser, BestMoves, Explanation, Game, Knowledge, Progress, Review, Value};

use crate::naive::{Naive, value};
use crate::support::{AMPLE_NODES, after, game, is_over, nodes, random_game};

fn search(game: &Game, count: usize, limit: u64) -> BestMoves {
    Analyser::new().best_moves(game, count, nodes(limit), Progress::ignore)
}

fn review(game: &Game) -> Review {
    Analyser::new().review(game, nodes(AMPLE_NODES), |_| {}, Progress::ignore)
}

/// A line as a search that ran out of time might have left it.
fn as_guess(line: &mut Explanation, variation: &[usize]) {
    *line = search(&game("15x15x5:g8"), 1, 100).verdict;
    line.variation = variation.to_vec();
}

/// A search that proved nothing, and expects this line.
fn guessed(variation: &[usize]) -> BestMoves {
    let mut found = search(&game("1x1"), 1, 1);
    as_guess(&mut found.verdict, variation);
    found.moves = vec![found.verdict.clone()];
    found
}

fn verdict(knowledge: &Knowledge, game: &Game) -> (Value, Option<usize>, bool) {
    let Explanation { value, plies, exact, .. } = knowledge.at(game, 3).verdict.unwrap();
    (value, plies, exact)
}

#[test]
fn a_slow_win_that_is_exact_for_its_move_is_only_a_bound_for_the_position() {
    // X can win at once on c1. The search expected the fork on b2, which wins in exactly three plies.
    let (start, mut knowledge) = (game("3x3x3:a1,a3,b1,c2"), Knowledge::default());
    knowledge.add_best_moves(&start, guessed(&[4]));
    knowledge.add_best_moves(&after(&start, 4), search(&after(&start, 4), 1, AMPLE_NODES));
    assert_eq!(verdict(&knowledge, &after(&start, 4)), (Value::Lose, Some(2), true));
    assert_eq!(verdict(&knowledge, &start), (Value::Win, Some(3), false));

    knowledge.add_best_moves(&start, search(&start, 3, AMPLE_NODES));
    assert_eq!(verdict(&knowledge, &start), (Value::Win, Some(1), true));
}

#[test]
fn whatever_is_merged_from_partial_searches_is_true() {
    let (mut naive, mut proofs) = (Naive::default(), 0);
    for (seed, board) in (0..40).zip(["4x4x3", "3x4x3e"].into_iter().cycle()) {
        let (start, mut knowledge) = (random_game(board, 9, seed), Knowledge::default());
        let next: Vec<_> =
            start.legal_moves().map(|cell| after(&start, cell)).filter(|it| !is_over(it)).collect();
        let first_moves: Vec<_> = start.legal_moves().collect();
        knowledge.add_best_moves(&start, guessed(&first_moves[seed as usize % 3..][..1]));
        for position in next.iter().step_by(2) {
            knowledge.add_best_moves(position, search(position, 3, 30));
        }
        let later = next.iter().flat_map(|it| it.legal_moves().map(|cell| after(it, cell)));
        for position in later.chain(next.clone()).chain([start.clone()]) {
            let Some(found) = knowledge.at(&position, 3).verdict.filter(|it| it.value != Value::Unknown)
            else {
                continue;
            };
            let (context, least) = (format!("{} {found:?}", position.position()), naive.plies(&position));
            assert_eq!(found.value, value(naive.score(&position)), "{context}");
            assert!(
                found.plies.is_none_or(|plies| plies == least || plies > least && !found.exact),
                "{context}"
            );
            proofs += 1;
        }
    }
    assert!(proofs > 300, "only {proofs} verdicts were checked");
}

#[test]
fn a_later_guess_takes_no_proof_away_and_other_games_are_kept_apart() {
    let (start, mut knowledge) = (game("3x3x3:b2,b1"), Knowledge::default());
    knowledge.add_best_moves(&start, search(&start, 3, AMPLE_NODES));
    knowledge.add_best_moves(&start, guessed(&[7]));
    let known = knowledge.at(&start, 2);
    assert_eq!((known.verdict.unwrap().value, known.best.len(), known.best_count), (Value::Win, 2, 2));
    assert!(known.is_settled);
    for other in ["3x3x3o:b2,b1", "3x3x3e:b2,b1", "3x3x3/c3/:b2,b1", "3x3x3:b2"] {
        assert_eq!(knowledge.at(&game(other), 3).verdict, None, "{other}");
    }
}

#[test]
fn a_guess_that_has_been_refuted_is_not_offered() {
    let (start, mut knowledge) = (game("3x3x3:b2"), Knowledge::default());
    knowledge.add_best_moves(&start, guessed(&[1, 0]));
    assert_eq!(knowledge.at(&start, 3).best.len(), 1);
    knowledge.add_best_moves(&after(&start, 1), search(&after(&start, 1), 1, AMPLE_NODES));
    let known = knowledge.at(&start, 3);
    assert_eq!((known.best, known.verdict.unwrap().variation), (vec![], vec![]));
}

#[test]
fn a_correction_that_is_only_a_guess_follows_later_searches() {
    let played = game("3x3x3:b2,b1");
    let (before, mut found, mut knowledge) = (played.rewound(1), review(&played), Knowledge::default());
    as_guess(found.explanations[1].as_mut().unwrap(), &[3]);
    // Its line would prove the next position.
    found.explanations[0] = None;
    knowledge.add_review(&played, found);
    let advised =
        |knowledge: &Knowledge| knowledge.correction(&played, 1).map(|it| (it.hint.cell, it.hint.value));
    assert_eq!((advised(&knowledge), knowledge.correction(&played, 0)), (Some((3, Value::Unknown)), None));

    knowledge.add_best_moves(&after(&before, 3), search(&after(&before, 3), 1, AMPLE_NODES));
    assert_eq!(advised(&knowledge), None);
    knowledge.add_best_moves(&before, search(&before, 1, AMPLE_NODES));
    assert!(matches!(advised(&knowledge), Some((0 | 2 | 6 | 8, Value::Draw))));
    let values: Vec<_> = knowledge.along(&played).into_iter().map(|line| Some(line?.value)).collect();
    assert_eq!(values, [None, Some(Value::Draw), Some(Value::Win)]);
}

#[test]
fn a_game_that_was_lost_from_the_start_turns_at_the_losers_first_move() {
    let found = review(&game("4x4x3:b2,a1,c2,a2,d2"));
    assert_eq!((found.deciding, found.turning_point, found.lost_since()), (None, Some(1), Some(0)));
    let drawn = review(&game("3x3x3:b2,a1"));
    assert_eq!((drawn.turning_point, drawn.lost_since()), (None, None));
}
