//! How much of a game's clock one move may take.

use std::time::Duration;

use crate::contest::Match;

/// A move's share of the clock assumes at most this many more moves.
const MOVES_TO_PLAN_FOR: u32 = 20;
/// What a turn in a match costs beside the thinking: on the page, a worker's messages and the drawing.
const OVERHEAD: Duration = Duration::from_millis(100);
/// Enough for a sound move. A turn gets it even from a clock that could not last the longest game.
const LEAST_THINKING: Duration = Duration::from_millis(10);

/// The time to spend on one move, for a player that has `left` on its clock, and gains `increment` after each
/// move. It is never more than `left`, and leaves nothing over for the caller's own delays.
///
/// ```
/// use std::time::Duration;
/// use tic_tac_toe::share_of_clock;
///
/// let minute = Duration::from_secs(60);
/// assert_eq!(share_of_clock(minute, Duration::ZERO, 200), Duration::from_secs(3));
/// assert_eq!(share_of_clock(minute, Duration::from_secs(2), 200), Duration::from_millis(4_900));
/// ```
pub fn share_of_clock(left: Duration, increment: Duration, empty_cells: usize) -> Duration {
    let moves = most_moves(empty_cells).min(MOVES_TO_PLAN_FOR);
    let with_increments = left.saturating_add(increment.saturating_mul(moves - 1)) / moves;
    // An increment comes only after the move, so it must not empty a low clock.
    with_increments.min(left / moves.min(2))
}

/// The time that the player on turn may think, if the match has a clock. The overhead of every move that the game
/// may still have is set aside first, so a clock that can last the game does.
pub(super) fn thinking_time(contest: &Match) -> Option<Duration> {
    let (clock, empty_cells) = (contest.clock()?, contest.game().turns_left());
    let (left, increment) = (clock.left(contest.turn()), clock.control().increment());
    let least_turn = OVERHEAD + LEAST_THINKING;
    let reserve = least_turn + least_turn.saturating_sub(increment) * most_moves(empty_cells);
    let share =
        share_of_clock(left.saturating_sub(reserve), increment.saturating_sub(least_turn), empty_cells);
    Some(share.max(LEAST_THINKING.min(left / MOVES_TO_PLAN_FOR)))
}

/// One side's moves until the board is full, counted generously.
fn most_moves(empty_cells: usize) -> u32 {
    (empty_cells / 2 + 1).try_into().unwrap_or(u32::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contest::{Action, Stage};
    use crate::game::Game;

    /// The thinking time of each turn on a board where no line can win, if every turn takes all of it.
    fn longest_game(control: &str) -> Vec<Duration> {
        let game: Game = "15x15x15".parse().unwrap();
        let mut contest = Match::from(game).with_clock(control.parse().unwrap()).unwrap();
        let times = (0..225).map(|ply| {
            let time = thinking_time(&contest).unwrap();
            contest.spend(time + OVERHEAD);
            // In reading order the two long diagonals would be one side's, so two pairs of cells change places.
            let cell = if matches!(ply, 0 | 1 | 14 | 15) { ply ^ 1 } else { ply };
            contest.act(contest.turn(), Action::Place(cell)).expect("no flag has fallen");
            time
        });
        let times = times.collect();
        assert_eq!((contest.stage(), contest.ending()), (Stage::Over, None));
        times
    }

    #[test]
    fn a_clock_lasts_until_the_board_is_full() {
        for control in ["0.25+0", "1+0", "5+0", "0.02+1", "3+2"] {
            assert!(longest_game(control).iter().all(|&time| time >= LEAST_THINKING), "{control}");
        }
    }

    #[test]
    fn early_moves_get_a_real_share() {
        assert_eq!(longest_game("1+0")[10].as_secs_f64().round(), 2.0);
    }
}
