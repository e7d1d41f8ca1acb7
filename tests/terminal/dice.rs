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
fn differs_from_run_to_run_without_a_seed() {
    assert_ne!(output("dice", ""), output("dice", ""));
}
