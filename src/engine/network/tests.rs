//! The network, against itself by every way to a position, with every set of instructions, and under symmetry.

use super::heads::SCORE_UNIT;
use super::*;
use crate::random::Random;

const BOARDS: [&str; 7] = ["15x15x5", "15x15x5r", "9x12x5ec", "26x26x5", "1x9x3", "3x3x3", "14x14x8e"];

fn empty_cells(board: &Board) -> Vec<Cell> {
    let mut cells = Vec::new();
    board.for_each_empty(|cell| cells.push(cell));
    cells
}

fn answers(network: &mut Network, board: &Board, moves: &[Cell]) -> (i32, Vec<Logit>) {
    let mut logits = vec![0; moves.len()];
    network.add_logits(board, moves, &mut logits);
    (network.value(board), logits)
}

/// Calls `visit` along a random walk of moves, passes and takebacks, but not at every step.
fn walk(rules: Rules, mut visit: impl FnMut(&Board)) {
    let (mut board, mut random) = (Board::new(rules), Random::new(Some(7)));
    for _ in 0..400 {
        match (random.below(12), random.pick(&empty_cells(&board))) {
            (0, _) => board.pass(),
            (1 | 2, _) | (_, None) => board.rewind(board.ply().saturating_sub(1 + random.below(4) as usize)),
            (_, Some(cell)) => board.play(cell),
        }
        if random.below(4) == 0 {
            visit(&board);
        }
    }
}

#[test]
fn the_way_to_a_position_changes_nothing() {
    for rules in BOARDS.map(|board| board.parse().unwrap()) {
        let fresh = Network::for_rules(rules);
        let mut used = fresh.clone();
        walk(rules, |board| {
            let moves = empty_cells(board);
            assert_eq!(
                answers(&mut used, board, &moves),
                answers(&mut fresh.clone(), board, &moves),
                "{rules}"
            );
        });
    }
}

/// The tests in `tests/portable` hold WebAssembly to the same results.
#[cfg(target_arch = "x86_64")]
#[test]
fn every_set_of_instructions_gives_the_same_bits() {
    let best = Level::new();
    let narrower = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
    ];
    for rules in BOARDS.map(|board| board.parse().unwrap()) {
        let mut widest = Network::for_rules(rules);
        let mut others: Vec<_> =
            narrower.iter().flatten().map(|&level| Network { level, ..widest.clone() }).collect();
        walk(rules, |board| {
            let moves = empty_cells(board);
            let expected = answers(&mut widest, board, &moves);
            for network in &mut others {
                assert_eq!(answers(network, board, &moves), expected, "{rules} with {:?}", network.level);
            }
        });
    }
}

#[test]
fn a_turned_or_flipped_position_gets_the_same_answers() {
    let rules: Rules = "15x15x5r".parse().unwrap();
    let transpose = |cell: Cell| Cell::new(cell.column(), cell.row());
    let turn = |cell: Cell| Cell::new(cell.column(), 14 - cell.row());
    for map in [transpose, turn] {
        let (mut network, mut random) = (Network::for_rules(rules), Random::new(Some(3)));
        let (mut board, mut image) = (Board::new(rules), Board::new(rules));
        for _ in 0..60 {
            let cell = random.pick(&empty_cells(&board)).unwrap();
            board.play(cell);
            image.play(map(cell));
            let moves = empty_cells(&board);
            let images: Vec<_> = moves.iter().copied().map(map).collect();
            assert_eq!(answers(&mut network, &board, &moves), answers(&mut network, &image, &images));
        }
    }
}

fn value_of(position: &str) -> i32 {
    let game: crate::Game = position.parse().unwrap();
    let mut board = Board::new(game.rules());
    board.set_position(&game);
    Network::for_rules(game.rules()).value(&board)
}

#[test]
fn it_knows_that_a_double_three_wins_except_for_black_in_renju() {
    // Black, to move, has two open twos that cross on h8. White's stones are in the corners.
    let [freestyle, renju] =
        ["", "r"].map(|rule| value_of(&format!("15x15x5{rule}:h9,a1,h10,o1,i8,a15,j8,o15")));
    assert!(freestyle > 2 * SCORE_UNIT && renju < freestyle, "{freestyle} {renju}");
}

#[test]
fn the_rule_of_thumb_prefers_the_centre_and_then_the_corners() {
    let board = Board::new(Rules::default());
    let moves = [Cell::new(1, 1), Cell::new(0, 0), Cell::new(0, 1)];
    let (value, logits) = answers(&mut Network::for_rules(board.rules()), &board, &moves);
    assert!(value == 0 && logits.is_sorted_by(|earlier, later| earlier > later), "{value} {logits:?}");
}

#[test]
fn a_file_of_another_version_or_length_is_refused() {
    let file = weights::FILE.to_vec();
    let mut other_version = file.clone();
    other_version[0] ^= 1;
    let is_read =
        [&file[..], &file[..file.len() - 1], &other_version].map(|file| Weights::read(file).is_some());
    assert_eq!(is_read, [true, false, false]);
}
