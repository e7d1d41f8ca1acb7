//! One side's winning sets on a board of any size, kept by the line that they lie on.

use crate::engine::bits::set_bits;
use crate::engine::cell::Cell;
use crate::engine::solver::blockade::may_become_forbidden;
use crate::engine::solver::potential;
use crate::game::{Direction, Game, Mark, Window};

/// Some cells of one line, a bit for each one's [place](Cell::place).
pub type Places = u32;

/// How many lines there can be in one direction.
const LINES_PER_DIRECTION: usize = 2 * Cell::GRID_SIDE;

/// Each two of the places that have no other between them. Such pairs lie in the most windows.
pub fn neighbours(places: Places) -> impl Iterator<Item = [usize; 2]> {
    set_bits(places).zip(set_bits(places).skip(1)).map(|(first, second)| [first, second])
}

/// Whether a cell is empty, and will be legal for the `defender` whenever it has a `window` to block there.
fn can_block(game: &Game, defender: Mark, cell: usize, window: Direction) -> bool {
    let (rules, is_white) = (game.rules(), |point: usize| game.cells()[point] == Some(defender.other()));
    game.cells()[cell].is_none()
        && !(rules.restricts(game.side_of(defender)) && may_become_forbidden(rules, cell, window, is_white))
}

/// A row, a column or a diagonal.
#[derive(Clone)]
pub struct Line {
    direction: Direction,
    /// Any of its cells.
    anchor: Cell,
    /// For each window that is open to the side, the cells on which it can be blocked. They run along the line.
    pub sets: Vec<Places>,
}

impl Line {
    pub fn cell(&self, place: usize) -> Cell {
        self.anchor.at_place(self.direction, place)
    }

    pub fn cells(&self, places: Places) -> impl Iterator<Item = Cell> {
        set_bits(places).map(|place| self.cell(place))
    }

    /// The places in some set.
    pub fn live(&self) -> Places {
        self.sets.iter().fold(0, |all, set| all | set)
    }
}

/// Every line has the same index in every position. Most have no sets.
pub struct Lines(pub Vec<Line>);

impl Lines {
    /// There are none if their potential is hopeless, which a part of the board is often enough to show.
    pub fn new(game: &Game, mark: Mark) -> Option<Self> {
        let (rules, mut total) = (game.rules(), 0);
        let unused = Line { direction: Direction::Across, anchor: Cell::new(0, 0), sets: Vec::new() };
        let mut lines = vec![unused; Direction::ALL.len() * LINES_PER_DIRECTION];
        for first in 0..rules.cells() {
            let anchor = Cell::from_number(rules, first);
            for direction in Direction::ALL {
                if let Some(window) = Window::new(rules, first, direction)
                    && game.is_open(window, mark)
                {
                    let empty = window
                        .cells()
                        .map(|number| Places::from(can_block(game, mark.other(), number, direction)));
                    let set: Places =
                        empty.zip(anchor.place(direction)..).map(|(bit, place)| bit << place).sum();
                    total += potential::of_size(set.count_ones());
                    if set == 0 || total > potential::HOPELESS {
                        return None;
                    }
                    let line = &mut lines[Self::index(anchor, direction)];
                    (line.direction, line.anchor) = (direction, anchor);
                    line.sets.push(set);
                }
            }
        }
        Some(Self(lines))
    }

    pub fn index(cell: Cell, direction: Direction) -> usize {
        direction as usize * LINES_PER_DIRECTION + cell.line_index(direction)
    }

    pub fn sets(&self) -> impl Iterator<Item = (&Line, Places)> {
        self.0.iter().flat_map(|line| line.sets.iter().map(move |&set| (line, set)))
    }

    pub fn potential(&self) -> u32 {
        self.sets().map(|(_, set)| potential::of_size(set.count_ones())).sum()
    }

    /// By each cell's index, the potential of the sets that contain it. It is above 0 if there are any.
    pub fn potential_by_cell(&self) -> Vec<u32> {
        let mut by_cell = vec![0; Cell::COUNT];
        for (line, set) in self.sets() {
            line.cells(set).for_each(|cell| by_cell[cell.index()] += potential::of_size(set.count_ones()));
        }
        by_cell
    }

    /// How many cells are in some set.
    pub fn live_cells(&self) -> usize {
        let mut rows = [0_u32; Cell::GRID_SIDE];
        for line in &self.0 {
            line.cells(line.live()).for_each(|cell| rows[cell.row()] |= 1 << cell.column());
        }
        rows.iter().map(|row| row.count_ones() as usize).sum()
    }
}
