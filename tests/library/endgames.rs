//! Thousands of seeded endgames under every rule, with all that is said of them judged by plain minimax.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tic_tac_toe::{
    Analyser, AnalysisOptions, Game, Level, MAX_TIME, Mark, Opponent, Progress, Value, Variant,
};

use crate::naive::{Board, Naive, value};
use crate::support::{AMPLE_NODES, after, empty_cells, game, is_over, nodes, scaled};

/// So many cells round the empty ones are filled at random.
const RANDOM_CELLS: usize = 24;

/// So many cells that lie close together, so that they share lines, and then the rest by their distance.
fn cluster(game: &Game, count: usize, random: &mut Xoshiro256PlusPlus) -> (Vec<usize>, Vec<usize>) {
    let (mut cells, columns) = (empty_cells(game), game.rules().columns());
    let centre = random.random_range(0..cells.len());
    let distance = |cell: usize| {
        (cell / columns).abs_diff(centre / columns).max((cell % columns).abs_diff(centre % columns))
    };
    cells.sort_by_cached_key(|&cell| distance(cell) + random.random_range(0..count / 2 + 1));
    (cells[..count].to_vec(), cells.split_off(count))
}

/// Whether the side to move could mark a cell, and neither win nor threaten to on a `kept` one.
fn is_quiet(game: &Game, cell: usize, kept: &[usize]) -> bool {
    let board = Board::of(game);
    !board.wins_at(cell) && {
        let marked = board.marked(cell);
        !kept.iter().any(|&kept| marked.wins_at(kept))
    }
}

/// A game in progress with about `left` empty cells in a cluster, few of which win at once. Far from them the
/// marks follow a pattern that has no three in a row.
fn endgame(board: &str, left: usize, seed: u64) -> Game {
    let (mut game, mut random) = (game(board), Xoshiro256PlusPlus::seed_from_u64(seed));
    let ((kept, mut to_fill), columns) = (cluster(&game, left, &mut random), game.rules().columns());
    let (near, pattern) =
        (to_fill.len().min(RANDOM_CELLS), |cell: usize| (cell / columns + cell % columns / 2) % 2);
    to_fill[..near].sort_by_cached_key(|_| random.random::<u32>());
    loop {
        let (board, ply) = (Board::of(&game), game.moves().len());
        let fits = |&cell: &usize| (ply < near || pattern(cell) == ply % 2) && is_quiet(&game, cell, &kept);
        let quiet = to_fill.iter().position(fits);
        let Some(index) = quiet.or_else(|| to_fill.iter().position(|&cell| !board.wins_at(cell))) else {
            return game;
        };
        game.play(to_fill.remove(index)).unwrap();
    }
}

/// The same, but most of the marks near the empty cells are one side's, since five in a row need that for any
/// threat. The other side passes to allow it. Every other seed gives the position as a set-up.
fn lopsided_endgame(board: &str, left: usize, seed: u64) -> Game {
    let (mut game, mut random) = (game(board), Xoshiro256PlusPlus::seed_from_u64(seed));
    let (kept, to_fill) = cluster(&game, left, &mut random);
    let share_of_x = if random.random_bool(0.5) { 0.9 } else { 0.1 };
    for (index, &cell) in to_fill.iter().enumerate() {
        let is_x = random.random_bool(if index < 2 * RANDOM_CELLS { share_of_x } else { 0.5 });
        let mut passed = game.clone();
        passed.pass().unwrap();
        let mut turns = [game.clone(), passed];
        turns.sort_by_key(|turn| (turn.turn() == Mark::X) != is_x);
        if let Some(turn) = turns.iter().find(|turn| turn.is_legal(cell) && is_quiet(turn, cell, &kept)) {
            game = turn.clone();
            game.make(cell.into()).unwrap();
        }
    }
    if seed.is_multiple_of(2) {
        return game;
    }
    let mut setup = game.to_setup();
    setup.set_turn(if random.random_bool(0.5) { Mark::X } else { Mark::O });
    Game::from_setup(setup).unwrap()
}

/// How many positions of each kind were judged.
#[derive(Debug, Default)]
struct Sample {
    wins: usize,
    draws: usize,
    losses: usize,
    /// Some move is worth less than a pass would be.
    harmful_marks: usize,
    /// The same marks have another value or distance under the rule without fouls or shut fives.
    decided_by_the_rule: usize,
}

/// Judges the value, every cell's value, the explanation and `best`'s move, in endgames of up to `most_left` cells.
fn judge(boards: &[&str], most_left: usize, seeds: u64) -> Sample {
    judge_made_by(endgame, boards, most_left, seeds)
}

fn judge_made_by(
    make: fn(&str, usize, u64) -> Game,
    boards: &[&str],
    most_left: usize,
    seeds: u64,
) -> Sample {
    let (mut sample, mut analyser) = (Sample::default(), Analyser::new());
    let options = AnalysisOptions::from(nodes(AMPLE_NODES)).with_cells(true).with_explain(true);
    for (board, seed) in boards.iter().flat_map(|board| (0..seeds).map(move |seed| (board, seed))) {
        let game = make(board, most_left - seed as usize % 5, seed);
        if game.turns_left() > most_left || game.must_pass() {
            continue;
        }
        let (mut naive, analysis) = (Naive::default(), analyser.analyse(&game, options, Progress::ignore));
        let (score, position) = (naive.score(&game), &analysis.position);
        let cells = game.legal_moves().map(|cell| (cell, value(naive.score_of(&game, cell))));
        assert_eq!((analysis.value, analysis.cells), (value(score), Some(cells.collect())), "{position}");
        let plies = (score != 0).then(|| naive.plies(&game));
        assert_eq!((analysis.plies, analysis.exact), (plies, score != 0), "{position}");

        let end = analysis.variation.iter().fold(game.clone(), |game, &cell| {
            assert_eq!(naive.score_of(&game, cell), naive.score(&game), "{position}");
            after(&game, cell)
        });
        assert!(is_over(&end), "{position}");

        let mut best = Opponent::new(Level::Best).with_seed(seed as u32);
        best.set_time(MAX_TIME);
        assert_eq!(naive.score_of(&game, best.choose(&game).unwrap()), score, "{position}");

        match analysis.value {
            Value::Win => sample.wins += 1,
            Value::Lose => sample.losses += 1,
            _ => sample.draws += 1,
        }
        let worst = game.legal_moves().map(|cell| naive.score_of(&game, cell).signum()).min();
        sample.harmful_marks += usize::from(worst < Some(naive.score_of_a_pass(&game).signum()));
        let plain = if game.rules().is_exact() { Variant::Exact } else { Variant::Freestyle };
        if plain != game.rules().variant()
            && let Ok(plain) = Game::from_setup(game.to_setup().with_variant(plain).unwrap())
        {
            sample.decided_by_the_rule += usize::from(!is_over(&plain) && naive.score(&plain) != score);
        }
    }
    sample
}

#[test]
fn single_rows_under_the_exact_rule() {
    let sample = judge(&["1x9x2e", "1x14x2e", "1x12x3e", "20x1x3e", "1x26x3e", "1x26x4eo"], 8, 200);
    assert!(sample.wins > 100 && sample.draws > 100 && sample.losses > 20, "{sample:?}");
    assert!(sample.harmful_marks > 5, "{sample:?}");
}

#[test]
fn small_boards_under_the_exact_rule() {
    let sample =
        judge(&["2x5x2e", "3x4x2e", "2x8x3e", "4x4x3e", "3x7x3eo", "5x5x3e", "5x5x4e", "6x6x4e"], 8, 150);
    assert!(sample.wins > 100 && sample.draws > 100 && sample.losses > 20, "{sample:?}");
    assert!(sample.harmful_marks > 5, "{sample:?}");
}

#[test]
fn nearly_full_large_boards_under_both_rules() {
    for boards in [["9x9x4", "10x12x5", "15x15x4o", "5x26x4"], ["9x9x4e", "10x12x5e", "15x15x4eo", "5x26x4e"]]
    {
        let sample = judge(&boards, 8, 100);
        assert!(sample.wins > 20 && sample.draws > 20 && sample.losses > 2, "{sample:?}");
        assert_eq!(sample.harmful_marks > 0, boards[0].ends_with('e'), "{sample:?}");
    }
}

#[test]
fn small_boards_and_crowded_endings_in_renju_and_caro() {
    for rule in ["r", "ro", "c", "eco"] {
        let boards = ["5x5", "5x6", "6x6", "1x14", "26x1", "7x7", "8x9", "15x15"]
            .map(|size| format!("{size}x5{rule}"));
        let sample = judge_made_by(lopsided_endgame, &boards.each_ref().map(String::as_str), 9, scaled(15));
        println!("{rule}: {sample:?}");
        assert!(sample.wins > 10 && sample.draws > 20 && sample.losses > 0, "{sample:?}");
        assert!(sample.decided_by_the_rule > 0, "{sample:?}");
    }
}
