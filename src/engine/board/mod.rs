//! The board that the playing search and the threat search move on.
//!
//! Every empty cell knows its [`Shapes`]. A move reshapes only the cells on its four lines, and logs the
//! changes, for undoing and for the evaluation to catch up on. Side 0 is the side that started.

mod point;
mod shape;
mod urgency;

pub(super) use point::{Point, PointSet};
use shape::{Line, ShapeFinder};
pub(super) use shape::{Shape, Shapes};
pub(super) use urgency::Urgency;

use super::bits::{ones, scatter};
use crate::game::{Game, Rules};

const DIRECTIONS: usize = 4;
const SIDE_KEY: u64 = 0x5851_f42d_4c95_7f2d;

#[derive(Clone, Copy)]
pub(super) struct Change {
    point: Point,
    pub(super) before: Shapes,
    pub(super) after: Shapes,
}

/// A move or a pass, with the key and the length of the log after it. The first stands for the empty board.
#[derive(Clone, Copy)]
struct Turn {
    point: Point,
    key: u64,
    changes: usize,
}

/// The cells on which one side would make a threat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Threats {
    /// It would be one mark short, or win.
    pub(super) fours: PointSet,
    /// It would be one mark short in two ways, or win.
    pub(super) forks: PointSet,
    /// It would win.
    pub(super) fives: PointSet,
}

pub(super) struct Board {
    rules: Rules,
    finder: ShapeFinder,
    lines: [[Line; 64]; DIRECTIONS],
    shapes: [Shapes; Point::COUNT],
    threats: [Threats; 2],
    turns: Vec<Turn>,
    changes: Vec<Change>,
    marks: usize,
}

impl Board {
    pub(super) fn new(rules: Rules) -> Box<Self> {
        let mut board = Box::new(Self {
            rules,
            finder: ShapeFinder::new(rules.to_win()),
            lines: [[[u32::MAX; 2]; 64]; DIRECTIONS],
            shapes: [Shapes::default(); Point::COUNT],
            threats: Default::default(),
            turns: Vec::new(),
            changes: Vec::new(),
            marks: 0,
        });
        let points = (0..rules.cells()).map(|cell| Point::of_cell(rules, cell));
        for point in points.clone() {
            (0..2).for_each(|side| board.flip(point, side));
        }
        for point in points {
            let shapes = std::array::from_fn(|direction| {
                let (line, place) = board.line(point, direction);
                board.finder.both_sides(line, place)
            });
            board.reshape(point, Shapes(shapes));
        }
        let key = scatter((rules.rows() << 26 | rules.columns() << 21 | rules.to_win() << 16) as u64);
        board.turns.push(Turn { point: Point::NOWHERE, key, changes: board.changes.len() });
        board
    }

    /// Goes to the position of a game with the same rules, keeping the moves that they share.
    pub(super) fn follow(&mut self, game: &Game) {
        let rules = self.rules;
        let points = game.moves().iter().map(|&cell| Point::of_cell(rules, cell));
        let shared =
            points.clone().zip(&self.turns[1..]).take_while(|(point, turn)| *point == turn.point).count();
        self.rewind(shared);
        points.skip(shared).for_each(|point| self.play(point));
    }

    pub(super) fn play(&mut self, point: Point) {
        let side = self.side();
        self.flip(point, side);
        self.reshape(point, Shapes::default());
        self.reshape_line::<0>(point);
        self.reshape_line::<1>(point);
        self.reshape_line::<2>(point);
        self.reshape_line::<3>(point);
        self.marks += 1;
        let key = self.key_after(point);
        self.turns.push(Turn { point, key, changes: self.changes.len() });
    }

    pub(super) fn pass(&mut self) {
        self.turns.push(Turn {
            point: Point::NOWHERE,
            key: self.key() ^ SIDE_KEY,
            changes: self.changes.len(),
        });
    }

    /// Takes back a move or a pass.
    pub(super) fn undo(&mut self) {
        let point = self.recent(0);
        self.turns.pop();
        if point != Point::NOWHERE {
            self.flip(point, self.side());
            self.marks -= 1;
        }
        let kept = self.turns[self.ply()].changes;
        for index in kept..self.changes.len() {
            let Change { point, before, after } = self.changes[index];
            self.replace_shapes(point, after, before);
        }
        self.changes.truncate(kept);
    }

    pub(super) fn rewind(&mut self, ply: usize) {
        while self.ply() > ply {
            self.undo();
        }
    }

    pub(super) fn rules(&self) -> Rules {
        self.rules
    }

    /// The number of moves and passes.
    pub(super) fn ply(&self) -> usize {
        self.turns.len() - 1
    }

    pub(super) fn marks(&self) -> usize {
        self.marks
    }

    /// The side to move.
    pub(super) fn side(&self) -> usize {
        self.ply() % 2
    }

    /// The last move, or one that many turns before it.
    pub(super) fn recent(&self, turns_ago: usize) -> Point {
        self.turns[self.ply().saturating_sub(turns_ago)].point
    }

    /// A hash of the rules, the marks and the side to move.
    pub(super) fn key(&self) -> u64 {
        self.key_at(self.ply())
    }

    pub(super) fn key_at(&self, ply: usize) -> u64 {
        self.turns[ply].key
    }

    pub(super) fn key_after(&self, point: Point) -> u64 {
        self.key() ^ SIDE_KEY ^ scatter((2 * point.index() + self.side()) as u64)
    }

    /// What changed on the way to `ply` from the one before, or from nothing.
    pub(super) fn changes_at(&self, ply: usize) -> &[Change] {
        let start = ply.checked_sub(1).map_or(0, |before| self.turns[before].changes);
        &self.changes[start..self.turns[ply].changes]
    }

    pub(super) fn shapes(&self, point: Point) -> Shapes {
        self.shapes[point.index()]
    }

    pub(super) fn own(&self) -> &Threats {
        &self.threats[self.side()]
    }

    pub(super) fn rival(&self) -> &Threats {
        &self.threats[self.side() ^ 1]
    }

    pub(super) fn is_empty(&self, point: Point) -> bool {
        let ([first, second], place) = self.line(point, 0);
        (first | second) >> place & 1 == 0
    }

    /// Calls `visit` with each empty point, in reading order.
    #[inline]
    pub(super) fn for_each_empty(&self, mut visit: impl FnMut(Point)) {
        for (row, [first, second]) in self.lines[0][..self.rules.rows()].iter().enumerate() {
            ones(!(first | second)).for_each(|column| visit(Point::new(row, column)));
        }
    }

    fn line(&self, point: Point, direction: usize) -> (Line, usize) {
        let (index, place) = point.on_line(direction);
        (self.lines[direction][index], place)
    }

    fn flip(&mut self, point: Point, side: usize) {
        for direction in 0..DIRECTIONS {
            let (index, place) = point.on_line(direction);
            self.lines[direction][index][side] ^= 1 << place;
        }
    }

    #[inline(always)]
    fn reshape_line<const DIRECTION: usize>(&mut self, point: Point) {
        let (line, place) = self.line(point, DIRECTION);
        let reach = self.rules.to_win() - 1;
        let near = (2_u64 << (place + reach)) - (1 << place.saturating_sub(reach));
        for place in ones(!(line[0] | line[1]) & near as u32) {
            let neighbour = point.along(DIRECTION, place);
            let mut shapes = self.shapes(neighbour);
            let new = self.finder.both_sides(line, place);
            if std::mem::replace(&mut shapes.0[DIRECTION], new) != new {
                self.reshape(neighbour, shapes);
            }
        }
    }

    #[inline(always)]
    fn reshape(&mut self, point: Point, after: Shapes) {
        let before = self.shapes(point);
        self.changes.push(Change { point, before, after });
        self.replace_shapes(point, before, after);
    }

    #[inline(always)]
    fn replace_shapes(&mut self, point: Point, old: Shapes, new: Shapes) {
        self.shapes[point.index()] = new;
        if old.fours() != new.fours() {
            self.classify(point);
        }
    }

    #[inline(never)]
    fn classify(&mut self, point: Point) {
        let shapes = self.shapes(point);
        for (side, threats) in self.threats.iter_mut().enumerate() {
            let fours = shapes.count(side, Shape::Four);
            threats.fours.set(point, fours > 0);
            threats.forks.set(point, fours + shapes.count(side, Shape::OpenFour) > 1);
            threats.fives.set(point, shapes.count(side, Shape::Five) > 0);
        }
    }
}
