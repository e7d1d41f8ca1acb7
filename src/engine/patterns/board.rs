//! The board that the playing search moves on.
//!
//! It is updated incrementally: a move changes the patterns of only the empty cells on its four lines.
//! Each change is logged, for undoing and for the network's accumulator to catch up on.

use std::mem;

use super::classifier::Classifier;
use super::line::Line;
use super::pattern::CellPatterns;
use super::threats::Threats;
use crate::engine::bits::{set_bits, splitmix64};
use crate::engine::cell::Cell;
use crate::engine::side::{BySide, Side};
use crate::game::{ByDirection, Direction, Game, Rules};

/// The Zobrist key that changes the side to move.
const SIDE_KEY: u64 = 0x5851_f42d_4c95_7f2d;
const LINES: usize = 2 * Cell::GRID_SIDE;

/// A change in one cell's patterns.
#[derive(Clone, Copy)]
pub struct Change {
    cell: Cell,
    pub before: CellPatterns,
    pub after: CellPatterns,
}

/// How a position was reached.
#[derive(Clone, Copy)]
struct Step {
    /// There is none for a pass, or for the empty board.
    played: Option<Cell>,
    key: u64,
    /// The length of the log of changes.
    changes: usize,
}

pub struct Board {
    rules: Rules,
    classifier: Classifier,
    lines: ByDirection<[Line; LINES]>,
    patterns: [CellPatterns; Cell::COUNT],
    threats: BySide<Threats>,
    /// A step for each ply, from the empty board on.
    history: Vec<Step>,
    changes: Vec<Change>,
    marks: usize,
}

impl Board {
    pub fn new(rules: Rules) -> Box<Self> {
        let mut board = Box::new(Self {
            rules,
            classifier: Classifier::new(rules),
            lines: ByDirection([[Line::OFF_BOARD; LINES]; 4]),
            patterns: [CellPatterns::default(); Cell::COUNT],
            threats: BySide::default(),
            history: Vec::new(),
            changes: Vec::new(),
            marks: 0,
        });
        let cells = (0..rules.cells()).map(|number| Cell::from_number(rules, number));
        for cell in cells.clone() {
            // Clearing both sides' bits puts the cell on the board.
            Side::BOTH.into_iter().for_each(|side| board.toggle(cell, side));
        }
        for cell in cells {
            let pairs = Direction::ALL.map(|direction| {
                let line = board.line(cell, direction);
                board.classifier.classify(line, cell.place(direction))
            });
            board.change_patterns(cell, CellPatterns(ByDirection(pairs)));
        }
        let key = splitmix64((rules.rows() << 26 | rules.columns() << 21 | rules.to_win() << 16) as u64);
        board.push_step(None, key);
        board
    }

    /// Goes to the position of a game with the same rules, keeping the moves that they share.
    pub fn set_position(&mut self, game: &Game) {
        let rules = self.rules;
        let cells = game.moves().iter().map(|&number| Cell::from_number(rules, number));
        let steps = cells.clone().zip(&self.history[1..]);
        let shared = steps.take_while(|(cell, step)| step.played == Some(*cell)).count();
        self.rewind(shared);
        cells.skip(shared).for_each(|cell| self.play(cell));
    }

    pub fn play(&mut self, cell: Cell) {
        let side = self.side_to_move();
        self.toggle(cell, side);
        self.change_patterns(cell, CellPatterns::default());
        // Written out, so that each call is compiled for its own direction.
        self.update_line(cell, Direction::Across);
        self.update_line(cell, Direction::Down);
        self.update_line(cell, Direction::DownRight);
        self.update_line(cell, Direction::DownLeft);
        self.marks += 1;
        let mark_key = splitmix64(2 * cell.index() as u64 + side as u64);
        self.push_step(Some(cell), self.key() ^ SIDE_KEY ^ mark_key);
    }

    /// The null move.
    pub fn pass(&mut self) {
        self.push_step(None, self.key() ^ SIDE_KEY);
    }

    /// Takes back a move or a pass.
    pub fn undo(&mut self) {
        if let Some(Step { played: Some(cell), .. }) = self.history.pop() {
            self.toggle(cell, self.side_to_move());
            self.marks -= 1;
        }
        // A move changes each cell at most once, so the order does not matter.
        let kept = self.history[self.ply()].changes;
        for index in kept..self.changes.len() {
            let Change { cell, before, after } = self.changes[index];
            self.replace_patterns(cell, after, before);
        }
        self.changes.truncate(kept);
    }

    /// Undoes all that was played after `ply`.
    pub fn rewind(&mut self, ply: usize) {
        while self.ply() > ply {
            self.undo();
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The number of moves and passes.
    pub fn ply(&self) -> usize {
        self.history.len() - 1
    }

    pub fn marks(&self) -> usize {
        self.marks
    }

    pub fn turns_left(&self) -> usize {
        self.rules.cells() - self.marks
    }

    pub fn is_full(&self) -> bool {
        self.turns_left() == 0
    }

    pub fn side_to_move(&self) -> Side {
        Side::to_move_at(self.ply())
    }

    /// The last move and the one before it. There is none for a pass, or before the game began.
    pub fn last_moves(&self) -> [Option<Cell>; 2] {
        [0, 1].map(|plies_ago| self.history[self.ply().saturating_sub(plies_ago)].played)
    }

    /// The cells played after `ply`, oldest first.
    pub fn moves_since(&self, ply: usize) -> impl Iterator<Item = Cell> {
        self.history[ply + 1..].iter().filter_map(|step| step.played)
    }

    /// The Zobrist hash of the board's size, the marks and the side to move.
    pub fn key(&self) -> u64 {
        self.key_at(self.ply())
    }

    pub fn key_at(&self, ply: usize) -> u64 {
        self.history[ply].key
    }

    /// What changed on the way to `ply` from the one before. For ply 0, it is all of the empty board.
    pub fn changes_at(&self, ply: usize) -> &[Change] {
        let start = ply.checked_sub(1).map_or(0, |before| self.history[before].changes);
        &self.changes[start..self.history[ply].changes]
    }

    pub fn patterns(&self, cell: Cell) -> CellPatterns {
        self.patterns[cell.index()]
    }

    /// The threats that the side to move can make.
    pub fn own_threats(&self) -> &Threats {
        &self.threats[self.side_to_move()]
    }

    pub fn opponent_threats(&self) -> &Threats {
        &self.threats[!self.side_to_move()]
    }

    /// Whether a cell is on the board, and has no mark.
    pub fn is_empty(&self, cell: Cell) -> bool {
        self.line(cell, Direction::Across).empty_places() >> cell.column() & 1 == 1
    }

    /// Calls `visit` with each empty cell, in reading order.
    #[inline]
    pub fn for_each_empty(&self, mut visit: impl FnMut(Cell)) {
        for (row, line) in self.lines[Direction::Across][..self.rules.rows()].iter().enumerate() {
            set_bits(line.empty_places()).for_each(|column| visit(Cell::new(row, column)));
        }
    }

    pub(super) fn line(&self, cell: Cell, direction: Direction) -> Line {
        self.lines[direction][cell.line_index(direction)]
    }

    fn push_step(&mut self, played: Option<Cell>, key: u64) {
        self.history.push(Step { played, key, changes: self.changes.len() });
    }

    fn toggle(&mut self, cell: Cell, side: Side) {
        for direction in Direction::ALL {
            self.lines[direction][cell.line_index(direction)].toggle(cell.place(direction), side);
        }
    }

    /// Classifies anew the empty cells that a new mark can reach along one line.
    #[inline(always)]
    fn update_line(&mut self, played: Cell, direction: Direction) {
        let (line, centre, reach) =
            (self.line(played, direction), played.place(direction), self.rules.reach());
        let in_reach = (2_u64 << (centre + reach)) - (1 << centre.saturating_sub(reach));
        for place in set_bits(line.empty_places() & in_reach as u32) {
            let cell = played.at_place(direction, place);
            let mut patterns = self.patterns(cell);
            let pair = self.classifier.classify(line, place);
            if mem::replace(&mut patterns.0[direction], pair) != pair {
                self.change_patterns(cell, patterns);
            }
        }
    }

    #[inline(always)]
    fn change_patterns(&mut self, cell: Cell, after: CellPatterns) {
        let before = self.patterns(cell);
        self.changes.push(Change { cell, before, after });
        self.replace_patterns(cell, before, after);
    }

    #[inline(always)]
    fn replace_patterns(&mut self, cell: Cell, old: CellPatterns, new: CellPatterns) {
        self.patterns[cell.index()] = new;
        if !old.has_same_fours(new) {
            self.update_threats(cell);
        }
    }

    #[inline(never)]
    fn update_threats(&mut self, cell: Cell) {
        let patterns = self.patterns(cell);
        for side in Side::BOTH {
            self.threats[side].update(side, cell, patterns);
        }
    }
}
