//! A move with no search: by the threats if they force one, and else by the network's policy.

use super::evaluator::Evaluator;
use super::move_picker::MovePicker;
use crate::engine::cell::Cell;
use crate::engine::patterns::Board;

/// The move of least surprisal, once `noise` is added to each. The game must be in progress.
pub fn policy_move(board: &Board, evaluator: &mut Evaluator, noise: &mut dyn FnMut() -> i32) -> Cell {
    if let Some(cell) = board.threat_status().forced_move() {
        return cell;
    }
    let mut pick = |picker: &mut MovePicker| Some(picker.min_by_key(|(_, surprisal)| surprisal + noise())?.0);
    let ((_, hidden), mut picker) = (evaluator.evaluate(board), MovePicker::default());
    picker.load_candidates(board, evaluator.network(), &hidden);
    // With no defence against all of the opponent's forks, it still stops one.
    if let Some(cell) = pick(&mut picker).or(board.opponent_threats().forks.first()) {
        return cell;
    }
    picker.load_isolated(board);
    pick(&mut picker).expect("a game in progress has an empty cell")
}
