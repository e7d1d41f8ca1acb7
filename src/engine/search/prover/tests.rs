//! The prover alone, checked against the exact solver and against minimax.

use super::*;
use crate::engine::Engine;
use crate::engine::network::Network;
use crate::engine::tests::endings::{Minimax, endings};
use crate::engine::tests::positions;
use crate::engine::value::Value;
use crate::game::{Game, GameState};

#[test]
fn what_it_proves_the_solver_proves() {
    let (mut engine, mut long_proofs) = (Engine::new(), 0);
    let mut is_lost = |game: &Game| match game.state() {
        GameState::InProgress => engine.analyse(game, &mut Budget::of_nodes(u64::MAX)).value == Value::Lose,
        state => state != GameState::Draw,
    };
    for games in positions(3).chunk_by(|one, next| one.rules() == next.rules()) {
        let (board, table) = (&mut *Board::new(games[0].rules()), &mut TranspositionTable::new());
        let (evaluator, history) =
            (&mut Evaluator::new(Network::for_rules(board.rules())), &mut History::new());
        for (game, attacker) in games.iter().flat_map(|game| Side::BOTH.map(|side| (game, side))) {
            board.set_position(game);
            let is_attacking = board.side_to_move() == attacker;
            let (budget, spare_pickers) = (&mut Budget::of_nodes(500), &mut Vec::new());
            let proof = Prover { board, evaluator, history, table, budget, spare_pickers, attacker }.run();
            if let Ok(Wins { plies, cell }) = proof {
                let lost = if is_attacking { &game.after(cell.unwrap().number(game.rules())) } else { game };
                assert!(is_lost(lost), "{}", game.position());
                long_proofs += usize::from(plies > 4);
            }
        }
    }
    assert!(long_proofs > 30, "{long_proofs}");
}

#[test]
fn what_it_proves_in_renju_and_caro_is_true() {
    let (mut minimax, mut long_proofs) = (Minimax::default(), 0);
    for games in Vec::from_iter(endings(60)).chunk_by(|one, next| one.rules() == next.rules()) {
        let (board, table) = (&mut *Board::new(games[0].rules()), &mut TranspositionTable::new());
        let (evaluator, history) =
            (&mut Evaluator::new(Network::for_rules(board.rules())), &mut History::new());
        for (game, attacker) in games.iter().flat_map(|game| Side::BOTH.map(|side| (game, side))) {
            board.set_position(game);
            let value = if board.side_to_move() == attacker { Value::Win } else { Value::Lose };
            let (budget, spare_pickers) = (&mut Budget::of_nodes(500), &mut Vec::new());
            let proof = Prover { board, evaluator, history, table, budget, spare_pickers, attacker }.run();
            if let Ok(Wins { plies, cell }) = proof {
                minimax.confirm(game, value, plies, cell.map(|cell| cell.number(game.rules())));
                long_proofs += usize::from(plies > 4);
            }
        }
    }
    println!("{long_proofs} proofs of five plies or more");
    assert!(long_proofs > 15, "{long_proofs}");
}
