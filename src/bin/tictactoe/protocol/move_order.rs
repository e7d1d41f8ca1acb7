//! An order in which one side's stones can have been played.
//!
//! `BOARD` gives them in any order. Under the exact rule that matters: a line of six that is laid from one
//! end would win on its way through five.

use std::collections::HashSet;

/// One step in each of the eight directions, in X and Y.
const STEPS: [[isize; 2]; 8] = [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [-1, -1], [1, -1], [-1, 1]];

/// Reorders the stones so that no run of exactly `to_win` comes and goes. An order that is sound is kept.
///
/// It works back from the end, and each time takes off the last stone that uncovers no such run. Only two
/// of an overline's stones can uncover one, so it never has to backtrack unless the average stone lies in
/// three overlines. If none is free it takes the last, and the game is then found to be over.
pub fn playable(mut stones: Vec<[usize; 2]>, to_win: usize) -> Vec<[usize; 2]> {
    let mut standing: HashSet<_> = stones.iter().copied().collect();
    for last in (0..stones.len()).rev() {
        let is_free =
            |&stone: &[usize; 2]| STEPS.iter().all(|&step| run_beside(stone, step, &standing) != to_win);
        if let Some(free) = stones[..=last].iter().rposition(is_free) {
            stones[free..=last].rotate_left(1);
        }
        standing.remove(&stones[last]);
    }
    stones
}

/// How many stones follow one without a gap, in one direction.
fn run_beside([x, y]: [usize; 2], [right, down]: [isize; 2], stones: &HashSet<[usize; 2]>) -> usize {
    let point = |steps| Some([x.checked_add_signed(right * steps)?, y.checked_add_signed(down * steps)?]);
    (1..).map_while(point).take_while(|point| stones.contains(point)).count()
}
