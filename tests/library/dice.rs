use std::collections::HashSet;

use tic_tac_toe::{Bin, Dice, Experiment, Mark, Toss};

#[test]
fn six_counts_give_the_report_byte_for_byte() {
    let report = "\
The average roll was 3.48475
The standard deviation of the rolls was 1.721704805563369
The histogram of the rolls is:
1(697) :*********************************************************************
2(660) :******************************************************************
3(650) :*****************************************************************
4(671) :*******************************************************************
5(644) :****************************************************************
6(678) :*******************************************************************
";
    assert_eq!(Experiment::from_counts([697, 660, 650, 671, 644, 678]).unwrap().to_string(), report);
}

#[test]
fn a_star_grows_only_when_a_line_would_pass_a_hundred() {
    let report = |ones| Experiment::from_counts([ones, 9, 0, 0, 0, 0]).unwrap().to_string();
    assert!(report(1_009).contains(&format!("1(1009) :{}\n2(9) :\n", "*".repeat(100))));
    assert!(report(1_010).contains("1(1010) :**********\n"));
    assert!(report(1_010).ends_with("6(0) :\nEach star stands for 100 rolls.\n"));
}

fn chi_square(counts: &[u32]) -> f64 {
    let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    counts.iter().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum()
}

/// The bounds leave a thousandth in each tail, for 5 and 35 degrees of freedom.
#[test]
fn seeded_faces_are_fair_and_independent() {
    for seed in [0, 1, 2, 42, u32::MAX] {
        let mut dice = Dice::new(2, Some(seed)).unwrap();
        let faces = chi_square(&Experiment::run(&mut dice, 60_000).unwrap().counts());
        let mut pairs = [0; 36];
        for _ in 0..72_000 {
            dice.roll();
            pairs[usize::from(dice.values()[0] * 6 + dice.values()[1] - 7)] += 1;
        }
        assert!((0.21..20.52).contains(&faces), "seed {seed}: {faces}");
        assert!((14.69..66.62).contains(&chi_square(&pairs)), "seed {seed}: {}", chi_square(&pairs));
    }
}

fn bins(dice: usize, rolls: usize) -> Vec<Bin> {
    Experiment::run_with_totals(&mut Dice::new(dice, Some(3)).unwrap(), rolls).unwrap().1.bins()
}

#[test]
fn totals_count_the_very_rolls_of_the_faces_beside_the_ways_to_make_each() {
    let ways_of_three = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1];
    let mut dice = Dice::new(3, Some(3)).unwrap();
    let rolled: Vec<usize> = (0..216).map(|_| dice.roll() as usize).collect();
    let bins = bins(3, 216);
    assert_eq!(bins.len(), ways_of_three.len());
    for ((bin, ways), total) in bins.iter().zip(ways_of_three).zip(3..) {
        let count = rolled.iter().filter(|&&rolled| rolled == total).count();
        assert_eq!((bin.from, bin.to, bin.count as usize), (total, total, count));
        assert!((bin.expected - f64::from(ways)).abs() < 1e-9, "{bin:?}");
    }
}

#[test]
fn the_bins_of_any_set_hold_each_total_once_and_show_a_bell() {
    for dice in (1..=12).chain([100, 999, 1_000]) {
        let bins = bins(dice, 50);
        assert_eq!((bins[0].from, bins[bins.len() - 1].to), (dice, 6 * dice));
        assert!(bins.len() <= 31 && bins.array_windows().all(|[lower, higher]| lower.to + 1 == higher.from));
        assert_eq!(bins.iter().all(|bin| bin.from == bin.to), dice <= 6, "{dice} dice");
        assert_eq!(bins.iter().map(|bin| bin.count).sum::<u32>(), 50);
        assert!((bins.iter().map(|bin| bin.expected).sum::<f64>() - 50.0).abs() < 1e-6);
        assert!(bins.iter().all(|bin| bin.expected < 10.0), "{dice} dice");
    }
}

#[test]
fn a_set_reports_its_total_doubles_and_text() {
    let mut dice = Dice::new(3, Some(5)).unwrap();
    assert!(dice.values().iter().all(|face| (1..=6).contains(face)));
    for _ in 0..100 {
        let (total, &[a, b, c]) = (dice.roll(), dice.values()) else { panic!("three dice") };
        assert_eq!(total, u32::from(a + b + c));
        assert_eq!(dice.has_doubles(), a == b || b == c || a == c);
        assert_eq!(dice.to_string(), format!("{a} {b} {c}"));
    }
}

#[test]
fn counts_past_the_limits_are_refused() {
    assert!(Dice::new(0, None).is_err() && Dice::new(1_001, None).is_err());
    for rolls in [0, 50_000_001, usize::MAX] {
        assert_eq!(Experiment::run(&mut Dice::default(), rolls).unwrap_err().code(), "INVALID_ARGUMENT");
    }
}

#[test]
fn the_higher_total_starts_and_ties_are_rolled_again() {
    let mut lengths = HashSet::new();
    for seed in 0..100 {
        let toss = Toss::roll(&mut Dice::new(2, Some(seed)).unwrap());
        let lead = |throw: &tic_tac_toe::Throw| throw.x.iter().sum::<u8>().cmp(&throw.o.iter().sum());
        let (last, ties) = toss.throws.split_last().unwrap();
        assert!(ties.iter().all(|throw| lead(throw).is_eq()) && lead(last).is_ne());
        assert_eq!(toss.first == Mark::X, lead(last).is_gt());
        lengths.insert(toss.throws.len());
    }
    assert!(lengths.len() > 1);
}
