//! A position as the network sees it, with what it should have said.

use crate::engine::cell::Cell;
use crate::engine::network::dense::ACTIVATION_UNIT;
use crate::engine::network::inputs::{self, CONTEXT};
use crate::engine::patterns::{Board, Pattern};
use crate::engine::search::move_picker::list_candidates;
use crate::engine::side::{BySide, Side};
use crate::game::Direction;

/// What the network is told about one cell.
#[derive(Clone, Copy)]
pub(super) struct CellInput {
    /// For each direction, the codes of the mover's pattern and of its opponent's.
    pub(super) codes: [[u8; 2]; 4],
    /// For each direction, a number for the line that no other line has.
    pub(super) lines: [u8; 4],
    pub(super) offsets: [u8; 2],
}

pub(super) struct Sample {
    /// The cells that are not isolated. The first `candidates` are the candidate moves.
    pub(super) cells: Box<[CellInput]>,
    pub(super) candidates: usize,
    pub(super) context: [f32; CONTEXT],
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
        let (mut candidates, mut others) = (Vec::new(), Vec::new());
        list_candidates(board, &mut candidates);
        board.list_active(&mut others);
        others.retain(|cell| !candidates.contains(cell));
        Some(Self {
            cells: candidates.iter().chain(&others).map(|&cell| CellInput::new(board, cell)).collect(),
            candidates: candidates.len(),
            context: inputs::context(board).map(|input| f32::from(input) / ACTIVATION_UNIT as f32),
            best: candidates.iter().position(|&cell| Some(cell) == best),
            expected,
        })
    }
}

impl CellInput {
    /// The codes on each of its lines, with the line's number.
    #[inline(always)]
    pub(super) fn on_lines(&self) -> [([u8; 2], usize); 4] {
        std::array::from_fn(|direction| (self.codes[direction], self.lines[direction].into()))
    }

    fn new(board: &Board, cell: Cell) -> Self {
        let mover: Side = board.side_to_move();
        let codes = |pair| {
            let codes = BySide([pair % Pattern::CODES as u16, pair >> Pattern::BITS]);
            [codes[mover] as u8, codes[!mover] as u8]
        };
        Self {
            codes: board.patterns(cell).pairs().map(codes),
            lines: Direction::ALL
                .map(|direction| (direction as usize * Cell::LINES + cell.line_index(direction)) as u8),
            offsets: inputs::last_moves(board)
                .map(|earlier| inputs::offset_index(cell.offset(earlier)) as u8),
        }
    }
}
