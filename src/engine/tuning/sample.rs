//! A position as the network sees it, with what it should have said.

use crate::engine::cell::Cell;
use crate::engine::cell_set::CellSet;
use crate::engine::network::LastMoves;
use crate::engine::patterns::Board;
use crate::engine::search::move_picker::for_each_candidate;

/// What the network is told about one cell.
#[derive(Clone, Copy)]
pub(super) struct CellInput {
    /// The pairs of patterns, with the mover's in the low four bits.
    pub(super) pairs: [u8; 4],
    pub(super) offsets: [u8; 2],
}

pub(super) struct Sample {
    /// The cells that are not isolated. The first `candidates` are the candidate moves.
    pub(super) cells: Box<[CellInput]>,
    pub(super) candidates: usize,
    /// The candidate that the search chose, unless all lose.
    pub(super) best: Option<usize>,
    /// The mover's expected result, from 0 to 1.
    pub(super) expected: f32,
}

impl Sample {
    /// There is none where the move is forced, since the search does not ask the network there.
    pub(super) fn new(board: &Board, best: Option<Cell>, expected: f32) -> Option<Self> {
        if board.threat_status().forced_move().is_some() {
            return None;
        }
        let (mut cells, mut is_candidate) = (Vec::new(), CellSet::default());
        for_each_candidate(board, |cell| {
            cells.push(cell);
            is_candidate.set(cell, true);
        });
        let (candidates, best) = (cells.len(), cells.iter().position(|&cell| Some(cell) == best));
        board.for_each_empty(|cell| {
            if !is_candidate.contains(cell) && !board.patterns(cell).is_isolated() {
                cells.push(cell);
            }
        });
        let input = |cell| CellInput {
            pairs: board.patterns(cell).pairs().map(|pair| pair.rotate_left(4 * board.side_to_move() as u32)),
            offsets: LastMoves::of(board).offsets(cell).map(|offset| offset as u8),
        };
        Some(Self { cells: cells.into_iter().map(input).collect(), candidates, best, expected })
    }
}
