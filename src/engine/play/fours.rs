//! Looks for a win by fours alone, at the leaves of the search.
//!
//! A win that it finds is a proof, since each reply is forced. It may miss one: to stay quick, it
//! tries only fours that build on the last, and gives up after a few.

use crate::engine::board::{Board, Point, Shape, Urgency};
use crate::engine::budget::{Budget, Spent};

pub(super) struct Fours<'a> {
    pub(super) board: &'a mut Board,
    pub(super) budget: &'a mut Budget,
    pub(super) tries: i32,
}

impl Fours<'_> {
    /// The first move of a win, and its length in plies. Neither side may have a five to play.
    pub(super) fn win(&mut self, last: Point) -> Result<Option<(Point, usize)>, Spent> {
        let (side, reach) = (self.board.side(), self.board.rules().to_win() - 1);
        let mut promising = [Point::NOWHERE; 12];
        let mut count = 0;
        for point in self.board.own().fours.iter() {
            let shapes = self.board.shapes(point);
            let (rows, columns) = point.offset(last);
            let builds_on_last = rows.max(columns) <= reach && (rows == 0 || columns == 0 || rows == columns);
            let leads_on = shapes.count(side, Shape::Three) + shapes.count(side, Shape::WideFour) > 1;
            if leads_on && (last == Point::NOWHERE || builds_on_last) && count < promising.len() {
                promising[count] = point;
                if shapes.count(side, Shape::OpenThree) > 1 {
                    promising.swap(0, count);
                }
                count += 1;
            }
        }
        for &point in &promising[..count] {
            if let Some(plies) = self.win_after(point)? {
                return Ok(Some((point, plies)));
            }
        }
        Ok(None)
    }

    fn win_after(&mut self, four: Point) -> Result<Option<usize>, Spent> {
        self.tries -= 1;
        if self.tries < 0 {
            return Ok(None);
        }
        self.budget.spend()?;
        let ply = self.board.ply();
        self.board.play(four);
        let mut plies = None;
        if let Urgency::Block(block) = self.board.urgency() {
            self.board.play(block);
            plies = match self.board.urgency() {
                Urgency::Win(_, plies) => Some(plies),
                Urgency::Block(point) if self.board.own().forks.contains(point) => Some(3),
                Urgency::Block(point) if self.board.own().fours.contains(point) => self.win_after(point)?,
                Urgency::Block(_) | Urgency::Lost(_) => None,
                Urgency::Defend | Urgency::Free => self.win(four)?.map(|(_, plies)| plies),
            };
        }
        self.board.rewind(ply);
        Ok(plies.map(|plies| plies + 2))
    }
}
