//! A search with no set end.

use std::ops::ControlFlow;
use std::time::Duration;

use super::{Analyser, BestMoves};
use crate::engine::{Limits, MAX_TIME, Progress, Value};
use crate::game::Game;

/// How long a pass goes on after its proof. The search for the quickest win would take all the time that is left.
const TIME_FOR_THE_LINE: Duration = Duration::from_secs(5);
/// Doubling a pass of no time would get nowhere.
const SHORTEST_PASS: Duration = Duration::from_millis(1);

/// When [`Analyser::think_on`] ends by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize), serde(rename_all = "camelCase"))]
pub enum Until {
    /// The position's value is proven.
    Proven,
    /// No search could say more of the position or of its best moves.
    Settled,
}

impl Analyser {
    /// Looks for the [best moves](Self::best_moves) in passes, each twice as long as the one before, and shows
    /// `found` what each has come to, with the time that it was allowed. Reports count from the start of the call.
    ///
    /// It goes on `until` it knows enough, or `on_progress` returns `Break`. A pass that is cut short is shown too.
    ///
    /// ```
    /// use std::time::Duration;
    /// use tic_tac_toe::{Analyser, Progress, Until, Value};
    ///
    /// let (game, first_pass, mut value) = ("5x5x4".parse()?, Duration::from_millis(1), Value::Unknown);
    /// let mut analyser = Analyser::new();
    /// analyser.think_on(&game, 3, first_pass, Until::Proven, |best, _| value = best.verdict.value, Progress::ignore);
    /// assert_eq!(value, Value::Draw);
    /// # Ok::<(), tic_tac_toe::Error>(())
    /// ```
    pub fn think_on(
        &mut self,
        game: &Game,
        count: usize,
        first_pass: Duration,
        until: Until,
        mut found: impl FnMut(&BestMoves, Duration),
        mut on_progress: impl FnMut(&Progress) -> ControlFlow<()>,
    ) {
        let mut total = Progress { nodes: 0, time: Duration::ZERO, result: None };
        let mut time = first_pass.clamp(SHORTEST_PASS, MAX_TIME);
        loop {
            let (nodes_before, time_before) = (total.nodes, total.time);
            let (mut proven_at, mut is_stopped) = (None, false);
            let best = self.best_moves(game, count, Limits::default().with_time(time), |report| {
                let has_proof = report.result.as_ref().is_some_and(|result| result.value != Value::Unknown);
                if until == Until::Proven
                    && has_proof
                    && report.time > *proven_at.get_or_insert(report.time) + TIME_FOR_THE_LINE
                {
                    return ControlFlow::Break(());
                }
                let (nodes, time) = (nodes_before + report.nodes, time_before + report.time);
                total = Progress { nodes, time, ..report.clone() };
                let flow = on_progress(&total);
                is_stopped = flow.is_break();
                flow
            });
            found(&best, time);
            let knows_enough = until == Until::Proven && best.verdict.value != Value::Unknown;
            if is_stopped || knows_enough || best.is_final() || best.moves.is_empty() {
                return;
            }
            time = (2 * time).min(MAX_TIME);
        }
    }
}
