//! Reports from a search that is under way.

use std::ops::ControlFlow;
use std::time::Duration;

use super::clock;
use super::result::SearchResult;

/// The longest that a search goes without a report, in milliseconds.
pub(super) const INTERVAL: f64 = 100.0;
/// The same, for a caller that must be able to stop it at once.
pub(super) const SHORT_INTERVAL: f64 = 10.0;

/// How far a call has got. One comes with each finished depth and each proof, and else every 100 ms,
/// or every 10 ms from an [`Opponent`](crate::Opponent).
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Progress {
    /// The positions searched since the call began.
    pub nodes: u64,
    /// The time since it began.
    #[serde(rename = "ms", serialize_with = "clock::serialize_ms")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub time: Duration,
    /// The latest result, once there is one.
    pub result: Option<SearchResult>,
}

impl Progress {
    /// The callback for a caller that wants no reports.
    pub fn ignore(&self) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

pub(crate) type OnProgress<'a> = &'a mut dyn FnMut(&Progress) -> ControlFlow<()>;

/// Decides when a report is due, and sends it.
pub(super) struct Reporter<'a> {
    on_progress: OnProgress<'a>,
    latest: Progress,
    started: f64,
    interval: f64,
    next_due: f64,
    is_stopped: bool,
}

impl<'a> Reporter<'a> {
    pub(super) fn new(on_progress: OnProgress<'a>, started: f64, interval: f64) -> Self {
        let latest = Progress { nodes: 0, time: Duration::ZERO, result: None };
        Self { on_progress, latest, started, interval, next_due: started + interval, is_stopped: false }
    }

    /// Whether the callback has asked to stop. It is then called no more.
    pub(super) fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    pub(super) fn send_if_due(&mut self, nodes: u64, now: f64) {
        if now >= self.next_due {
            self.send(nodes);
        }
    }

    pub(super) fn send_if_new(&mut self, nodes: u64, result: SearchResult) {
        if self.latest.result.as_ref() != Some(&result) {
            self.latest.result = Some(result);
            self.send(nodes);
        }
    }

    fn send(&mut self, nodes: u64) {
        if !self.is_stopped {
            (self.latest.nodes, self.latest.time) = (nodes, clock::since(self.started));
            self.is_stopped = (self.on_progress)(&self.latest).is_break();
            // Counted from the callback's return, so that a slow one cannot starve the search.
            self.next_due = clock::now() + self.interval;
        }
    }
}
