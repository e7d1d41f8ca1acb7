//! Certificates, as the separate checker and the naive minimax judge them.

use std::ops::ControlFlow;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tic_tac_toe::{
    CertificateFault, CertifyOptions, CertifyProgress, Error, Game, Goal, Value, certify, puzzles,
};

use crate::naive::{Naive, value};
use crate::support::{game, is_over, random_game, random_setup, scaled};

/// A win by a quiet move, with some thousands of steps.
const QUIET_WIN: &str = "15x15x5:h8,a1,i9,o15";

fn text_with(game: &Game, options: &CertifyOptions) -> Result<String, Error> {
    let certificate = certify(game, options, CertifyProgress::ignore)?;
    let text = certificate.to_string();
    let steps = text.lines().skip(1).filter(|line| !line.starts_with("lemma") && !line.starts_with("proof"));
    assert_eq!(steps.count() as u64, certificate.steps());
    Ok(text)
}

fn text(game: &Game) -> Result<String, Error> {
    text_with(game, &CertifyOptions::default())
}

#[track_caller]
fn checked_claim(text: &str) -> String {
    tictactoe_check::check(text.as_bytes()).unwrap_or_else(|failure| panic!("{failure}")).to_string()
}

/// With seven empty cells. It may be over. A random game could come upon a foul, so renju has only set-ups.
fn ending(board: &str, seed: u64) -> Game {
    if seed % 4 < 2 || board.ends_with('r') {
        random_setup(board, 7, seed)
    } else {
        random_game(board, 7, seed)
    }
}

fn is_true(claim: &str, naive: &mut Naive) -> bool {
    let (position, word) = claim.rsplit_once(' ').unwrap();
    value(naive.score(&game(position))).to_string() == word.replace("loss", "lose")
}

#[test]
fn known_values_are_certified() {
    for claim in [
        "1x1x1: win",
        "3x3x3: draw",
        "3x3x3:b2,b1,a1 loss",
        "4x5x4: draw",
        "5x5x4: draw",
        "5x5x4eo: draw",
        "5x6x4: win",
        "5x6x4e: win",
        "7x7x5: draw",
        "12x12x9: draw",
        "26x26x26: draw",
        "15x15x5e:h8,a1,i9,o15,i7,a15 win",
        "15x15x5ro:h8,a1,i9,o15,i7,a15 win",
        "15x15x5c:h8,a1,i9,o15,i7,a15,g9 loss",
        "15x15x5ec:h8,a1,i9,o15,i7,a15 win",
    ] {
        let position = claim.split(' ').next().unwrap();
        assert_eq!(checked_claim(&text(&game(position)).unwrap()), claim);
    }
}

#[test]
fn every_small_position_is_certified_truly_unless_it_is_a_draw_in_renju_or_caro() {
    let (mut naive, mut decisive_by_rule) = (Naive::default(), 0);
    for seed in 0..scaled(450) {
        let board = ["3x3x3", "4x4x3", "4x4x3e", "3x6x3e", "5x5x4", "2x9x4e", "6x6x5r", "6x7x5c", "6x7x5ec"]
            [seed as usize % 9];
        let start = ending(board, seed);
        if is_over(&start) {
            continue;
        }
        let is_by_rule = board.contains(['r', 'c']);
        match text(&start) {
            Ok(text) => {
                assert!(is_true(&checked_claim(&text), &mut naive), "{text}");
                decisive_by_rule += usize::from(is_by_rule);
            }
            Err(error) => {
                let found = (is_by_rule, value(naive.score(&start)), error);
                assert_eq!(
                    found,
                    (true, Value::Draw, CertificateFault::DrawByRule.into()),
                    "{}",
                    start.position()
                );
            }
        }
    }
    assert!(decisive_by_rule > 20, "{decisive_by_rule}");
}

/// Changes a word, or drops, repeats or swaps a line.
fn mutate(lines: &mut Vec<String>, others: &[String], random: &mut Xoshiro256PlusPlus) {
    let [at, other] = [(); 2].map(|()| random.random_range(0..lines.len()));
    match random.random_range(0..6) {
        0 if at > 0 => _ = lines.remove(at),
        1 => lines.insert(at.max(1), lines[other].clone()),
        2 => lines.swap(at, other),
        _ => {
            let mut words: Vec<&str> = lines[at].split(' ').collect();
            let index = random.random_range(0..words.len());
            words[index] = others.choose(random).unwrap().split(' ').next_back().unwrap();
            lines[at] = words.join(" ");
        }
    }
}

/// The same claim with one mark added, moved or taken away, or with another value.
fn nearby_claim(start: &Game, word: &str, random: &mut Xoshiro256PlusPlus) -> Option<String> {
    let mut setup = start.to_setup();
    for _ in 0..random.random_range(0..3) {
        let mark = *[None, Some(start.turn()), Some(start.turn().other())].choose(random).unwrap();
        setup.set(random.random_range(0..start.cells().len()), mark).unwrap();
    }
    let changed = Game::from_setup(setup).ok().filter(|changed| !is_over(changed))?;
    Some(format!(
        "{} {}",
        changed.position(),
        [word, word, word, "win", "draw", "loss"].choose(random).unwrap()
    ))
}

#[test]
fn no_mutation_gets_a_false_claim_past_the_checker() {
    let (mut naive, mut accepted, mut false_claims) = (Naive::default(), 0, 0);
    for seed in 0..scaled(120) {
        let board =
            ["3x3x3", "3x4x3", "3x4x3e", "4x4x3", "2x7x3e", "4x4x4", "5x6x5r", "3x7x5c"][seed as usize % 8];
        let (start, mut random) = (ending(board, seed), Xoshiro256PlusPlus::seed_from_u64(seed));
        let Ok(text) = text(&start) else { continue };
        let original: Vec<String> = text.lines().map(String::from).collect();
        let word = original[0].split(' ').next_back().unwrap();
        for _ in 0..60 {
            let Some(claim) = nearby_claim(&start, word, &mut random) else { continue };
            false_claims += usize::from(!is_true(&claim, &mut naive));
            let mut lines = [&[claim], &original[1..]].concat();
            (0..random.random_range(0..3)).for_each(|_| mutate(&mut lines, &original, &mut random));
            if let Ok(claim) = tictactoe_check::check(lines.join("\n").as_bytes()) {
                assert!(is_true(&claim.to_string(), &mut naive), "{}", lines.join("\n"));
                accepted += 1;
            }
        }
    }
    assert!(accepted > 300 && false_claims > 1_000, "{accepted} {false_claims}");
}

#[test]
fn a_real_certificate_fails_without_one_of_its_replies() {
    let text = text(&game("4x4x4")).unwrap();
    let lines: Vec<&str> = text.lines().collect();

    let at = lines.iter().rposition(|line| line.starts_with("replies ")).unwrap();
    let (kept, dropped) = lines[at].rsplit_once(' ').unwrap();
    let changed = [&lines[..at], &[kept], &lines[at + 1..]].concat().join("\n");
    let failure = tictactoe_check::check(changed.as_bytes()).unwrap_err();
    assert_eq!(failure.line as usize, at + 1, "{failure} without {dropped}");
    assert!(failure.reason.ends_with("is not covered"), "{failure}");
}

/// `benches/certificates.rs` checks them all.
#[test]
fn a_sample_of_the_puzzles_is_certified() {
    for puzzle in puzzles().iter().filter(|puzzle| puzzle.goal == Goal::Win).step_by(9) {
        let start = puzzle.game().unwrap();
        assert_eq!(checked_claim(&text(&start).unwrap()), format!("{} win", start.position()));
    }
}

#[test]
fn several_threads_make_a_certificate_too() {
    for position in ["7x7x5:", QUIET_WIN] {
        let text = text_with(&game(position), &CertifyOptions::default().with_threads(4)).unwrap();
        assert!(checked_claim(&text).starts_with(position));
    }
}

#[test]
fn a_game_with_a_pass_is_claimed_as_a_set_up() {
    assert_eq!(checked_claim(&text(&game("3x3x3:b2,pass")).unwrap()), "3x3x3/b2/: win");
    let o_is_black = game("15x15x5ro:h8,pass,i8,pass,j8,pass");
    assert_eq!(checked_claim(&text(&o_is_black).unwrap()), "15x15x5r/h8,i8,j8/: win");
}

#[test]
fn where_there_is_none_it_says_why() {
    let fault = |position, options| match text_with(&game(position), &options) {
        Err(Error::NoCertificate(fault)) => fault,
        other => panic!("{other:?}"),
    };
    let default = CertifyOptions::default;
    assert_eq!(fault("5x5x5r", default()), CertificateFault::DrawByRule);
    assert_eq!(fault("15x15x5", default().with_time(Duration::ZERO)), CertificateFault::OutOfTime);
    assert_eq!(fault("9x9x6", default()), CertificateFault::NoPairing);
    assert_eq!(text(&game("1x1x1:a1")), Err(Error::GameOver));
    assert_eq!(text(&game("9x9x5u")), Err(Error::UnknownRule));
    for threads in [1, 2] {
        let stopped = certify(&game("15x15x5"), &default().with_threads(threads), |_| ControlFlow::Break(()));
        assert_eq!(stopped.unwrap_err(), CertificateFault::Stopped.into());
    }
}

#[test]
fn a_checkpoint_saves_the_searches_and_cannot_spoil_the_proof() {
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("library.checkpoint");
    std::fs::remove_file(&path).ok();
    let (start, options) = (game(QUIET_WIN), CertifyOptions::default().with_checkpoint(&path));
    let size_after_a_run = || {
        checked_claim(&text_with(&start, &options).unwrap());
        std::fs::metadata(&path).unwrap().len()
    };
    // Each search adds a record, so a run that adds few has searched little.
    let (first, second) = (size_after_a_run(), size_after_a_run());
    assert!(first > 1_000 && second < first + first / 4, "{first} {second}");

    let mut bytes = std::fs::read(&path).unwrap();
    bytes.pop();
    bytes.iter_mut().skip(100).step_by(37).for_each(|byte| *byte ^= 1);
    std::fs::write(&path, &bytes).unwrap();
    size_after_a_run();

    let kept = std::fs::read(&path).unwrap();
    let refusal = text_with(&game("3x3x3"), &options).unwrap_err();
    assert!(refusal.to_string().contains("not a checkpoint of this position"), "{refusal}");
    assert_eq!(std::fs::read(&path).unwrap(), kept);
}
