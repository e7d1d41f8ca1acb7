//! Turns the moves and set-up stones of a main line into a game, in which the sides take turns.

use super::tokens::Property;
use crate::error::Error;
use crate::game::{Mark, Rules};
use crate::records::error::{RecordError, RecordFault};
use crate::records::orientation::cell_from_top;
use crate::records::record::Record;
use crate::records::text::split_run;

/// The old way to write a pass, on boards that have no such point.
const PASS: (usize, usize) = (19, 19);

/// The most stones in one rectangle: 4×4, as a longer side would hold a five. With no limit, a few bytes would
/// stand for hundreds of moves, and a file of such games would take minutes.
const LARGEST_RECTANGLE: usize = 16;

pub(super) struct Replay<'a> {
    record: Record,
    /// Set-up stones that wait for the next move to show whose turn they leave, by mark.
    waiting: [Vec<usize>; 2],
    /// The last property that set any up.
    set_up_written: &'a str,
    /// Who is to move after the set-up stones, if the record says.
    pub(super) to_play: Option<Mark>,
    /// Of the node that is being read. It may come before the node's move.
    pub(super) comment: String,
}

impl<'a> Replay<'a> {
    pub(super) fn new(record: Record) -> Self {
        Self {
            record,
            waiting: Default::default(),
            set_up_written: "",
            to_play: None,
            comment: String::new(),
        }
    }

    pub(super) fn play(
        &mut self,
        mark: Mark,
        Property { value, written, .. }: Property,
    ) -> Result<(), RecordError> {
        let cell = cell_at(self.record.game.rules(), point(value));
        // A pass does no harm unless the game goes on, and then the next move is out of turn.
        if value.is_empty() || (cell.is_err() && point(value) == Some(PASS)) {
            return Ok(());
        }
        let follows_set_up = self.waiting_count() > 0;
        self.play_waiting(mark)?;
        self.to_play = None;
        match self.record.game.turn() {
            turn if turn == mark => self.record.play(cell, written),
            _ if follows_set_up => Err(RecordFault::SetUp.at(self.set_up_written)),
            _ => Err(self.refuse(RecordFault::OutOfTurn, written)),
        }
    }

    /// The value is a point, or a rectangle such as `aa:bc`.
    pub(super) fn set_up(&mut self, mark: Mark, property: Property<'a>) -> Result<(), RecordError> {
        let Property { value, written, .. } = property;
        let rules = self.record.game.rules();
        let (first, rest) = split_run(value, |letter| letter != ':');
        let (Some((top, left)), Some((bottom, right))) =
            (point(first), point(rest.get(1..).unwrap_or(first)))
        else {
            return if value.is_empty() { Ok(()) } else { Err(RecordFault::Move.at(written)) };
        };
        let listed = self.waiting_count();
        for row in top.min(bottom)..top.max(bottom) + 1 {
            for column in left.min(right)..left.max(right) + 1 {
                let cell =
                    cell_from_top(rules, row, column).map_err(|_| RecordFault::OffBoard.at(written))?;
                self.waiting[mark as usize].push(cell);
            }
        }
        self.set_up_written = written;
        let is_too_many = self.waiting_count() > rules.cells().min(listed + LARGEST_RECTANGLE);
        if is_too_many { Err(RecordFault::SetUp.at(written)) } else { Ok(()) }
    }

    pub(super) fn end_node(&mut self) {
        if self.comment.is_empty() {
            return;
        }
        let played = self.record.game.moves().len() + self.waiting_count();
        let comments = &mut self.record.comments;
        comments.resize_with(played + 1, String::new);
        let comment = &mut comments[played];
        if !comment.is_empty() {
            comment.push('\n');
        }
        comment.push_str(&self.comment);
        self.comment.clear();
    }

    pub(super) fn finish(mut self) -> Result<Record, RecordError> {
        self.end_node();
        let has_set_up = self.waiting_count() > 0;
        self.play_waiting(self.to_play.unwrap_or(Mark::X))?;
        if has_set_up && self.to_play == Some(self.record.game.turn().other()) {
            return Err(RecordFault::SetUp.at(self.set_up_written));
        }
        Ok(self.record)
    }

    pub(super) fn refuse(&self, fault: RecordFault, written: &str) -> RecordError {
        self.record.refuse(fault, written)
    }

    fn waiting_count(&self) -> usize {
        self.waiting[0].len() + self.waiting[1].len()
    }

    /// On an empty board the side with more stones starts, or else the side that is to move `next`.
    fn play_waiting(&mut self, next: Mark) -> Result<(), RecordError> {
        let mut left = self.waiting_count();
        let game = &mut self.record.game;
        if game.moves().is_empty() {
            let is_behind = self.waiting[next as usize].len() * 2 < left;
            game.reset(if is_behind { next.other() } else { next });
        }
        // Only the last move can win, so a stone that completes a line goes to the back of its queue, once.
        let listed = [self.waiting[0].len(), self.waiting[1].len()];
        let mut fronts = [0; 2];
        let refusal = || RecordFault::SetUp.at(self.set_up_written);
        while left > 0 {
            let (mark, side) = (game.turn(), game.turn() as usize);
            let (queue, front) = (&mut self.waiting[side], &mut fronts[side]);
            let &cell = queue.get(*front).ok_or_else(refusal)?;
            let was_put_off = *front >= listed[side];
            *front += 1;
            if !was_put_off && game.wins_at(cell, mark) {
                queue.push(cell);
            } else {
                game.play(cell).map_err(|_| refusal())?;
                left -= 1;
            }
        }
        self.waiting = Default::default();
        Ok(())
    }
}

/// The row and the column of `hg`, which has the column first. Capitals would lie beyond any board here, so
/// they are taken for small letters.
fn point(value: &str) -> Option<(usize, usize)> {
    let &[column, row] = value.as_bytes() else { return None };
    let index =
        |letter: u8| letter.is_ascii_alphabetic().then(|| usize::from(letter.to_ascii_lowercase() - b'a'));
    index(row).zip(index(column))
}

fn cell_at(rules: Rules, point: Option<(usize, usize)>) -> Result<usize, Error> {
    let (row, column) = point.ok_or_else(|| Error::must_be("a point", "two letters"))?;
    cell_from_top(rules, row, column)
}
