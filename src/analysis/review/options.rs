//! What a review is asked for.

use std::ops::RangeInclusive;

use crate::engine::Limits;

/// What a review may spend, and on which moves. Start from [`Limits`], which are those for one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReviewOptions {
    pub(super) limits: Limits,
    pub(super) patience: u32,
    part: usize,
    parts: usize,
}

impl ReviewOptions {
    /// Lets it spend so many times the limits on top, to go on checking where its better move looks lost too, and to
    /// look further back if that falls. The default is none.
    #[must_use]
    pub fn with_patience(self, patience: u32) -> Self {
        Self { patience, ..self }
    }

    /// Reviews only one of so many `parts` of the game, so that several analysers can share the work. Part 0 has the
    /// last moves. A part goes further back for as long as it finds proofs, so part 0 finds the deciding move.
    /// [`Review::with_earlier`](super::Review::with_earlier) joins them. A `part` past the last is taken for the last.
    #[must_use]
    pub fn with_part(self, part: usize, parts: usize) -> Self {
        Self { part: part.min(parts.saturating_sub(1)), parts: parts.max(1), ..self }
    }

    /// The positions of its part of a game with so many plies. Two parts that meet share one.
    pub(super) fn positions(self, plies: usize) -> RangeInclusive<usize> {
        let boundary =
            |part: usize| (plies as u128 * (self.parts - part) as u128 / self.parts as u128) as usize;
        boundary(self.part + 1)..=boundary(self.part)
    }
}

impl From<Limits> for ReviewOptions {
    fn from(limits: Limits) -> Self {
        Self { limits, patience: 0, part: 0, parts: 1 }
    }
}
