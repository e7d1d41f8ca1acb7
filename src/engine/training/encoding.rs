//! Samples as the network sees them, in two tables for the trainer. `training/samples.py` reads them.

use super::sample::Sample;
use crate::engine::cell::Cell;
use crate::engine::network::dense::ACTIVATION_UNIT;
use crate::engine::network::inputs::{self, CONTEXT, Role};
use crate::engine::patterns::{Board, Pattern};
use crate::engine::search::move_picker::list_candidates;
use crate::engine::side::BySide;
use crate::game::Direction;

const FACTS: usize = 5;

/// The number of its cells and of its lines, the mover's role, the expected result, the policy's weight, and then
/// the context.
type PositionRow = [f32; FACTS + CONTEXT];
/// The mover's four patterns; its opponent's; the numbers of the four lines; and the offsets from the last two moves,
/// whether it is a candidate, and whether it is the best move.
type CellRow = [[u8; 4]; 4];

/// Collects the rows of the two tables.
#[derive(Default)]
pub struct Encoder {
    /// It is at the last sample's position, which shares most of its moves with the next.
    board: Option<Box<Board>>,
    /// A row for each sample.
    pub positions: Vec<PositionRow>,
    /// A row for each of their cells that is not isolated.
    pub cells: Vec<CellRow>,
}

impl Encoder {
    /// Adds a sample's rows.
    pub fn add(&mut self, sample: &Sample) {
        self.board.take_if(|board| board.rules() != sample.rules);
        let board = self.board.get_or_insert_with(|| Board::new(sample.rules));
        sample.set_up(board);
        let (mover, mut active, mut candidates) = (board.side_to_move(), Vec::new(), Vec::new());
        board.list_active(&mut active);
        list_candidates(board, &mut candidates);
        // Lines are numbered as they are met.
        let (mut numbers, mut lines) = ([[None; Cell::LINES]; 4], 0);
        for &cell in &active {
            let codes = board.patterns(cell).pairs().map(|pair| BySide(Pattern::codes(pair.into())));
            let on_lines = Direction::ALL.map(|direction| {
                *numbers[direction as usize][cell.line_index(direction)].get_or_insert_with(|| {
                    lines += 1;
                    lines - 1
                })
            });
            let [own, other] = [mover, !mover].map(|side| codes.map(|codes| codes[side] as u8));
            let [last, before] =
                inputs::last_moves(board).map(|earlier| inputs::offset_index(cell.offset(earlier)) as u8);
            let (is_candidate, is_best) = (candidates.contains(&cell), sample.best == Some(cell));
            self.cells.push([own, other, on_lines, [last, before, is_candidate.into(), is_best.into()]]);
        }

        let role = f32::from(Role::of(sample.rules, mover) as u8);
        let policy_weight = sample.best_among(&candidates).map_or(0.0, |_| sample.policy_weight());
        let mut row = PositionRow::default();
        let (facts, context) = row.split_at_mut(FACTS);
        facts.copy_from_slice(&[active.len() as f32, lines.into(), role, sample.expected, policy_weight]);
        context
            .copy_from_slice(&inputs::context(board).map(|input| f32::from(input) / ACTIVATION_UNIT as f32));
        self.positions.push(row);
    }
}
