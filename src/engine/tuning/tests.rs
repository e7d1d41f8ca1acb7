//! The tuner, checked against finite differences and against the network that plays.

use super::model::{Loss, Model, VALUE_WEIGHT};
use super::record::{Record, Turn};
use super::*;
use crate::engine::cell::Cell;
use crate::engine::network::Accumulator;
use crate::engine::network::layers::{LOGIT_UNIT, SCORE_UNIT};
use crate::engine::patterns::Board;
use crate::engine::search::move_picker::list_candidates;

const NODES: u64 = 120;

fn mean_loss(file: &WeightsFile, samples: &[Sample]) -> Loss {
    let (model, mut gradient, count) = (Model::of_file(file), Model::zero(), samples.len() as f64);
    let losses = samples.iter().map(|sample| model.learn(sample, &mut gradient));
    losses.fold(Loss::default(), |mean, loss| Loss {
        value: mean.value + loss.value / count,
        policy: mean.policy + loss.policy / count,
    })
}

#[test]
fn the_gradient_of_every_layer_is_the_slope_of_the_loss() {
    let (samples, mut random) = (play(TUNED, 0..2, NODES), Random::new(Some(0)));
    let mut model = Model::of_file(TUNED);
    // Weights that are whole bytes would put many a unit on the kink of its ReLU.
    model.each().for_each(|weight| *weight += random.below(1_000) as f32 * 1e-5);
    let loss = |model: &Model, gradient: &mut Model| -> f64 {
        let losses = samples.iter().map(|sample| model.learn(sample, gradient));
        losses.map(|loss| loss.value * f64::from(VALUE_WEIGHT) + loss.policy).sum()
    };
    let mut gradient = Model::zero();
    loss(&model, &mut gradient);
    for (layer, partials) in gradient.layers().into_iter().enumerate() {
        let length = partials.iter().map(|partial| partial * partial).sum::<f32>().sqrt();
        let [up, down] = [1e-3, -1e-3].map(|step| {
            let mut moved = model.clone();
            let weights = moved.layers().into_iter().nth(layer).unwrap();
            weights
                .iter_mut()
                .zip(&*partials)
                .for_each(|(weight, partial)| *weight += step * partial / length);
            loss(&moved, &mut Model::zero())
        });
        let ratio = (up - down) / 2e-3 / f64::from(length);
        assert!((0.95..1.05).contains(&ratio), "layer {layer}: {ratio}");
    }
}

#[test]
fn the_network_that_plays_agrees_with_the_model() {
    let (model, network, mut compared) = (Model::of_file(TUNED), Network::tuned(), 0);
    for seed in 0..12 {
        let Record { rules, opening, turns } = self_play::play(TUNED, NODES, seed);
        let (mut board, mut accumulator) = (Board::new(rules), Accumulator::default());
        for cell in opening.into_iter().chain(turns.iter().map(|turn| turn.played)) {
            board.play(cell);
            let Some(sample) = Sample::new(&board, None, 0.5) else { continue };
            let (said, hidden) =
                (model.forward(&sample), network.hidden(accumulator.sum(&network, &board), &board));
            let value = network.value(&hidden) as f32 / SCORE_UNIT as f32;
            assert!((value - said.value).abs() < 0.05, "{value} {}", said.value);
            let (mut cells, mut logits) = (Vec::new(), vec![0; sample.candidates]);
            list_candidates(&board, &mut cells);
            network.add_logits(&board, &hidden, &cells, &mut logits);
            for (logit, said) in logits.into_iter().zip(said.logits) {
                assert!((logit as f32 / LOGIT_UNIT as f32 - said).abs() < 0.5, "{logit} {said}");
            }
            compared += 1;
        }
    }
    assert!(compared > 100, "{compared}");
}

#[test]
fn a_result_flows_back_through_best_moves_but_not_through_a_stray_one() {
    let cell = |column: usize| Cell::new(7, 2 * column);
    let expected = |played| {
        let turns = vec![
            Turn { best: cell(1), score: 0, played },
            Turn { best: cell(3), score: -29_900, played: cell(3) },
        ];
        let record = Record { rules: "15x15".parse().unwrap(), opening: vec![cell(0)], turns };
        record.samples(&mut Board::new(record.rules))[1].expected
    };
    assert_eq!([expected(cell(1)), expected(cell(2))], [0.9, 0.5]);
}

#[test]
fn self_play_mixes_boards_and_rules() {
    let rules: Vec<_> = (0..200).map(|seed| self_play::choose_rules(&mut Random::new(Some(seed)))).collect();
    for (is_exact, is_long) in [(false, false), (false, true), (true, false), (true, true)] {
        assert!(rules.iter().any(|rules| (rules.is_exact(), rules.to_win() > 5) == (is_exact, is_long)));
    }
}

#[test]
fn learning_lowers_both_losses_on_unseen_games() {
    let (seen, unseen) = (play(TUNED, 0..40, NODES), play(TUNED, 40..60, NODES));
    let before_and_after = |start: WeightsFile| {
        let mut learner = Learner::new(&start);
        learner.train(&seen, 25_000, 0.02);
        [start, learner.file()].map(|file| mean_loss(&file, &unseen))
    };
    let [blank, learnt] = before_and_after(untrained());
    assert!(learnt.policy < 0.8 * blank.policy, "{blank:?} {learnt:?}");

    // From nothing the value head takes too long to start learning, so it mends a damaged network.
    let mut random = Random::new(Some(0));
    let damage = |byte: u8| byte.cast_signed().saturating_add(random.below(15) as i8 - 7).cast_unsigned();
    let [damaged, mended] = before_and_after(TUNED.map(damage));
    assert!(mended.value < 0.8 * damaged.value.min(blank.value), "{blank:?} {damaged:?} {mended:?}");
}

#[test]
fn tuning_repeats_exactly() {
    let run = || {
        let mut files = Vec::new();
        tune(TUNED, Schedule { generations: 2, games: 12, nodes: NODES }, |_, file| files.push(*file));
        files
    };
    let files = run();
    assert!(files.len() == 2 && files[1] != *TUNED && files == run());
}
