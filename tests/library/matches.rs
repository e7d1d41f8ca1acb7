//! Matches: Swap2, the clock, the early ends, and their text.

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tic_tac_toe::Action::{AcceptDraw, OfferDraw, Place, PlaceTwo, Resign, TakeBlack, TakeWhite};
use tic_tac_toe::Seat::{First, Second};
use tic_tac_toe::{Action, Ending, Error, Mark, Match, Opening, Outcome, Seat, Stage, TimeControl};

use crate::support::game;

const THREE: [Action; 3] = [Place(112), Place(113), Place(143)];

fn contest(text: &str) -> Match {
    text.parse().unwrap()
}

/// Each action is taken by the player on turn.
fn after(text: &str, actions: &[Action]) -> Match {
    let mut contest = contest(text);
    actions.iter().for_each(|&action| contest.act(contest.turn(), action).unwrap());
    contest
}

fn seconds_left(contest: &Match) -> [u64; 2] {
    Seat::BOTH.map(|seat| contest.clock().unwrap().left(seat).as_secs())
}

#[test]
fn each_way_through_swap2_gives_the_colours_and_the_turn() {
    let two = [PlaceTwo, Place(0), Place(1)];
    for (decisions, opening, first_seats_mark, turn) in [
        (vec![TakeBlack], "3b", Mark::O, First),
        (vec![TakeWhite], "3w", Mark::X, Second),
        ([&two[..], &[TakeBlack]].concat(), "5b", Mark::X, Second),
        ([&two[..], &[TakeWhite]].concat(), "5w", Mark::O, First),
    ] {
        let chosen = after("15x15x5:&opening=swap2", &[&THREE[..], &decisions].concat());
        assert_eq!(chosen.opening().to_string(), opening);
        assert_eq!((chosen.mark_of(First), chosen.turn()), (Some(first_seats_mark), turn), "{opening}");
        assert_eq!((chosen.stage(), chosen.game().turn()), (Stage::Play, Mark::O));
        let actors: Vec<_> = chosen.actions().into_iter().map(|(seat, _)| seat).collect();
        let later = if opening.starts_with('3') { &[Second][..] } else { &[Second, Second, Second, First] };
        assert_eq!(actors, [&[First; 3][..], later].concat());
    }
}

#[test]
fn an_action_out_of_turn_is_refused_and_changes_nothing() {
    for (text, seat, action) in [
        ("15x15x5:h8&opening=swap2", Second, Place(0)),
        ("15x15x5:h8&opening=swap2", First, TakeBlack),
        ("15x15x5:h8,i9,j8&opening=swap2", Second, Place(0)),
        ("15x15x5:h8,i9,j8&opening=swap2", First, TakeWhite),
        ("15x15x5:h8,i9,j8,a1&opening=two", Second, TakeBlack),
        ("15x15x5:h8,i9,j8,a1,b1&opening=two", First, PlaceTwo),
        ("15x15x5:h8", Second, Action::Pass),
        ("15x15x5:h8", Second, AcceptDraw),
        ("15x15x5:h8&offer=1", First, AcceptDraw),
    ] {
        let mut refused = contest(text);
        assert_eq!(refused.act(seat, action).unwrap_err().code(), "OUT_OF_TURN", "{text}");
        assert_eq!(refused, contest(text));
    }
}

#[test]
fn swap2_needs_five_in_a_row_from_an_empty_board() {
    for position in ["3x3x3:", "15x15x6:", "1x5x5:", "15x15x5/h8/:", "15x15x5:h8,pass", "15x15x5:a1,a2,a3,a4"]
    {
        assert!(Match::new(game(position), Opening::Swap2).is_err(), "{position}");
    }
}

#[test]
fn the_clock_starts_with_the_first_stone_and_adds_its_increment_when_the_turn_goes_over() {
    let mut timed = contest("15x15x5:&opening=swap2&clock=1+5");
    for (action, expected) in
        THREE.into_iter().chain([TakeWhite, Place(0)]).zip([[60, 60], [50, 60], [45, 60], [45, 50], [45, 45]])
    {
        timed.spend(Duration::from_secs(10));
        timed.act(timed.turn(), action).unwrap();
        assert_eq!(seconds_left(&timed), expected, "{action:?}");
    }
    assert_eq!(timed.clock().unwrap().after_moves(), [60, 50, 45, 45].map(Duration::from_secs));
}

#[test]
fn a_fallen_flag_loses_and_is_final() {
    let mut timed = after("3x3x3:&clock=1", &[Place(4)]);
    timed.spend(Duration::from_millis(59_999));
    assert_eq!(timed.ending(), None);
    timed.spend(Duration::MAX);
    assert_eq!(timed.ending(), Some(Ending::Time(Second)));
    assert_eq!(Seat::BOTH.map(|seat| timed.result(seat)), [Outcome::Win, Outcome::Lose]);
    assert_eq!((timed.act(Second, Place(0)), timed.undo()), (Err(Error::GameOver), Err(Error::GameOver)));
}

#[test]
fn a_player_may_resign_out_of_turn() {
    let mut resigned = contest("15x15x5:h8,i9,j8&opening=3b");
    resigned.act(Second, Resign).unwrap();
    assert_eq!((resigned.stage(), resigned.result(First)), (Stage::Over, Outcome::Win));
}

#[test]
fn an_offer_of_a_draw_stands_until_the_opponent_moves() {
    let offered = after("3x3x3:", &[OfferDraw, Place(4)]);
    assert_eq!(offered.draw_offer(), Some(First));
    assert_eq!(after(&offered.to_string(), &[AcceptDraw]).result(First), Outcome::Draw);
    assert_eq!(after(&offered.to_string(), &[Place(0)]).draw_offer(), None);
}

#[test]
fn a_time_control_reads_as_people_type_it() {
    for (typed, written) in [("5", "5+0"), (" 3 + 2 ", "3+2"), ("0,5+1", "0.5+1"), ("180+180", "180+180")] {
        assert_eq!(typed.parse::<TimeControl>().unwrap().to_string(), written);
    }
    for typed in ["", "0", "0+5", "181", "5+181", "-5", "5+", "5+1.5", "five", "1e1", &"9".repeat(40)] {
        assert!(typed.parse::<TimeControl>().is_err(), "{typed}");
    }
    for seconds in 1..=10_800 {
        let control = TimeControl::new(seconds, 0).unwrap();
        assert_eq!(control.to_string().parse(), Ok(control));
    }
}

#[test]
fn a_text_that_no_match_has_is_refused() {
    for text in [
        "15x15x5:h8&opening=3b",
        "15x15x5:h8&colour=black",
        "15x15x5:h8&clock=5+3",
        "15x15x5:h8&left=1,2&times=1",
        "15x15x5:h8&clock=5+3&left=1&times=1",
        "15x15x5:h8&end=resign3",
        "3x3x3:a1,a2,b1,b2,c1&end=resign1",
    ] {
        assert!(text.parse::<Match>().is_err(), "{text}");
    }
}

#[test]
fn random_matches_read_back_and_undo_one_action_at_a_time() {
    for seed in 0..60 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let start = ["6x6x5r:&opening=swap2&clock=1+1", "2x9x5r:&clock=1", "6x6x5co:&opening=swap2"];
        let mut played = contest(start[seed as usize % start.len()]);
        while played.stage() != Stage::Over {
            played.spend(Duration::from_millis(random.random_range(0..3_000_u32).into()));
            let before = played.clone();
            let action = match random.random_range(0..300_u32) {
                0 => Resign,
                roll @ 1..60 => [TakeBlack, TakeWhite, PlaceTwo, PlaceTwo, OfferDraw][roll as usize % 5],
                roll => Place(roll as usize % played.game().rules().cells()),
            };
            let is_taken = played.act(played.turn(), action).is_ok();
            assert_eq!(played.to_string().parse(), Ok(played.clone()));
            if is_taken && !matches!(action, Resign | OfferDraw) {
                assert_eq!(played.actions(), [before.actions(), vec![(before.turn(), action)]].concat());
                let mut undone = played.clone();
                undone.undo().unwrap();
                assert_eq!((undone.game(), undone.opening()), (before.game(), before.opening()));
                assert_eq!(undone.clock(), before.clock());
            }
        }
    }
}
