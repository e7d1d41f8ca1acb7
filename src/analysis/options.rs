//! What an analysis is asked for.

use std::time::Duration;

use crate::engine::Limits;

/// What an analysis may spend, and how much it reports. Start from the default, or from [`Limits`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AnalysisOptions {
    /// The time for the whole analysis; one second by default.
    pub time: Duration,
    /// Whether to value every empty cell; off by default.
    pub cells: bool,
    /// Whether to give the line behind the value, with its distance or an estimate; off by default.
    pub explain: bool,
    nodes: Option<u64>,
    depth: Option<u32>,
}

impl AnalysisOptions {
    /// Sets [`time`](Self::time).
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        Self { time, ..self }
    }

    /// Sets [`cells`](Self::cells).
    #[must_use]
    pub fn with_cells(self, cells: bool) -> Self {
        Self { cells, ..self }
    }

    /// Sets [`explain`](Self::explain).
    #[must_use]
    pub fn with_explain(self, explain: bool) -> Self {
        Self { explain, ..self }
    }

    pub(super) fn limits(self) -> Limits {
        Limits { time: self.time, nodes: self.nodes, depth: self.depth }
    }
}

impl From<Limits> for AnalysisOptions {
    fn from(Limits { time, nodes, depth }: Limits) -> Self {
        Self { time, cells: false, explain: false, nodes, depth }
    }
}

impl Default for AnalysisOptions {
    fn default() -> Self {
        Limits::default().into()
    }
}
