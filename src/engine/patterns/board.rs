//! The board that the playing search moves on.
//!
//! It is updated incrementally: a move changes the patterns of only the empty cells on its four lines.
//! Each change is logged, for undoing and for the network's accumulator to catch up on.

use std::ops::Range;

use super::change_log::{Change, ChangeLog};
use super::grid::Grid;
use super::line::Line;
use super::pattern::CellPatterns;
use super::threats::Threats;
use crate::engine::bits::{set_bits, splitmix64};
use crate::engine::cell::Cell;
use crate::engine::side::{BySide, Side};
use crate::game::{Direction, Game, Mark, Rules};

/// The Zobrist key that changes the side to move.
const SIDE_KEY: u64 = 0x5851_f42d_4c95_7f2d;

/// A position, and how it was reached.
#[derive(Clone)]
struct Step {
    /// There is none for a pass, or for the empty board.
    played: Option<Cell>,
    key: u64,
    /// Where the log has what the move changed.
    changes: Range<usize>,
    /// Each ply has a copy, which is quicker than undoing them.
    threats: BySide<Threats>,
}

pub struct Board {
    rules: Rules,
    grid: Grid,
    /// A step for each ply, from the empty board on.
    history: Vec<Step>,
    log: ChangeLog,
    marks: usize,
}

impl Board {
    pub fn new(rules: Rules) -> Box<Self> {
        let key = splitmix64((rules.rows() << 26 | rules.columns() << 21 | rules.to_win() << 16) as u64);
        let (grid, mut log) = (Grid::new(rules), ChangeLog::default());
        let mut step = Step { played: None, key, changes: 0..0, threats: BySide::default() };
        for cell in (0..rules.cells()).map(|number| Cell::from_number(rules, number)) {
            let mut writer = log.writer(step.changes.end);
            writer.offer(Change { cell, before: CellPatterns::default(), after: grid.patterns(cell) });
            step.changes.end += writer.count();
            step.threats.update(cell, grid.patterns(cell));
        }
        Box::new(Self { rules, grid, history: vec![step], log, marks: 0 })
    }

    /// Goes to the position of a game with the same rules, keeping the steps that they share.
    pub fn set_position(&mut self, game: &Game) {
        self.take_steps(&steps_to(game));
    }

    /// The same, for the position of another board.
    pub fn follow(&mut self, other: &Self) {
        self.take_steps(&other.history[1..].iter().map(|step| step.played).collect::<Vec<_>>());
    }

    /// Goes to the position after these moves and passes.
    pub fn take_steps(&mut self, steps: &[Option<Cell>]) {
        let known = self.history[1..].iter().map(|step| step.played);
        let shared = steps.iter().zip(known).take_while(|(step, known)| *step == known).count();
        self.rewind(shared);
        for step in &steps[shared..] {
            match *step {
                Some(cell) => self.play(cell),
                None => self.pass(),
            }
        }
    }

    pub fn play(&mut self, cell: Cell) {
        let (side, start) = (self.side_to_move(), self.step().changes.end);
        let mut writer = self.log.writer(start);
        self.grid.put(cell, side, &mut writer);
        let changes = start..start + writer.count();
        self.marks += 1;
        self.push_step(Some(cell), self.key_after(cell), changes);
        if self.rules.has_fouls() {
            self.find_renju_forks();
        }
    }

    /// The null move, or the pass that Black [must](Self::must_pass) make.
    pub fn pass(&mut self) {
        let end = self.step().changes.end;
        self.push_step(None, self.key() ^ SIDE_KEY, end..end);
    }

    /// Takes back a move or a pass.
    pub fn undo(&mut self) {
        let Step { played, changes, .. } = self.step();
        if let Some(cell) = *played {
            let changes = self.log.get(changes.clone());
            self.grid.remove(cell, !self.side_to_move(), changes);
            self.marks -= 1;
        }
        self.history.truncate(self.ply());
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

    /// The most plies that the game can still last.
    pub fn plies_left(&self) -> usize {
        most_plies(self.rules, self.turns_left())
    }

    pub fn is_full(&self) -> bool {
        self.turns_left() == 0
    }

    pub fn side_to_move(&self) -> Side {
        if self.ply().is_multiple_of(2) { Side::First } else { Side::Second }
    }

    /// The last move and the one before it. There is none for a pass, or before the game began.
    pub fn last_moves(&self) -> [Option<Cell>; 2] {
        [0, 1].map(|plies_ago| self.history[self.ply().saturating_sub(plies_ago)].played)
    }

    /// The cells played after `ply`, oldest first.
    pub fn moves_since(&self, ply: usize) -> impl Iterator<Item = Cell> {
        self.history[ply + 1..].iter().filter_map(|step| step.played)
    }

    /// The cells that a side holds.
    pub fn marks_of(&self, side: Side) -> impl Iterator<Item = Cell> {
        self.history[1..].iter().skip(side as usize).step_by(2).filter_map(|step| step.played)
    }

    /// The Zobrist hash of the board's size, the marks and the side to move.
    pub fn key(&self) -> u64 {
        self.key_at(self.ply())
    }

    /// The key that a move would lead to.
    pub fn key_after(&self, cell: Cell) -> u64 {
        self.key() ^ SIDE_KEY ^ splitmix64(2 * cell.index() as u64 + self.side_to_move() as u64)
    }

    pub fn key_at(&self, ply: usize) -> u64 {
        self.history[ply].key
    }

    /// What changed on the way to `ply` from the one before. For ply 0, it is all of the empty board.
    pub fn changes_at(&self, ply: usize) -> &[Change] {
        self.log.get(self.history[ply].changes.clone())
    }

    pub fn patterns(&self, cell: Cell) -> CellPatterns {
        self.grid.patterns(cell)
    }

    pub fn threats(&self, side: Side) -> &Threats {
        &self.step().threats[side]
    }

    /// The threats that the side to move can make.
    pub fn own_threats(&self) -> &Threats {
        self.threats(self.side_to_move())
    }

    pub fn opponent_threats(&self) -> &Threats {
        self.threats(!self.side_to_move())
    }

    /// Whether a cell is on the board, and has no mark.
    pub fn is_empty(&self, cell: Cell) -> bool {
        self.line(cell, Direction::Across).empty_places() >> cell.column() & 1 == 1
    }

    /// Whether a side has its mark on a cell of the board.
    pub fn holds(&self, side: Side, cell: Cell) -> bool {
        self.line(cell, Direction::Across).has_mark(cell.column(), side)
    }

    /// Calls `visit` with each empty cell, in reading order.
    #[inline]
    pub fn for_each_empty(&self, mut visit: impl FnMut(Cell)) {
        for row in 0..self.rules.rows() {
            let columns = self.line(Cell::new(row, 0), Direction::Across).empty_places();
            set_bits(columns).for_each(|column| visit(Cell::new(row, column)));
        }
    }

    /// Fills `cells` with the empty ones that are not isolated, in reading order.
    pub fn list_active(&self, cells: &mut Vec<Cell>) {
        cells.resize(self.rules.cells(), Cell::new(0, 0));
        let (room, mut count) = (cells.as_mut_slice(), 0);
        for row in 0..self.rules.rows() {
            for column in 0..self.rules.columns() {
                // Every cell is written and only some are counted, since a branch would often be mispredicted.
                room[count] = Cell::new(row, column);
                count += usize::from(!self.patterns(room[count]).is_isolated());
            }
        }
        cells.truncate(count);
    }

    /// For each window through an empty cell that `side` could win by filling, the other places that it lacks.
    pub fn gaps(&self, cell: Cell, direction: Direction, side: Side) -> impl Iterator<Item = u32> + Clone {
        self.line(cell, direction).gaps(self.rules, cell.place(direction), side)
    }

    pub(super) fn line(&self, cell: Cell, direction: Direction) -> Line {
        self.grid.line(cell, direction)
    }

    fn step(&self) -> &Step {
        &self.history[self.ply()]
    }

    /// A far stone can forbid a cell or free it, so these are found anew after each move.
    #[inline(never)]
    fn find_renju_forks(&mut self) {
        let forks = BySide([self.black_forks(), self.white_forks()]);
        let step = self.history.last_mut().expect("there is always a step");
        Side::BOTH.into_iter().for_each(|side| step.threats[side].forks = forks[side]);
    }

    #[inline(always)]
    fn push_step(&mut self, played: Option<Cell>, key: u64, changes: Range<usize>) {
        self.history.extend_from_within(self.ply()..);
        let step = self.history.last_mut().expect("there is always a step");
        for change in self.log.get(changes.clone()) {
            if !change.before.has_same_fours(change.after) {
                step.threats.update(change.cell, change.after);
            }
        }
        (step.played, step.key, step.changes) = (played, key, changes);
    }
}

/// The most plies that a game with so many empty cells can last. In renju, Black may have to pass before each move.
pub fn most_plies(rules: Rules, empty_cells: usize) -> usize {
    if rules.has_fouls() { 2 * empty_cells } else { empty_cells }
}

/// The plies that lead from the empty board to a game's position, with `None` for a pass.
///
/// Each side lays its marks of the set-up in turn, and passes once it has none left. The board judges nothing,
/// so their order does not matter. Passes follow, so that the network takes none of them for the last move.
fn steps_to(game: &Game) -> Vec<Option<Cell>> {
    let (setup, mut steps) = (game.setup(), Vec::new());
    if !setup.is_empty() {
        let [x, o] = [Mark::X, Mark::O].map(|mark| setup.cells_of(mark).collect::<Vec<_>>());
        steps.extend(
            (0..=x.len().max(o.len())).flat_map(|index| [x.get(index).copied(), o.get(index).copied()]),
        );
        if game.side_of(game.first()) == Side::Second {
            steps.push(None);
        }
    }
    steps.extend(game.history().iter().map(|played| played.cell()));
    steps.into_iter().map(|step| step.map(|number| Cell::from_number(game.rules(), number))).collect()
}
