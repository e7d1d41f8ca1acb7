//! The direct attack: the quickest way to an open four, as if the opponent would let it pass. A heuristic.
//!
//! A search expects every threat to be parried, and so sees no reason to hurry. But a line of more than five
//! is won only when the opponent overlooks it, so there the quickest is the best try. So it is with five,
//! against an opponent who plays somewhere else. It must lead the race, and a search must find it sound.

use std::cmp::Reverse;

use super::best_line::BestLine;
use super::score::{is_loss, is_win};
use crate::engine::cell::Cell;
use crate::engine::patterns::{Board, ThreatStatus};
use crate::engine::side::Side;
use crate::game::{Direction, Rules};

const FIVE: usize = 5;
/// The score that the attack may seem to give up, for each mark that a line is longer than five.
const MARGIN_PER_MARK: i32 = 300;
/// With a score like this it may give up any amount.
const AMPLE_SCORE: i32 = 350;
/// A win in so many plies is played as found. A longer one gives way to an attack that is proven to win too.
const QUICK_WIN: usize = 7;
/// Marks this near each other are in one fight.
const CONTACT: usize = 2;

/// The attack's next move, if there is a race and the side to move leads it.
pub fn find(board: &Board) -> Option<Cell> {
    let rules = board.rules();
    let applies = rules.has_long_lines() || rules.to_win() == FIVE && are_apart(board);
    if !applies || board.threat_status() != ThreatStatus::Quiet {
        return None;
    }
    let (missing, cell) = longest_open_line(board, board.side_to_move())?;
    let is_behind =
        longest_open_line(board, !board.side_to_move()).is_some_and(|(theirs, _)| theirs < missing);
    (!is_behind && board.is_legal(cell)).then_some(cell)
}

/// Whether the search of all moves has chosen it anyway, or has settled the game.
pub fn is_needless(attack: Cell, searched: &BestLine) -> bool {
    let is_quick = searched.distance.is_some_and(|plies| plies <= QUICK_WIN);
    searched.best_move() == attack || is_loss(searched.score) || is_quick
}

/// Whether the attack's line gives up little enough, beside the best that the search found.
pub fn is_sound(direct: &BestLine, searched: &BestLine, rules: Rules) -> bool {
    if is_win(searched.score) {
        return is_win(direct.score);
    }
    let margin = MARGIN_PER_MARK * (rules.to_win() - FIVE) as i32;
    direct.depth > 0 && direct.score >= AMPLE_SCORE.min(searched.score - margin)
}

/// Whether both sides have marks, and none is in contact with one of the other's.
fn are_apart(board: &Board) -> bool {
    let is_apart = |first: Cell| board.marks_of(Side::Second).all(|second| first.distance(second) > CONTACT);
    Side::BOTH.iter().all(|&side| board.marks_of(side).next().is_some())
        && board.marks_of(Side::First).all(is_apart)
}

/// The move that brings a side nearest to an open four, and the marks that it would then lack for a win.
/// A line can become one if it lies in two windows. More of them, and the centre, leave it the most room.
fn longest_open_line(board: &Board, side: Side) -> Option<(u32, Cell)> {
    let rules = board.rules();
    let (centre, mut best) = (Cell::new(rules.rows() / 2, rules.columns() / 2), None);
    board.for_each_empty(|cell| {
        for direction in Direction::ALL {
            let lacking = board.gaps(cell, direction, side).map(u32::count_ones);
            let Some(missing) = lacking.clone().min() else { continue };
            let windows = lacking.filter(|&lacks| lacks == missing).count();
            let rank = (missing, Reverse(windows), cell.distance(centre));
            if windows > 1 && best.is_none_or(|(best, _)| rank < best) {
                best = Some((rank, cell));
            }
        }
    });
    best.map(|((missing, ..), cell)| (missing, cell))
}
