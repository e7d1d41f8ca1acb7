//! When the computer stops thinking: on a low clock, and when it is told to.

use std::ops::ControlFlow;
use std::time::Duration;

use tic_tac_toe::{Action, Level, MAX_TIME, Match, Opponent, Progress, Seat, share_of_clock};

use crate::support::{finishes, game};

/// One that would think for an hour.
fn patient(level: Level) -> Opponent {
    let mut opponent = Opponent::new(level).with_seed(1);
    opponent.set_time(MAX_TIME);
    opponent
}

#[test]
fn a_stopped_search_plays_the_last_move_that_it_reported() {
    finishes(|| {
        let mut reported = Vec::new();
        let cell = patient(Level::Best).choose_reporting(&game("15x15x5:h8,a1,c3,i9"), |progress| {
            reported.extend(progress.result.clone());
            if reported.last().is_some_and(|last| last.depth >= 5) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        assert_eq!(cell, Ok(reported.last().unwrap().best_move()));
    });
}

#[test]
fn a_stopped_turn_of_swap2_is_still_whole() {
    finishes(|| {
        for text in
            ["15x15x5r:&opening=swap2", "15x15x5:a1,h8,o15&opening=swap2", "15x15x5:a1,h8,o15&opening=two"]
        {
            let (mut contest, mut reports) = (text.parse::<Match>().unwrap(), 0);
            let stop = |progress: &Progress| {
                assert_eq!(progress.result, None);
                reports += 1;
                ControlFlow::Break(())
            };
            let (seat, turn) =
                (contest.turn(), patient(Level::Best).take_turn_reporting(&contest, stop).unwrap());
            turn.into_iter().for_each(|action| contest.act(seat, action).unwrap());
            assert_eq!((contest.turn(), reports), (seat.other(), 1), "{text}");
        }
    });
}

#[test]
fn a_clock_that_has_all_but_run_out_cuts_every_search_short() {
    finishes(|| {
        let mut contest = Match::from(game("15x15x5")).with_clock("1+0".parse().unwrap()).unwrap();
        contest.act(Seat::First, Action::Place(0)).unwrap();
        contest.spend(Duration::from_millis(59_999));
        for level in [Level::Champion, Level::Best] {
            let mut nodes = 0;
            let count = |progress: &Progress| {
                nodes = progress.nodes;
                ControlFlow::Continue(())
            };
            assert!(matches!(
                patient(level).take_turn_reporting(&contest, count).unwrap()[..],
                [Action::Place(_)]
            ));
            assert!(nodes < 3_000, "{level} took {nodes} nodes");
        }
    });
}

#[test]
fn a_share_never_spends_an_increment_that_has_not_come() {
    let seconds = Duration::from_secs;
    assert_eq!(share_of_clock(seconds(2), seconds(30), 200), seconds(1));
    assert_eq!(share_of_clock(seconds(2), seconds(30), 1), seconds(2));
    assert_eq!(share_of_clock(Duration::ZERO, Duration::MAX, usize::MAX), Duration::ZERO);
}
