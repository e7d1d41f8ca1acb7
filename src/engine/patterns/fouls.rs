//! Black's forbidden cells in renju, and what they make of each side's forks.
//!
//! [`renju::foul_at`] decides, and the patterns only spare it the cells that have no shape of a foul. A far
//! stone can change its answer, so none is kept from one move to the next.

use std::cell::RefCell;

use super::board::Board;
use super::pattern::Pattern;
use crate::engine::bits::set_bits;
use crate::engine::cell::Cell;
use crate::engine::cell_set::CellSet;
use crate::engine::side::Side;
use crate::game::Direction;
use crate::game::renju::{self, Content, Point};

const BLACK: Side = Side::First;
const WHITE: Side = Side::Second;

impl Board {
    /// Whether the side to move may play a cell.
    #[inline]
    pub fn is_legal(&self, cell: Cell) -> bool {
        self.is_empty(cell) && !self.is_forbidden(cell)
    }

    /// Whether an empty cell is forbidden to the side to move.
    #[inline]
    pub fn is_forbidden(&self, cell: Cell) -> bool {
        self.is_restricted() && self.is_foul(cell)
    }

    /// Whether the side to move is Black in renju.
    #[inline]
    pub fn is_restricted(&self) -> bool {
        self.rules().restricts(self.side_to_move())
    }

    /// Whether there are empty cells, but all are forbidden to the side to move.
    #[inline]
    pub fn must_pass(&self) -> bool {
        self.is_restricted() && !self.is_full() && self.empty_cells().all(|cell| self.is_foul(cell))
    }

    /// The number of cells that the side to move may play.
    #[inline]
    pub fn count_legal(&self) -> usize {
        if self.is_restricted() {
            self.empty_cells().filter(|&cell| !self.is_foul(cell)).count()
        } else {
            self.turns_left()
        }
    }

    /// Whether a side may come by a fork with no three of its own making. In renju a stone of either side can
    /// forbid the block of one of White's fours, or free one of Black's.
    pub fn may_chance_on_a_fork(&self, side: Side) -> bool {
        self.rules().has_fouls() && !self.threats(side).fours.is_empty()
    }

    /// Two fours are forbidden, so they are the fives, and the straight fours that Black may make.
    pub(super) fn black_forks(&self) -> CellSet {
        let is_fork =
            |&cell: &Cell| self.patterns(cell).count(BLACK, Pattern::OpenFour) > 0 && !self.is_foul(cell);
        self.threats(BLACK).fours.iter().filter(is_fork).collect()
    }

    /// Those of any rule, and each *trap*: a four whose block would be forbidden.
    pub(super) fn white_forks(&self) -> CellSet {
        let mut forks = CellSet::default();
        // A four and its block are the two empty cells of a window, so White would make a four on either.
        for block in self.threats(WHITE).fours.iter() {
            if self.patterns(block).is_fork(WHITE) {
                forks.set(block, true);
            }
            // A white stone makes no black shapes, so a block that has none now will have none then.
            if self.patterns(block).looks_like_a_foul() {
                forks.extend(
                    self.fives_after(block, WHITE).filter(|&four| self.judge(block, Some(four), None)),
                );
            }
        }
        forks
    }

    /// The empty cells on which a stone could undo a fork by forbidding or freeing a cell: the fork itself if it
    /// is Black's, and its block if it is a trap. The rule's answer depends only on the points that it reads.
    pub(super) fn cells_that_sway(&self, fork: Cell, side: Side) -> CellSet {
        let read = RefCell::default();
        if side == BLACK && self.patterns(fork).looks_like_a_foul() {
            self.judge(fork, None, Some(&read));
        } else if side == WHITE && !self.patterns(fork).is_fork(WHITE) {
            self.fives_after(fork, WHITE).for_each(|block| _ = self.judge(block, Some(fork), Some(&read)));
        }
        read.into_inner()
    }

    /// Whether Black may not play an empty cell, whoever is to move.
    fn is_foul(&self, cell: Cell) -> bool {
        self.patterns(cell).looks_like_a_foul() && self.judge(cell, None, None)
    }

    /// Whether a cell would be forbidden after a `white` stone, if there is one. The empty cells that the rule
    /// looks at are added to `read`.
    #[inline(never)]
    fn judge(&self, cell: Cell, white: Option<Cell>, read: Option<&RefCell<CellSet>>) -> bool {
        let stones = |(row, column): Point| {
            if !(0..self.rules().rows() as isize).contains(&row) || white.map(point) == Some((row, column)) {
                return Content::Blocked;
            }
            let content = self.line(Cell::new(row as usize, 0), Direction::Across).content(column);
            if let (Some(read), Content::Empty) = (read, content) {
                read.borrow_mut().set(Cell::new(row as usize, column as usize), true);
            }
            content
        };
        renju::foul_at(&stones, point(cell)).is_some()
    }

    fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.rules().rows()).flat_map(|row| {
            let columns = self.line(Cell::new(row, 0), Direction::Across).empty_places();
            set_bits(columns).map(move |column| Cell::new(row, column))
        })
    }
}

fn point(cell: Cell) -> Point {
    (cell.row() as isize, cell.column() as isize)
}
