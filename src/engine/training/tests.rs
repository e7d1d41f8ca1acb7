use super::returns::{self, Turn};
use super::*;
use crate::engine::cell::Cell;
use crate::engine::network::inputs::Role;
use crate::engine::patterns::Board;
use crate::engine::side::Side;
use crate::random::Random;

const NODES: u64 = 120;

fn samples_of(seeds: std::ops::Range<u64>) -> Vec<Sample> {
    let weights = Weights::trained();
    seeds.flat_map(|seed| play(&weights, NODES, seed)).collect()
}

#[test]
fn self_play_repeats_exactly_and_its_samples_survive_their_text() {
    let samples = samples_of(0..4);
    assert!(samples.len() > 50 && samples == samples_of(0..4));
    for sample in samples {
        let read = Sample::parse(&sample.to_string()).unwrap();
        assert!((read.expected - sample.expected).abs() < 0.001);
        assert_eq!(Sample { expected: sample.expected, ..read }, sample);
    }
    assert_eq!(["", "15x15x5:h8 i9 0.5", "15x15x5:z99 - 0.5 game"].map(Sample::parse), [None, None, None]);
}

#[test]
fn a_result_flows_back_through_best_moves_but_not_through_a_stray_one() {
    let cell = |column: usize| Cell::new(7, 2 * column);
    let expected = |played| {
        let mut board = Board::new("15x15".parse().unwrap());
        [cell(0), played, cell(3)].into_iter().for_each(|cell| board.play(cell));
        let turns = [
            Turn { best: cell(1), score: 0, played },
            Turn { best: cell(3), score: -29_900, played: cell(3) },
        ];
        returns::samples(&mut board, &turns)[1].expected
    };
    assert_eq!([expected(cell(1)), expected(cell(2))], [0.9, 0.5]);
}

#[test]
fn self_play_has_every_role() {
    let rules = (0..200).map(|seed| self_play::choose_rules(&mut Random::new(Some(seed))));
    let mut roles: Vec<_> =
        rules.flat_map(|rules| Side::BOTH.map(|side| Role::of(rules, side) as usize)).collect();
    roles.sort_unstable();
    roles.dedup();
    assert_eq!(roles.len(), <Role as strum::EnumCount>::COUNT);
}

#[test]
fn the_tables_have_one_best_move_for_each_position_whose_policy_counts() {
    let mut encoder = Encoder::default();
    samples_of(0..4).iter().for_each(|sample| encoder.add(sample));
    let mut cells = &encoder.cells[..];
    for &[count, lines, _, _, policy_weight, ..] in &encoder.positions {
        let own = cells.split_off(..count as usize).unwrap();
        let best = own.iter().filter(|[.., [_, _, is_candidate, is_best]]| is_candidate & is_best == 1);
        assert_eq!(best.count(), usize::from(policy_weight > 0.0));
        assert!(own.iter().flat_map(|[_, _, on_lines, _]| on_lines).all(|&line| f32::from(line) < lines));
    }
    assert!(cells.is_empty());
}

#[test]
fn the_trained_network_fits_new_games_far_better_than_the_rule_of_thumb() {
    let samples = samples_of(0..12);
    let [trained, untrained] =
        [Weights::trained(), Weights::rule_of_thumb()].map(|weights| mean_losses(&weights, &samples));
    assert!(trained[0] < untrained[0] / 2.0 && trained[1] < untrained[1] / 2.0, "{trained:?} {untrained:?}");
}
