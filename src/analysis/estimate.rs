//! The engine's opinion of a position that it cannot prove.
//!
//! It is a win-draw-loss model: a side's chance to win is a logistic function of its score less a draw
//! margin, and what neither side wins is drawn. A score means less as the board fills, so both the margin and
//! the logistic's spread grow with the marks. `cargo bench --bench calibration` fits the four numbers.

use serde::{Serialize, Serializer};

use crate::game::Game;

/// The score at which a side wins half of its games.
const DRAW_MARGIN: f64 = 200.0;
const DRAW_MARGIN_PER_MARK: f64 = 2.1;
/// The rise in score that multiplies the odds of a win by e.
const SPREAD: f64 = 75.0;
const SPREAD_PER_MARK: f64 = 1.2;

const WHOLE: u16 = 1_000;

/// The chance for the side to move, with a draw as half. It is calibrated on the engine's games against
/// itself. It is never a proof, so never 0 or 1. It serialises as a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Estimate {
    per_mille: u16,
}

impl Estimate {
    /// As bad as a position can seem.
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

    /// From the playing search's score for the game's side to move.
    pub(super) fn of_score(score: i32, game: &Game) -> Self {
        let marks = game.moves().len() as f64;
        let (margin, spread) = (DRAW_MARGIN + DRAW_MARGIN_PER_MARK * marks, SPREAD + SPREAD_PER_MARK * marks);
        let wins = |score: i32| 1.0 / (1.0 + ((margin - f64::from(score)) / spread).exp());
        let chance = (1.0 + wins(score) - wins(-score)) / 2.0;
        Self { per_mille: ((chance * f64::from(WHOLE)).round() as u16).clamp(1, WHOLE - 1) }
    }
}

impl Serialize for Estimate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.chance())
    }
}
