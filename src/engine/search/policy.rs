//! Moves with no search: by the threats if they force one, and else by the network's policy.

use super::evaluator::Evaluator;
use super::move_picker::MovePicker;
use super::surprisal::RatedMove;
use crate::engine::cell::Cell;
use crate::engine::cell_set::CellSet;
use crate::engine::patterns::Board;

/// The move of least surprisal, once `noise` is added to each. There must be a legal one.
pub fn policy_move(board: &Board, evaluator: &mut Evaluator, noise: &mut dyn FnMut() -> i32) -> Cell {
    if let Some(cell) = board.threat_status().forced_move() {
        return cell;
    }
    let mut pick = |picker: &mut MovePicker| Some(picker.min_by_key(|(_, surprisal)| surprisal + noise())?.0);
    let mut picker = MovePicker::default();
    picker.load_candidates(board, &mut evaluator.network, None);
    // With no defence against all of the opponent's forks, it still stops one.
    let fork = || board.opponent_threats().forks.iter().find(|&cell| !board.is_forbidden(cell));
    if let Some(cell) = pick(&mut picker).or_else(fork) {
        return cell;
    }
    if !board.opponent_threats().forks.is_empty() {
        // Even that is forbidden, so the game is lost whatever it plays.
        return ranked_moves(board, evaluator)[0].0;
    }
    picker.load_isolated(board);
    pick(&mut picker).expect("there is a legal move")
}

/// Every legal move, the most natural first: what is forced, the candidates, and what stops at least one threat.
pub fn ranked_moves(board: &Board, evaluator: &mut Evaluator) -> Vec<RatedMove> {
    let (mut moves, mut listed) = (Vec::new(), CellSet::default());
    let mut list = |(cell, surprisal): RatedMove| {
        if !listed.contains(cell) && !board.is_forbidden(cell) {
            listed.set(cell, true);
            moves.push((cell, surprisal));
        }
    };
    // The policy does not rate what the threats decide. Such a move takes next to no search, so it is free.
    let unrated = |cell| (cell, 0);
    let mut picker = MovePicker::default();
    let threats = board.opponent_threats();
    let forced = board.threat_status().forced_move();
    forced.into_iter().chain(threats.fives.iter()).map(unrated).for_each(&mut list);
    picker.load_candidates(board, &mut evaluator.network, None);
    picker.by_ref().for_each(&mut list);
    threats.forks.iter().map(unrated).for_each(&mut list);
    let mut active = Vec::new();
    board.list_active(&mut active);
    active.into_iter().map(unrated).for_each(&mut list);
    picker.load_isolated(board);
    picker.for_each(list);
    moves
}
