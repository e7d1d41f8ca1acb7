//! The features of every cell and line, kept for the last position that was evaluated.
//!
//! The next is usually a move or two away, so only the cells that differ are worked out again. Most positions in a
//! search are forced or lost, and cost nothing here, since they are never evaluated.

use std::hint::select_unpredictable;
use std::ops::Range;

use fearless_simd::i16x32;
use fearless_simd::prelude::*;

use super::block::{Block, LANES};
use super::tables::{MAX_FEATURE, Tables, rows_of};
use super::weights::{CELL_BLOCKS, WEIGHT_UNIT};
use crate::engine::cell::Cell;
use crate::engine::patterns::{Board, CellPatterns};
use crate::game::{ByDirection, Direction, Rules};

/// The sums along lines have so many more bits than a feature, so that rounding errors do not add up.
const EXTRA_BITS: u32 = 2;
/// What features are clipped to in an isolated cell, and in any other. A choice of two vectors would be a branch in
/// WebAssembly, and often mispredicted.
static LIMITS: [Block; 2] = [Block([0; LANES]), Block([MAX_FEATURE; LANES])];

pub type Features = [Block; CELL_BLOCKS];
/// The features of all cells, and then of all lines, each added up.
pub type Sums = [Block; CELL_BLOCKS + 1];

#[derive(Clone)]
pub struct Accumulator {
    rules: Rules,
    /// The way to the position: each ply's key, and the length of `changed` after it.
    path: Vec<(u64, usize)>,
    /// The cells whose patterns changed on that way.
    changed: Vec<Cell>,
    /// The cells that are out of date, with the patterns that they had. It has room for all.
    stale: Vec<(Cell, CellPatterns)>,
    /// By the cell's number. An isolated cell counts as a dead one and has no features, so that the size of the board
    /// does not matter.
    patterns: Vec<CellPatterns>,
    features: Vec<Features>,
    total: Features,
    /// The indices of the board's lines.
    line_indices: ByDirection<Range<usize>>,
    /// What the cells send along each line, and the same clipped.
    line_sums: Box<ByDirection<[Block; Cell::LINES]>>,
    lines: Box<ByDirection<[Block; Cell::LINES]>>,
}

impl Accumulator {
    pub fn new(rules: Rules) -> Self {
        let (bottom, right) = (rules.rows() - 1, rules.columns() - 1);
        let corners = [Cell::new(0, 0), Cell::new(0, right), Cell::new(bottom, 0), Cell::new(bottom, right)];
        let line_indices = Direction::ALL.map(|direction| {
            let mut indices = corners.map(|corner| corner.line_index(direction));
            indices.sort_unstable();
            indices[0]..indices[3] + 1
        });
        let no_lines = Box::new(ByDirection([[Block::default(); Cell::LINES]; 4]));
        Self {
            rules,
            path: Vec::new(),
            changed: Vec::new(),
            stale: vec![(corners[0], CellPatterns::default()); rules.cells() + 1],
            patterns: vec![CellPatterns::default(); rules.cells()],
            features: vec![Features::default(); rules.cells()],
            total: Features::default(),
            line_indices: ByDirection(line_indices),
            line_sums: no_lines.clone(),
            lines: no_lines,
        }
    }

    /// Goes to the board's position.
    #[inline(always)]
    pub fn update<S: Simd>(&mut self, simd: S, tables: &Tables, board: &Board) -> Sums {
        let stale = self.find_stale_cells(board);
        self.update_cells(simd, tables, stale);
        let mut sums = Sums::default();
        sums[..CELL_BLOCKS].copy_from_slice(&self.total);
        sums[CELL_BLOCKS] = self.add_up_lines(simd, tables);
        sums
    }

    #[inline(always)]
    pub fn features(&self, cell: Cell) -> &Features {
        &self.features[cell.number(self.rules)]
    }

    #[inline(always)]
    pub fn line(&self, cell: Cell, direction: Direction) -> &Block {
        &self.lines[direction][cell.line_index(direction)]
    }

    /// Takes the board's patterns, and lists the cells where they differ. Those changed either on the way back to a
    /// position that both paths share, or on the board's way on from it. Returns their count.
    #[inline(always)]
    fn find_stale_cells(&mut self, board: &Board) -> usize {
        let Self { rules, path, changed, stale, patterns, .. } = self;
        let mut count = 0;
        let mut visit = |cell: Cell| {
            let now = board.patterns(cell);
            let now = select_unpredictable(now.is_isolated(), CellPatterns::default(), now);
            let before = std::mem::replace(&mut patterns[cell.number(*rules)], now);
            // Every cell is written and only some are counted, since a branch would often be mispredicted.
            stale[count] = (cell, before);
            count += usize::from(before != now);
        };
        let shared = (0..path.len().min(board.ply() + 1)).rfind(|&ply| path[ply].0 == board.key_at(ply));
        let kept = shared.map_or(0, |ply| path[ply].1);
        changed.drain(kept..).for_each(&mut visit);
        path.truncate(shared.map_or(0, |ply| ply + 1));
        for ply in path.len()..=board.ply() {
            changed.extend(board.changes_at(ply).iter().map(|change| change.cell));
            path.push((board.key_at(ply), changed.len()));
        }
        changed[kept..].iter().copied().for_each(visit);
        count
    }

    #[inline(always)]
    fn update_cells<S: Simd>(&mut self, simd: S, tables: &Tables, count: usize) {
        // With all of this in locals, a store cannot seem to change any of it, and it stays in registers.
        let (rules, line_sums, rows) = (self.rules, &mut *self.line_sums, &*tables.rows);
        let (patterns, features) = (&self.patterns[..], &mut self.features[..]);
        for &(cell, before) in &self.stale[..count] {
            let (now, features) = (patterns[cell.number(rules)], &mut features[cell.number(rules)]);
            let (old_rows, new_rows) = (rows_of(rows, before), rows_of(rows, now));
            let limit = LIMITS[usize::from(now != CellPatterns::default())].vector(simd, 0);
            let old_sent = features[0].load(simd);
            for (block, (features, total)) in features.iter_mut().zip(&mut self.total).enumerate() {
                for lane in Block::vectors::<S>() {
                    let mut sum = S::i16s::splat(simd, 0);
                    for row in new_rows {
                        sum += row.features[block].vector(simd, lane);
                    }
                    let (old, new) = (features.vector(simd, lane), sum.max(0).min(limit));
                    features.set_vector::<S>(lane, new);
                    total.set_vector::<S>(lane, total.vector(simd, lane) + new - old);
                }
            }
            let (sent, shift) = (features[0].load(simd), WEIGHT_UNIT.ilog2() - EXTRA_BITS);
            for direction in Direction::ALL {
                let sum = &mut line_sums[direction][cell.line_index(direction)];
                let old = (old_sent * old_rows[direction as usize].send.load(simd)) >> shift;
                let new = (sent * new_rows[direction as usize].send.load(simd)) >> shift;
                *sum = Block::of(sum.load(simd) + new - old);
            }
        }
    }

    #[inline(always)]
    fn add_up_lines<S: Simd>(&mut self, simd: S, tables: &Tables) -> Block {
        let (threshold, mut total) = (tables.line_threshold.load(simd), i16x32::splat(simd, 0));
        for direction in Direction::ALL {
            let indices = &self.line_indices[direction];
            let sums = &self.line_sums[direction][indices.clone()];
            for (sum, line) in sums.iter().zip(&mut self.lines[direction][indices.clone()]) {
                let clipped = (sum.load(simd) >> EXTRA_BITS).max(-MAX_FEATURE).min(MAX_FEATURE);
                *line = Block::of(clipped);
                total += (clipped - threshold).max(0);
            }
        }
        Block::of(total)
    }
}
