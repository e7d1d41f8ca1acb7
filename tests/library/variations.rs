//! The playing search's scores, distances and principal variations.

use tic_tac_toe::{Game, GameState, Level, Outcome, SearchResult, Value};

use crate::naive::{Naive, value};
use crate::support::{after, choice, game, is_over, nodes, random_game, reports};

fn results(game: &Game, depth: u32) -> impl Iterator<Item = SearchResult> + use<> {
    reports(game, nodes(3_000).with_depth(depth)).into_iter().filter_map(|report| report.result)
}

/// Plays the variation, which must be legal. A proven one that ends the game must end it as it says.
/// Returns whether it ended.
fn play_out(game: &Game, result: &SearchResult) -> bool {
    let end = result.variation.iter().fold(game.clone(), |game, &cell| after(&game, cell));
    let context = format!("{} {result:?}", game.position());
    assert_eq!(result.distance.is_some(), result.value != Value::Unknown, "{context}");
    if let Some(distance) = result.distance {
        let expected = if result.value == Value::Win { Outcome::Win } else { Outcome::Lose };
        assert!([expected, Outcome::NotEnd].contains(&end.result(game.turn())), "{context}");
        assert!(result.variation.len() <= distance && result.score.is_none(), "{context}");
    }
    is_over(&end)
}

/// A line stops short where the table has lost a step, which must stay rare.
#[test]
fn every_line_is_legal_and_nearly_every_proven_one_ends_the_game() {
    let (mut ended, mut cut_short, mut estimated) = (Vec::new(), 0, Vec::new());
    for (board, seed) in ["16x16x5", "9x9x5o", "10x10x4", "13x13x6"]
        .iter()
        .flat_map(|board| (0..6).map(move |seed| (board, seed)))
    {
        let mut game = game(board);
        for _ in 0..40 {
            for result in results(&game, 8) {
                match (play_out(&game, &result), result.distance) {
                    (_, None) => estimated.push(result.variation.len()),
                    (true, Some(_)) => ended.push(result.variation.len()),
                    (false, Some(_)) => cut_short += 1,
                }
            }
            if game.play(choice(Level::Medium, seed, &game)).unwrap() != GameState::InProgress {
                break;
            }
        }
    }
    assert!(ended.len() > 50 && cut_short * 20 < ended.len(), "{} and {cut_short}", ended.len());
    assert!(ended.iter().any(|&plies| plies > 12) && estimated.iter().any(|&plies| plies > 8));
}

#[test]
fn no_distance_is_shorter_than_plain_minimax_finds() {
    let mut proofs = 0;
    for (board, seed) in
        ["3x4x3", "4x4x3", "5x5x4", "2x8x3"].iter().flat_map(|board| (0..30).map(move |seed| (board, seed)))
    {
        let (game, mut naive) = (random_game(board, 10, seed), Naive::default());
        assert!(!is_over(&game));
        // A depth short of the empty cells keeps the solver out.
        let result = results(&game, game.turns_left() as u32 - 1).last().unwrap();
        if let Some(distance) = result.distance {
            assert!(play_out(&game, &result), "{} {result:?}", game.position());
            let (score, exact) = (naive.score(&game), naive.plies(&game));
            assert_eq!(result.value, value(score), "{}", game.position());
            assert!(distance >= exact && distance % 2 == exact % 2, "{} {result:?}", game.position());
            proofs += 1;
        }
    }
    assert!(proofs > 40, "{proofs}");
}

#[test]
fn short_wins_and_losses_have_their_exact_distance() {
    for (position, value, distance) in [
        ("15x15:h8,a1,i8,o1,j8,a15,k8,o15", Value::Win, 1),
        ("15x15:h8,a1,i8,o1,j8,a15,k8", Value::Lose, 2),
        ("15x15:h8,a1,i8,o1,j8,a15", Value::Win, 3),
        ("3x3:b2,b1", Value::Win, 5),
    ] {
        let result = results(&game(position), 6).last().unwrap();
        assert_eq!(
            (result.value, result.distance, result.variation.len()),
            (value, Some(distance), distance)
        );
    }
}

#[test]
fn the_score_is_for_the_side_to_move() {
    let score = |position| results(&game(position), 1).last().unwrap().score.unwrap();
    assert!(score("15x15:g8,a1") > 0 && score("15x15:g8,a1,h9") < 0);
}

#[test]
fn a_line_is_finished_although_one_defence_is_very_hard_to_beat_sooner() {
    crate::support::finishes(|| {
        let position = "19x19x5:m9,l7,g13,g9,h10,h9,i9,g11,j10,g10,g8,f11,e12,j7,i8,i7,k7,h8,f10,j6,k5,i11,h11,h6,j8,l6,k6,k8,i6,l5,l4,m6,n5,k4,j3,l9,l8,k10,j11,n11,m10,m12,o10,n10,n13,h7,h5,g5,f7,f6,e7,e5,f4,g6,d4,d5,c5,k12,l12,k11,k9,g4,g3,n8,n9,n6,o8,p7,d6,b4,p11,m8,o6,o7,o9,o12,q9,p9,p5,i14,k14,i13,i12,j9,i10,h14,j12,j14,h15,i15,g14,f13,l15,j13,d7,b7,b6,e3,c6,c8,d9,k15,h12,d8,e8,b5,i16,j17,j16,h16,e6,a6,g17,l13,e10,e9,k13,l17,m17,f15,m15,j15,f12,g12,h13,d3,e2,g15,f16,i17,j18,e15,n16,l14,k17,m18";
        let options = tic_tac_toe::AnalysisOptions::from(crate::support::nodes(100_000)).with_explain(true);
        let proof = tic_tac_toe::analyse(&position.parse().unwrap(), options);
        assert_eq!((proof.plies, proof.exact, proof.variation.len()), (Some(23), true, 23));
        assert!(proof.nodes < 1_000_000, "{}", proof.nodes);
    });
}
