//! The puzzles that a review has already found.

use std::ops::RangeInclusive;

use super::mistakes::LONGEST_WIN;
use super::{Goal, Puzzle};
use crate::analysis::{Mistake, MistakeKind, Review};
use crate::engine::Value;
use crate::game::{Game, Mark};

/// In plies. The opponent's win is taken up where it has from two to six moves to go.
const ATTACK_PLIES: RangeInclusive<usize> = 3..=11;

/// What `mark` can practise from a reviewed game, in the order of its moves: each win that was missed, each
/// loss that could have been avoided, and the attack that finally won for the opponent.
///
/// It takes no search, and never contradicts the review: a position that is lost, or looks lost, is no defence. The
/// judge searches less deeply than a review, so a caller should drop a puzzle that has no [`solution`](crate::solution).
///
/// ```
/// use tic_tac_toe::{DEFAULT_TIME, Goal, Mark, Puzzle, review, review_puzzles};
///
/// let game = "3x3x3:b2,b1,a1,c3,a3,c1,a2".parse()?;
/// let puzzles = review_puzzles(&game, Mark::O, &review(&game, DEFAULT_TIME, |_| {}));
/// assert_eq!(puzzles, [Puzzle::new("3x3x3:b2", Goal::Defend, 1), Puzzle::new("3x3x3:b2,b1", Goal::Win, 3)]);
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
pub fn review_puzzles(game: &Game, mark: Mark, review: &Review) -> Vec<Puzzle> {
    let own = review.mistakes.iter().filter(|mistake| game.turn_at(mistake.index) == mark);
    let corrections = own.filter_map(|mistake| correction(game, review, mistake));
    corrections.chain(winning_attack(game, mark.other(), review)).collect()
}

fn correction(game: &Game, review: &Review, mistake: &Mistake) -> Option<Puzzle> {
    let before = game.rewound(mistake.index);
    match mistake.kind {
        // The judge would not let it be played.
        MistakeKind::Foul => None,
        MistakeKind::MissedWin => {
            mistake.plies.filter(|&plies| plies <= LONGEST_WIN).map(|plies| Puzzle::of_win(&before, plies))
        }
        _ => (!review.looks_lost(mistake.index)).then(|| Puzzle::new(before.position(), Goal::Defend, 1)),
    }
}

/// The earliest position of the game's last win that is short enough to find, if that win is the `winner`'s.
fn winning_attack(game: &Game, winner: Mark, review: &Review) -> Option<Puzzle> {
    let mut turns = (review.lost_since()?..=game.ply()).filter(|&ply| game.turn_at(ply) == winner);
    turns.find_map(|ply| {
        let line = review.explanations.get(ply)?.as_ref().filter(|line| line.value == Value::Win)?;
        line.plies
            .filter(|plies| ATTACK_PLIES.contains(plies))
            .map(|plies| Puzzle::of_win(&game.rewound(ply), plies))
    })
}
