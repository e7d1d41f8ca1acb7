//! The engine's opinion of a position that it cannot prove.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::wdl::WdlModel;
use crate::game::Game;

const WHOLE: u16 = 1_000;

/// How many points from 50% an estimate must be for a side to seem better, and much better.
const EVEN_MARGIN: i16 = 8;
const GREAT_MARGIN: i16 = 30;

/// An [`Estimate`] as a person would put it, for the side that it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Lean {
    /// 20% or less.
    MuchWorse,
    /// 21% to 42%.
    Worse,
    /// 43% to 57%.
    Even,
    /// 58% to 79%.
    Better,
    /// 80% or more.
    MuchBetter,
}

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

    /// The chance in per cent, from 1 to 99. A rounded 0 or 100 would read as a proof.
    pub fn percent(self) -> u8 {
        (self.chance() * 100.0).round().clamp(1.0, 99.0) as u8
    }

    /// Which way it leans, and how far.
    pub fn lean(self) -> Lean {
        let edge = i16::from(self.percent()) - 50;
        match (edge.abs(), edge > 0) {
            (..EVEN_MARGIN, _) => Lean::Even,
            (GREAT_MARGIN.., true) => Lean::MuchBetter,
            (GREAT_MARGIN.., false) => Lean::MuchWorse,
            (_, true) => Lean::Better,
            (_, false) => Lean::Worse,
        }
    }

    /// The same position's estimate for the other side.
    #[must_use]
    pub fn reversed(self) -> Self {
        Self { per_mille: WHOLE - self.per_mille }
    }

    /// From the [score](crate::SearchResult::score) that a search of `game` has reported.
    pub fn of_score(score: i32, game: &Game) -> Self {
        let rules = game.rules();
        Self::of_chance(WdlModel::of(rules).chance(score, game.marks(), rules.cells()))
    }

    fn of_chance(chance: f64) -> Self {
        Self { per_mille: ((chance * f64::from(WHOLE)).round() as u16).clamp(1, WHOLE - 1) }
    }
}

impl Serialize for Estimate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.chance())
    }
}

impl<'de> Deserialize<'de> for Estimate {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        f64::deserialize(deserializer).map(Self::of_chance)
    }
}
