use tic_tac_toe::{Dice, Experiment};

use crate::program::output;

#[test]
fn reports_the_experiment_of_the_library() {
    for (flags, dice, rolls, seed) in [("", 2, 2_000, 0), ("--dice 1000 --rolls 7", 1_000, 7, u32::MAX)] {
        let experiment = Experiment::run(&mut Dice::new(dice, Some(seed)).unwrap(), rolls).unwrap();
        assert_eq!(output(&format!("dice {flags} --seed {seed}"), ""), experiment.to_string());
    }
}

#[test]
fn totals_follow_the_same_report_on_the_faces() {
    let [faces, both] = ["", "--totals"].map(|flag| output(&format!("dice --rolls 360 --seed 1 {flag}"), ""));
    let rows = both.strip_prefix(&faces).expect("the faces come first").lines().skip(3);
    let columns: Vec<Vec<&str>> = rows.map(|row| row.split_whitespace().collect()).collect();
    let column = |index: usize| columns.iter().map(|row| row[index]).collect::<Vec<_>>().join(" ");
    assert_eq!(column(0), "2 3 4 5 6 7 8 9 10 11 12");
    assert_eq!(column(2), "10.0 20.0 30.0 40.0 50.0 60.0 50.0 40.0 30.0 20.0 10.0");
    assert_eq!(columns.iter().map(|row| row[1].parse::<u32>().unwrap()).sum::<u32>(), 360);
}

#[test]
fn differs_from_run_to_run_without_a_seed() {
    assert_ne!(output("dice", ""), output("dice", ""));
}
