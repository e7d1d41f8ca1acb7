//! The windows of a board, by number.

use std::collections::HashMap;

use crate::engine::cell::Cell;
use crate::engine::mirror::Mirror;
use crate::game::{Rules, Window};

pub struct Windows {
    pub rules: Rules,
    /// The cells of each window in turn.
    cells: Vec<Cell>,
    /// By a cell's index, the windows that have it.
    through: Vec<Vec<usize>>,
    /// By a mirror's number, the image of each window.
    images: Vec<Vec<usize>>,
}

impl Windows {
    pub fn new(rules: Rules) -> Self {
        let numbers = Window::all(rules).flat_map(Window::cells);
        let cells: Vec<Cell> = numbers.map(|number| Cell::from_number(rules, number)).collect();
        let windows = || cells.chunks(rules.to_win());

        let mut through = vec![Vec::new(); Cell::COUNT];
        for (window, cells) in windows().enumerate() {
            cells.iter().for_each(|cell| through[cell.index()].push(window));
        }
        let ends = |cells: &[Cell], mirror: Mirror| {
            let [first, last] = [0, cells.len() - 1].map(|end| mirror.apply(rules, cells[end]).index());
            (first.min(last), first.max(last))
        };
        let by_ends: HashMap<_, _> = windows().map(|cells| ends(cells, Mirror::default())).zip(0..).collect();
        let images = |mirror| windows().map(|cells| by_ends[&ends(cells, mirror)]).collect();
        let images = Mirror::all(rules).map(images).collect();
        Self { rules, cells, through, images }
    }

    pub fn count(&self) -> usize {
        self.cells.len() / self.rules.to_win()
    }

    /// The cells of each window, in the order of their numbers.
    pub fn iter(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks_exact(self.rules.to_win())
    }

    pub fn cells_of(&self, window: usize) -> &[Cell] {
        &self.cells[window * self.rules.to_win()..][..self.rules.to_win()]
    }

    pub fn through(&self, cell: Cell) -> impl Iterator<Item = usize> {
        self.through[cell.index()].iter().copied()
    }

    pub fn images(&self, mirror: Mirror) -> impl Iterator<Item = usize> {
        self.images[mirror.number()].iter().copied()
    }
}
