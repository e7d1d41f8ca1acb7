//! The objects of options that functions take.

use std::time::Duration;

use tsify::Tsify;

use super::input::Input;
use crate::{DEFAULT_TIME, Error, Level, Opening, TimeControl, Variant};

/// What wins, beyond the length of a line.
#[derive(Tsify)]
pub(super) struct RuleOptions {
    /// Whether only exactly `toWin` marks in a line win; false by default.
    #[tsify(optional)]
    exact: Option<bool>,
    /// Renju or caro, in place of freestyle. With `exact`, caro is played with exactly five.
    #[tsify(optional, type = "Exclude<Variant, \"unknown\">")]
    rule: Option<Variant>,
}

impl RuleOptions {
    pub(super) fn read(object: &Input) -> Result<Self, Error> {
        Ok(Self {
            exact: object.field("exact")?.optional(Input::flag)?,
            rule: object.field("rule")?.optional(Input::parsed)?,
        })
    }

    pub(super) fn variant(&self) -> Result<Variant, Error> {
        match (self.rule.unwrap_or_default(), self.exact == Some(true)) {
            (Variant::Freestyle, true) => Ok(Variant::Exact),
            (Variant::Caro, true) => Ok(Variant::ExactCaro),
            (Variant::Renju, true) => {
                Err(Error::must_be("exact", "left out in renju, where White wins with six"))
            }
            (variant, _) => Ok(variant),
        }
    }
}

/// How a match opens, and its clock.
#[derive(Tsify)]
pub(super) struct MatchOptions {
    /// `"swap2"`, or `"none"` by default. A match that has begun gives how far Swap2 has come, such as `"3b"`.
    #[tsify(optional, type = "string")]
    pub(super) opening: Option<Opening>,
    /// Minutes, and the seconds that each move adds, such as `"5+3"`. There is no clock by default.
    #[tsify(optional, type = "string")]
    pub(super) clock: Option<TimeControl>,
}

impl MatchOptions {
    pub(super) fn read(object: &Input) -> Result<Self, Error> {
        Ok(Self {
            opening: object.field("opening")?.optional(Input::parsed)?,
            clock: object.field("clock")?.optional(Input::parsed)?,
        })
    }
}

/// When a search must stop: at the first limit that it reaches.
#[derive(Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct Limits {
    /// 1000 by default.
    #[tsify(optional, type = "number")]
    time_ms: Option<Duration>,
    /// The most positions to search.
    #[tsify(optional)]
    nodes: Option<u64>,
    /// The deepest iteration, in plies. The exact solver runs only if this covers every empty cell.
    #[tsify(optional)]
    depth: Option<u32>,
}

impl Limits {
    pub(super) fn read(object: &Input) -> Result<Self, Error> {
        if object.1.as_f64().is_some() {
            return Err(object.must_be("an object, such as { timeMs: 500 }"));
        }
        Ok(Self {
            time_ms: object.field("timeMs")?.optional(Input::time)?,
            nodes: object.field("nodes")?.optional(Input::limit)?,
            depth: object
                .field("depth")?
                .optional(Input::limit)?
                .map(|depth| depth.try_into().unwrap_or(u32::MAX)),
        })
    }
}

impl From<Limits> for crate::Limits {
    fn from(Limits { time_ms, nodes, depth }: Limits) -> Self {
        Self { time: time_ms.unwrap_or(DEFAULT_TIME), nodes, depth }
    }
}

#[derive(Tsify)]
pub(super) struct AnalysisOptions {
    #[serde(flatten)]
    limits: Limits,
    /// Whether to value every empty cell.
    #[tsify(optional)]
    cells: Option<bool>,
    /// Whether to give the line behind the value, with its distance or an estimate.
    #[tsify(optional)]
    explain: Option<bool>,
}

impl AnalysisOptions {
    pub(super) fn read(object: &Input) -> Result<Self, Error> {
        Ok(Self {
            limits: Limits::read(object)?,
            cells: object.field("cells")?.optional(Input::flag)?,
            explain: object.field("explain")?.optional(Input::flag)?,
        })
    }
}

impl From<AnalysisOptions> for crate::AnalysisOptions {
    fn from(AnalysisOptions { limits, cells, explain }: AnalysisOptions) -> Self {
        Self::from(crate::Limits::from(limits))
            .with_cells(cells.unwrap_or(false))
            .with_explain(explain.unwrap_or(false))
    }
}

#[derive(Tsify)]
pub(super) struct ReviewOptions {
    #[serde(flatten)]
    limits: Limits,
    /// How many times the limits it may spend on top, to go on checking where its better move looks lost too.
    /// None by default.
    #[tsify(optional)]
    patience: Option<u64>,
    /// How far Swap2 came in the game, such as `"3b"`. The review then judges the choice of colour, and blames none
    /// of the opening's stones.
    #[tsify(optional, type = "string")]
    pub(super) opening: Option<Opening>,
}

impl ReviewOptions {
    pub(super) fn read(object: &Input) -> Result<Self, Error> {
        Ok(Self {
            limits: Limits::read(object)?,
            patience: object.field("patience")?.optional(Input::limit)?,
            opening: object.field("opening")?.optional(Input::parsed)?,
        })
    }
}

impl From<ReviewOptions> for crate::ReviewOptions {
    fn from(ReviewOptions { limits, patience, .. }: ReviewOptions) -> Self {
        Self::from(crate::Limits::from(limits))
            .with_patience(patience.unwrap_or(0).try_into().unwrap_or(u32::MAX))
    }
}

#[derive(Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct CertifyOptions {
    /// When to give up; 60,000 by default.
    #[tsify(optional, type = "number")]
    pub(super) time_ms: Option<Duration>,
}

impl CertifyOptions {
    pub(super) fn read(object: &Input) -> Result<Self, Error> {
        Ok(Self { time_ms: object.field("timeMs")?.optional(Input::time)? })
    }
}

#[derive(Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct MoveOptions {
    /// By default `classic` on 3×3, and `medium` on other boards.
    #[tsify(optional)]
    pub(super) level: Option<Level>,
    /// From 0 to 2³²−1.
    #[tsify(optional)]
    pub(super) seed: Option<u32>,
    /// How long `best` may think. By default it is 1000, or up to 3000 in a match with a clock.
    #[tsify(optional, type = "number")]
    pub(super) time_ms: Option<Duration>,
}

impl MoveOptions {
    pub(super) fn read(object: &Input) -> Result<Self, Error> {
        Ok(Self {
            level: object.field("level")?.optional(Input::parsed)?,
            seed: object.field("seed")?.optional(Input::seed)?,
            time_ms: object.field("timeMs")?.optional(Input::time)?,
        })
    }
}
