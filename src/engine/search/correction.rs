//! Correction history: where searches have found the static evaluation to be off after certain moves, it is
//! likely to be off after those moves elsewhere in the tree.

use super::pruning::ONE_PLY;
use crate::engine::bits::fibonacci_hash;
use crate::engine::cell::Cell;
use crate::engine::patterns::Board;

const INDEX_BITS: u32 = 14;
/// Entries are this much finer than scores.
const PRECISION: i32 = 16;
/// A larger error is a tactic of its own position, and says no more about others.
const MAX_ERROR: i32 = 400;
/// A mean is over about this much depth of search.
const MEMORY: i32 = 32 * ONE_PLY;

/// Running means of the error: by the last two moves, and by the last alone.
pub struct Correction(Box<[i16; 1 << INDEX_BITS]>);

impl Correction {
    pub fn new() -> Self {
        Self(bytemuck::zeroed_box())
    }

    /// What to add to the static evaluation.
    pub fn of(&self, board: &Board) -> i32 {
        let [by_two, by_one] = indices(board).map(|index| i32::from(self.0[index]));
        (by_two / 2 + by_one / 4) / PRECISION
    }

    /// A deeper search has more say.
    pub fn learn(&mut self, board: &Board, error: i32, depth: i32) {
        let (error, weight) =
            (error.clamp(-MAX_ERROR, MAX_ERROR) * PRECISION, (depth + ONE_PLY).min(MEMORY / 4));
        for index in indices(board) {
            let mean = i32::from(self.0[index]);
            self.0[index] = (mean + (error - mean) * weight / MEMORY) as i16;
        }
    }
}

fn indices(board: &Board) -> [usize; 2] {
    let [last, before] = board.last_moves().map(|played| played.map_or(0, Cell::index));
    let by_one = board.side_to_move() as usize * Cell::COUNT + last;
    [fibonacci_hash((by_one * Cell::COUNT + before) as u64, INDEX_BITS), by_one]
}
