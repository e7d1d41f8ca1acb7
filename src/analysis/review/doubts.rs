//! What a review has yet to make sure of, once it has been through the game.

use super::findings::Findings;
use crate::analysis::advice::wanted_check;
use crate::analysis::{Estimate, Lean};
use crate::engine::Value;

/// Each further check is so many times as long as the last.
const GROWTH: f64 = 3.0;
/// The most that a check of advice may take of what is spare. If the move falls, the rest must find another.
const ADVICE_SHARE: f64 = 0.5;

/// A search that could overturn what the review says.
#[derive(Clone, Copy)]
pub(super) struct Doubt {
    pub(super) subject: Subject,
    /// The index of the position.
    pub(super) index: usize,
    pub(super) units: f64,
}

#[derive(Clone, Copy)]
pub(super) enum Subject {
    /// The move that it offers in place of one that loses.
    Advice,
    /// The position itself.
    Position,
}

impl Findings {
    /// The most pressing one that `spare` units pay for. Advice comes first, then praise, and then the cause of the loss.
    pub(super) fn next_doubt(&self, spare: f64) -> Option<Doubt> {
        let latest_first = || (0..self.notes.len()).rev();
        let advice = latest_first().filter_map(|index| self.doubt_of_advice(index));
        let praise = latest_first().filter_map(|index| self.doubt_of_praise(index));
        (advice.filter(|doubt| doubt.units <= spare * ADVICE_SHARE))
            .chain(praise.filter(|doubt| doubt.units <= spare))
            .next()
            .or_else(|| self.doubt_of_cause(spare))
    }

    /// The first look back may have had too little time for the whole check.
    fn doubt_of_advice(&self, index: usize) -> Option<Doubt> {
        let notes = &self.notes[index];
        let units = wanted_check(self.estimate(index)?.lean()).max(notes.refuted.needed_check());
        (notes.survived? < units).then_some(Doubt { subject: Subject::Advice, index, units })
    }

    fn doubt_of_praise(&self, index: usize) -> Option<Doubt> {
        self.notes[index].awaits_praise.then_some(())?;
        Some(Doubt { subject: Subject::Position, index: index + 1, units: self.check_for_praise(index)? })
    }

    /// Where the position before the proven ones looks decided too, a longer search may prove it, and so move the
    /// cause of the loss further back. In a game that was resigned, that may be the last position.
    fn doubt_of_cause(&self, spare: f64) -> Option<Doubt> {
        let index = self.review.values.iter().rposition(|&value| value == Value::Unknown)?;
        let (notes, lean) = (&self.notes[index], self.estimate(index).map(Estimate::lean)?);
        let (subject, done) = match (notes.survived, lean) {
            (Some(survived), Lean::MuchWorse) => (Subject::Advice, survived),
            (None, Lean::MuchWorse | Lean::MuchBetter) if index + 1 == self.notes.len() => {
                (Subject::Position, notes.searched)
            }
            _ => return None,
        };
        let units = (GROWTH * done.max(1.0)).min(spare * ADVICE_SHARE);
        (units > done.max(1.0)).then_some(Doubt { subject, index, units })
    }
}
