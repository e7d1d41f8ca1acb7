//! The solver on the boards whose value is known, and beside the `minimax` crate where that finishes.
//! It stops on a wrong value.

#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

use std::cell::Cell;
use std::time::{Duration, Instant};

use minimax::{IterativeOptions, IterativeSearch, Strategy, Winner};
use tic_tac_toe::{AnalysisOptions, Game, Rules, analyse};

/// Its published value is beyond the solver.
const UNSOLVED: &str = "15x15x5";
/// Draws on boards with more than 64 cells.
const LARGE_DRAWS: [&str; 11] = [
    "9x8x8", "9x9x9", "10x10x10", "12x12x8", "15x15x10", "26x26x26", "26x26x12", "26x26x10", "26x26x9",
    "26x26x9e", "9x9x6",
];
/// The crate takes over a minute on 5×5.
const MOST_CELLS_FOR_CRATE: usize = 20;

/// A bitboard game for the crate, as quick as we could make it.
#[derive(Clone)]
struct Bitboard<'a> {
    to_move: u32,
    moved: u32,
    lines: &'a [u32],
    cells: usize,
    nodes: &'a Cell<u64>,
}

impl minimax::Game for Bitboard<'_> {
    type S = Self;
    type M = u8;

    fn generate_moves(board: &Self, moves: &mut Vec<u8>) -> Option<Winner> {
        if let Some(winner) = Self::get_winner(board) {
            return Some(winner);
        }
        moves.extend((0..board.cells as u8).filter(|cell| (board.to_move | board.moved) >> cell & 1 == 0));
        None
    }

    fn apply(board: &mut Self, cell: u8) -> Option<Self> {
        board.nodes.update(|nodes| nodes + 1);
        Some(Self { to_move: board.moved, moved: board.to_move | 1 << cell, ..*board })
    }

    fn get_winner(board: &Self) -> Option<Winner> {
        if board.lines.iter().any(|line| line & !board.moved == 0) {
            return Some(Winner::PlayerJustMoved);
        }
        ((board.to_move | board.moved).count_ones() as usize == board.cells).then_some(Winner::Draw)
    }

    fn zobrist_hash(board: &Self) -> u64 {
        let hash =
            (u64::from(board.to_move) << 32 | u64::from(board.moved)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        hash ^ hash >> 32
    }
}

impl minimax::Evaluator for Bitboard<'_> {
    type G = Self;

    fn evaluate(&self, _: &Self) -> minimax::Evaluation {
        0
    }
}

fn lines(rules: Rules) -> Vec<u32> {
    let line = |cell: usize, (down, right): (usize, isize)| {
        (0..rules.to_win()).try_fold(0, |line, step| {
            let column = (cell % rules.columns()).checked_add_signed(right * step as isize)?;
            Some(line | 1 << rules.cell_at(cell / rules.columns() + down * step, column).ok()?)
        })
    };
    (0..rules.cells())
        .flat_map(|cell| [(0, 1), (1, 0), (1, 1), (1, -1)].map(|direction| line(cell, direction)))
        .flatten()
        .collect()
}

/// One search to the end of the game with the crate's table: its value and its nodes.
fn solve_with_crate(rules: Rules) -> (String, u64) {
    let (lines, nodes) = (lines(rules), Cell::new(0));
    let board = Bitboard { to_move: 0, moved: 0, lines: &lines, cells: rules.cells(), nodes: &nodes };
    let mut search =
        IterativeSearch::new(board.clone(), IterativeOptions::new().with_table_byte_size(16 << 20));
    search.set_max_depth(rules.cells() as u8);
    search.choose_move(&board);
    (["lose", "draw", "win"][(search.root_value().signum() + 1) as usize].to_owned(), nodes.get())
}

/// The value, the nodes and the mean time, over as many runs as fill a fifth of a second.
fn measure(solve: impl Fn() -> (String, u64)) -> (String, u64, Duration) {
    let started = Instant::now();
    let ((value, nodes), mut runs) = (solve(), 1);
    while started.elapsed() < Duration::from_millis(200) {
        solve();
        runs += 1;
    }
    (value, nodes, started.elapsed() / runs)
}

fn main() {
    let options = AnalysisOptions::default().with_time(Duration::from_secs(1_200));
    let published =
        include_str!("../tests/cases/values.tsv").lines().filter_map(|line| line.split_once('\t'));
    let boards = LARGE_DRAWS.into_iter().map(|board| (board, "draw")).chain(published);
    for (board, expected) in boards.filter(|&(board, _)| board != UNSOLVED) {
        let game: Game = board.parse().expect("a board is a position");
        let (value, nodes, time) = measure(|| {
            let analysis = analyse(&game, options);
            (analysis.value.to_string(), analysis.nodes)
        });
        assert_eq!(value, expected, "{board}");
        print!("{board}: {value}, {nodes} nodes, {time:.1?}");
        if game.rules().cells() <= MOST_CELLS_FOR_CRATE {
            let (value, nodes, theirs) = measure(|| solve_with_crate(game.rules()));
            assert_eq!(value, expected, "the crate is set up wrongly, so its time means nothing");
            print!(
                "; minimax: {value}, {nodes} nodes, {theirs:.1?}, {:.0} times as long",
                theirs.div_duration_f64(time)
            );
        }
        println!();
    }
}
