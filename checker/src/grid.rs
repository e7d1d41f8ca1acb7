//! What a board has before anybody plays: rules, cells, windows and mirrors.

use crate::printable;

/// A cell's place in reading order.
pub type Cell = usize;

/// A row and a column, which may be off the board, or a step from one such point to the next.
pub type Point = (isize, isize);

pub const DIRECTIONS: [Point; 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rule {
    Freestyle,
    Exact,
    Renju,
    Caro,
    ExactCaro,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Rules {
    pub rows: usize,
    pub columns: usize,
    pub k: u8,
    pub rule: Rule,
}

impl Rules {
    pub fn cell_at(&self, (row, column): Point) -> Option<Cell> {
        let (row, column) = (usize::try_from(row).ok()?, usize::try_from(column).ok()?);
        (row < self.rows && column < self.columns).then(|| row * self.columns + column)
    }

    pub fn point_of(&self, cell: Cell) -> Point {
        ((cell / self.columns) as isize, (cell % self.columns) as isize)
    }

    pub fn cell_named(&self, name: &str) -> Result<Cell, String> {
        let find = || {
            let column = name.bytes().next().filter(u8::is_ascii_lowercase)? - b'a';
            let row = isize::try_from(number(&name[1..])?).ok()? - 1;
            self.cell_at((row, column.into()))
        };
        find().ok_or_else(|| format!("\"{}\" is not a cell of this board", printable(name)))
    }

    pub fn name(&self, cell: Cell) -> String {
        let (row, column) = self.point_of(cell);
        format!("{}{}", char::from(b'a' + column as u8), row + 1)
    }
}

/// A number from 1 up, with no sign and no leading zero.
pub fn number(text: &str) -> Option<usize> {
    text.parse().ok().filter(|_| !text.starts_with(['+', '0']))
}

pub struct Window {
    pub cells: Vec<Cell>,
    /// The points just past its ends, in reading order. No other window has the same.
    pub ends: [Point; 2],
}

/// Where each cell and each window goes under some mirrors.
pub struct Symmetry {
    pub cells: Vec<Cell>,
    pub windows: Vec<usize>,
}

pub struct Grid {
    pub rules: Rules,
    /// Sorted by their ends.
    pub windows: Vec<Window>,
    /// The windows that each cell lies in.
    pub windows_at: Vec<Vec<usize>>,
    mirrors: Vec<(&'static str, Symmetry)>,
}

impl Grid {
    pub fn new(rules: Rules) -> Self {
        let (cell_count, k) = (rules.rows * rules.columns, isize::from(rules.k));
        let mut windows = Vec::new();
        for (row, column) in (0..cell_count).map(|cell| rules.point_of(cell)) {
            for (down, right) in DIRECTIONS {
                let point = |steps| (row + down * steps, column + right * steps);
                if let Some(cells) = (0..k).map(|steps| rules.cell_at(point(steps))).collect() {
                    windows.push(Window { cells, ends: [point(-1), point(k)] });
                }
            }
        }
        windows.sort_by_key(|window| window.ends);

        let mut windows_at = vec![Vec::new(); cell_count];
        for (index, window) in windows.iter().enumerate() {
            window.cells.iter().for_each(|&cell| windows_at[cell].push(index));
        }

        let mut grid = Self { rules, windows, windows_at, mirrors: Vec::new() };
        let (bottom, rightmost) = rules.point_of(cell_count - 1);
        grid.add_mirror("rows", |(row, column)| (bottom - row, column));
        grid.add_mirror("columns", |(row, column)| (row, rightmost - column));
        if rules.rows == rules.columns {
            grid.add_mirror("diagonal", |(row, column)| (column, row));
        }
        grid
    }

    fn add_mirror(&mut self, name: &'static str, image: impl Fn(Point) -> Point) {
        let cells = (0..self.cell_count()).map(|cell| {
            self.rules.cell_at(image(self.rules.point_of(cell))).expect("a mirror maps cells to cells")
        });
        let windows = self.windows.iter().map(|window| {
            let mut ends = window.ends.map(&image);
            ends.sort();
            self.windows.binary_search_by_key(&ends, |it| it.ends).expect("a mirror maps windows to windows")
        });
        self.mirrors.push((name, Symmetry { cells: cells.collect(), windows: windows.collect() }));
    }

    pub fn cell_count(&self) -> usize {
        self.windows_at.len()
    }

    /// The effect of the named mirrors, one after another.
    pub fn symmetry(&self, names: &[&str]) -> Result<Symmetry, String> {
        let (mut cells, mut windows) =
            (Vec::from_iter(0..self.cell_count()), Vec::from_iter(0..self.windows.len()));
        for name in names {
            let Some((_, mirror)) = self.mirrors.iter().find(|(it, _)| it == name) else {
                return Err(format!("\"{}\" is not a mirror of this board", printable(name)));
            };
            cells.iter_mut().for_each(|cell| *cell = mirror.cells[*cell]);
            windows.iter_mut().for_each(|window| *window = mirror.windows[*window]);
        }
        Ok(Symmetry { cells, windows })
    }
}
