//! The engine's opinion of a position that it cannot prove.

use serde::{Serialize, Serializer};

const WHOLE: u16 = 1_000;
/// The score at which the odds are e to 1.
const SCORE_SCALE: f64 = 400.0;

/// The chance for the side to move, with a draw as half. It is never a proof, so never 0 or 1.
/// It serialises as a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Estimate {
    per_mille: u16,
}

impl Estimate {
    pub(super) const LEAST: Self = Self { per_mille: 1 };
    /// Neither side seems better.
    pub(super) const EVEN: Self = Self { per_mille: WHOLE / 2 };

    /// Between 0 and 1.
    pub fn chance(self) -> f64 {
        f64::from(self.per_mille) / f64::from(WHOLE)
    }

    /// The same position's estimate for the other side.
    #[must_use]
    pub fn reversed(self) -> Self {
        Self { per_mille: WHOLE - self.per_mille }
    }

    pub(super) fn of_score(score: i32) -> Self {
        let chance = 1.0 / (1.0 + (-f64::from(score) / SCORE_SCALE).exp());
        Self { per_mille: ((chance * f64::from(WHOLE)) as u16).clamp(1, WHOLE - 1) }
    }
}

impl Serialize for Estimate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.chance())
    }
}
