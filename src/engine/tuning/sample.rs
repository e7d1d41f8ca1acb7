//! A position as the network sees it, with what it should have said.

use crate::engine::board::{Board, Point, PointSet, Urgency};
use crate::engine::play::network::nearness;
use crate::engine::play::order::candidates;

#[derive(Clone, Copy)]
pub(super) struct Cell {
    /// The pairs of shapes, with the mover's in the low four bits.
    pub(super) pairs: [u8; 4],
    pub(super) nearness: [u8; 2],
}

pub(super) struct Sample {
    /// The cells that are not quiet. The first `choices` are the candidate moves.
    pub(super) cells: Box<[Cell]>,
    pub(super) choices: usize,
    /// The candidate that the search chose, unless all lose.
    pub(super) best: Option<usize>,
    /// The mover's expected result, from 0 to 1.
    pub(super) expected: f32,
}

impl Sample {
    /// There is none where the move is forced, since the search does not ask the network there.
    pub(super) fn new(board: &Board, best: Option<Point>, expected: f32) -> Option<Self> {
        if !matches!(board.urgency(), Urgency::Free | Urgency::Defend) {
            return None;
        }
        let (mut points, mut is_candidate) = (Vec::new(), PointSet::default());
        candidates(board, |point| {
            points.push(point);
            is_candidate.set(point, true);
        });
        let (choices, best) = (points.len(), points.iter().position(|&point| Some(point) == best));
        board.for_each_empty(|point| {
            if !is_candidate.contains(point) && !board.shapes(point).is_quiet() {
                points.push(point);
            }
        });
        let cell = |point| Cell {
            pairs: board.shapes(point).0.map(|pair| pair.rotate_left(4 * board.side() as u32)),
            nearness: [0, 1].map(|turns_ago| nearness(point, board.recent(turns_ago)) as u8),
        };
        Some(Self { cells: points.into_iter().map(cell).collect(), choices, best, expected })
    }
}
