//! A game that waits for its review.

use std::io;

use tic_tac_toe::{Mark, Match, Record, RecordFormat, Review, side_of};

use super::reviewed::Reviewed;
use crate::look::{FirstRow, Look};

pub struct Entry {
    /// The game and its opening.
    pub contest: Match,
    pub record: Record,
    /// The name of its file. A position has none.
    pub file: Option<String>,
}

impl Entry {
    pub fn of_position(contest: &Match) -> Self {
        Self { contest: contest.clone(), record: contest.into(), file: None }
    }

    pub fn of_record(record: &Record, file: String) -> io::Result<Self> {
        let contest = Match::new(record.game(), record.opening()).map_err(io::Error::other)?;
        Ok(Self { contest, record: record.clone(), file: Some(file) })
    }

    /// Those of X's player and O's.
    pub fn names(&self) -> [String; 2] {
        [self.record.x(), self.record.o()]
    }

    pub fn side_of(&self, player: &str) -> Option<Mark> {
        side_of(player, &self.record.x(), &self.record.o())
    }

    pub fn with<'a>(&'a self, review: &'a Review, player: Option<&str>) -> Reviewed<'a> {
        let side = player.and_then(|player| self.side_of(player));
        Reviewed {
            contest: &self.contest,
            record: &self.record,
            is_from_file: self.file.is_some(),
            review,
            side,
        }
    }

    pub fn look(&self) -> Look {
        let look = Look::of(self.contest.game());
        match self.record.format {
            RecordFormat::Position => look,
            _ if self.record.has_row_one_on_top() => look.with_first_row(FirstRow::Top),
            _ => look.with_first_row(FirstRow::Bottom),
        }
    }
}
