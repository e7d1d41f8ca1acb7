//! Black's forbidden moves in renju, by the international (RIF) rules. This is their one definition.
//!
//! A *four* needs one more stone to be exactly five. A *straight four* can be completed at both ends, and counts
//! as one four. A *three* needs one more stone to be a straight four, and counts only if Black may play that
//! stone and does not make five with it. So the test calls itself.

use std::fmt;

use super::Direction;

const FIVE: isize = 5;

/// Why Black may not play a cell in renju. It displays as words, such as `a double three`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize))]
#[serde(rename_all = "camelCase")]
pub enum FoulKind {
    /// It makes six or more in a row.
    Overline,
    /// It makes two fours, which may lie on one line.
    DoubleFour,
    /// It makes two threes, each of which could become a straight four.
    DoubleThree,
}

impl fmt::Display for FoulKind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(match self {
            Self::Overline => "an overline",
            Self::DoubleFour => "a double four",
            Self::DoubleThree => "a double three",
        })
    }
}

/// A row and a column, which may lie off the board.
pub(crate) type Point = (isize, isize);

/// What a point is to Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    Empty,
    Black,
    /// A white stone, or a point off the board.
    Blocked,
}

/// A board, as the content of each point.
pub(crate) type Stones<'a> = &'a dyn Fn(Point) -> Content;

/// Why Black may not play a point, with the stones of each line that makes it so. The point's own content is
/// not read.
pub(crate) fn foul_at(stones: Stones, point: Point) -> Option<(FoulKind, Vec<Vec<Point>>)> {
    let stones = &with_black(stones, point);
    let rows = Direction::ALL.map(|direction| Row::through(stones, point, direction));
    if rows.iter().any(|row| row.length == FIVE) {
        return None;
    }
    if let Some(overline) = rows.iter().find(|row| row.length > FIVE) {
        return Some((FoulKind::Overline, vec![overline.points().collect()]));
    }

    let mut fours: Vec<_> =
        rows.iter().flat_map(|row| row.fives(stones)).map(|(gap, five)| five.without(gap)).collect();
    // Both ends of a straight four give the same four stones.
    fours.dedup();
    if fours.len() > 1 {
        return Some((FoulKind::DoubleFour, fours));
    }

    // Most points lie in fewer than two shapes of a three, and need no recursion.
    if rows.iter().filter(|row| row.straight_fours(stones).next().is_some()).count() < 2 {
        return None;
    }
    let is_playable = |&(gap, _): &(Point, Row)| !makes_five(stones, gap) && foul_at(stones, gap).is_none();
    let three_in =
        |row: &Row| row.straight_fours(stones).find(is_playable).map(|(gap, four)| four.without(gap));
    let threes: Vec<_> = rows.iter().filter_map(three_in).collect();
    (threes.len() > 1).then_some((FoulKind::DoubleThree, threes))
}

fn with_black(stones: Stones, added: Point) -> impl Fn(Point) -> Content {
    move |point| if point == added { Content::Black } else { stones(point) }
}

fn makes_five(stones: Stones, point: Point) -> bool {
    Direction::ALL.into_iter().any(|direction| Row::through(stones, point, direction).length == FIVE)
}

/// An unbroken row of black stones.
#[derive(Clone, Copy)]
struct Row {
    first: Point,
    direction: Direction,
    length: isize,
}

impl Row {
    /// The row through a point, as if Black held it.
    fn through(stones: Stones, point: Point, direction: Direction) -> Self {
        let single = Self { first: point, direction, length: 1 };
        let count = |sign: isize| {
            (1..).take_while(|steps| stones(single.at(sign * steps)) == Content::Black).last().unwrap_or(0)
        };
        let (before, after) = (count(-1), count(1));
        Self { first: single.at(-before), direction, length: before + 1 + after }
    }

    fn at(self, steps: isize) -> Point {
        let (down, right) = self.direction.step();
        (self.first.0 + down * steps, self.first.1 + right * steps)
    }

    fn points(self) -> impl Iterator<Item = Point> {
        (0..self.length).map(move |steps| self.at(steps))
    }

    fn without(self, gap: Point) -> Vec<Point> {
        self.points().filter(|&point| point != gap).collect()
    }

    /// Each empty point at an end, with the row that a stone there would make.
    fn extensions(self, stones: Stones) -> impl Iterator<Item = (Point, Self)> {
        let ends = [self.at(-1), self.at(self.length)].into_iter();
        ends.filter(move |&end| stones(end) == Content::Empty)
            .map(move |end| (end, Self::through(stones, end, self.direction)))
    }

    fn fives(self, stones: Stones) -> impl Iterator<Item = (Point, Self)> {
        self.extensions(stones).filter(|(_, longer)| longer.length == FIVE)
    }

    fn straight_fours(self, stones: Stones) -> impl Iterator<Item = (Point, Self)> {
        self.extensions(stones).filter(move |&(gap, four)| {
            four.length == FIVE - 1 && four.fives(&with_black(stones, gap)).count() == 2
        })
    }
}
