//! Swap2, clocks and the ways in which a match ends.

use std::time::Duration;

use tic_tac_toe::Action::{Place, PlaceTwo, TakeBlack, TakeWhite};
use tic_tac_toe::{Action, Loss, Match, Opening, Record, RecordFormat, Tree, record_losses, write_record};

use super::{only, saved};
use crate::support::game;

fn record_of(text: &str) -> Record {
    Record::from(&text.parse::<Match>().unwrap())
}

fn through_sgf(record: &Record) -> Record {
    only(&write_record(record, RecordFormat::Sgf).unwrap())
}

fn milliseconds(times: Vec<Option<Duration>>) -> Vec<Option<u128>> {
    times.into_iter().map(|time| time.map(|time| time.as_millis())).collect()
}

#[test]
fn a_match_is_saved_in_the_properties_that_sgf_has() {
    let record = record_of(
        "15x15x5e:h8,i9,j8,g7&opening=3b&clock=5+3&left=301000,0&times=300000,298750,300500,301000&end=time2",
    );
    // The first seat placed all four stones, and is White.
    assert_eq!(
        saved(&record),
        "RU[Standard]OPENING[3b]TM[300]OT[3 fischer]RE[W+T]\
         ;B[hh]WL[300];W[ig]WL[298.75];B[jh]WL[300.5];W[gi]WL[301]"
    );
}

#[test]
fn every_way_through_swap2_reads_back_with_its_times() {
    let three = [Place(112), Place(113), Place(143)];
    let choices: [&[Action]; 4] = [
        &[TakeBlack],
        &[TakeWhite],
        &[PlaceTwo, Place(0), Place(2), TakeBlack],
        &[PlaceTwo, Place(0), Place(2), TakeWhite],
    ];
    for board in ["15x15x5e:", "15x15x5eo:", "15x15x5ro:"] {
        for choice in choices {
            let mut contest = Match::new(game(board), Opening::Swap2).unwrap();
            contest = contest.with_clock("2.5+3".parse().unwrap()).unwrap();
            // The time that a decision takes counts towards that player's next stone.
            let (mut spent, mut owed) = (Vec::new(), [0; 2]);
            for (step, &action) in
                (0..).zip(three.iter().chain(choice).chain(&[Place(60), Place(64), Place(68)]))
            {
                let seat = contest.turn();
                contest.spend(Duration::from_millis(step * 1_001));
                contest.act(seat, action).unwrap();
                owed[seat as usize] += u128::from(step) * 1_001;
                if matches!(action, Place(_)) {
                    spent.push(Some(std::mem::take(&mut owed[seat as usize])));
                }
                let (read, clock) = (through_sgf(&Record::from(&contest)), contest.clock().unwrap());
                assert_eq!((&read.game(), read.opening()), (contest.game(), contest.opening()), "{contest}");
                assert_eq!(read.time_control(), Some(clock.control()));
                assert_eq!(read.times_left(), Vec::from_iter(clock.after_moves().iter().copied().map(Some)));
                assert_eq!(milliseconds(read.times_spent()), spent, "{contest}");
            }
        }
    }
}

#[test]
fn each_ending_reads_back() {
    for (text, result) in [
        ("3x3x3:b2", None),
        ("3x3x3:b2&offer=1", None),
        ("3x3x3:b2&end=resign1", Some("O won by resignation")),
        ("3x3x3o:b2&end=resign1", Some("X won by resignation")),
        ("15x15x5ro:h8&end=time2", Some("O won on time")),
        ("15x15x5:h8,i9,j8&opening=3b&end=time2", Some("O won on time")),
        ("3x3x3:b2&end=draw", Some("drawn by agreement")),
        ("1x2x2:a1,b1", Some("drawn")),
        ("1x1x1:a1", Some("X won")),
    ] {
        assert_eq!(
            through_sgf(&record_of(text)).result().map(|it| it.to_string()).as_deref(),
            result,
            "{text}"
        );
    }
}

#[test]
fn an_opening_counts_only_while_the_main_line_fits_it() {
    let mut record = record_of("15x15x5:h8,i9,j8,a1,b1&opening=5w");
    assert_eq!(record.opening().to_string(), "5w");
    record.tree.delete(record.tree.main_line()[5]).unwrap();
    assert_eq!(record.opening(), Opening::None);
    record.tree.notes_mut(Tree::ROOT).set_property("OPENING", "Pearl");
    assert_eq!(record.opening(), Opening::None);
}

#[test]
fn another_programs_clock_is_read_where_it_is_one_of_ours() {
    for (properties, control) in [
        ("TM[600.0]", Some("10+0")),
        ("TM[90]OT[2 Fischer]", Some("1.5+2")),
        ("TM[600]OT[5x30 byo-yomi]", None),
        ("TM[0]", None),
        ("TM[ten minutes]", None),
    ] {
        let read = only(&format!("(;{properties})")).time_control();
        assert_eq!(read.map(|it| it.to_string()).as_deref(), control, "{properties}");
    }
    let record = only("(;TM[60];B[hh]BL[58.5]WL[60];W[ig];B[aa]BL[50.1239];W[ab]WL[soon])");
    assert_eq!(milliseconds(record.times_left()), [Some(58_500), None, Some(50_123), None]);
    assert_eq!(milliseconds(record.times_spent()), [Some(1_500), None, Some(8_377), None]);
    assert_eq!(only("(;B[hh])").times_spent(), []);
}

#[test]
fn only_sgf_holds_a_whole_match_and_a_psq_keeps_the_time_of_each_move() {
    let record =
        record_of("15x15x5:h8,i9,j8&opening=3w&clock=1&left=57500,60000&times=60000,59000,57500&end=draw");
    for format in [RecordFormat::Position, RecordFormat::Psq, RecordFormat::Moves] {
        assert_eq!(record_losses(&record, format), [Loss::GameInfo, Loss::Opening, Loss::Clock]);
    }
    assert_eq!(record_losses(&record, RecordFormat::Sgf), []);
    let psq = only(&write_record(&record, RecordFormat::Psq).unwrap());
    assert_eq!(milliseconds(psq.times_spent()), [None, Some(1_000), Some(1_500)]);
}
