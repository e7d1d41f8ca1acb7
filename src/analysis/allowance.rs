//! Shares out the limits of a call among its searches, so that what one saves another may spend.

use crate::engine::{Budget, Limits, MAX_TIME};
use crate::game::Game;

/// The budget of a call that makes many searches. It counts in *units*: one unit is the caller's limits.
pub(super) struct Allowance<'a> {
    budget: Budget<'a>,
    unit: Limits,
    left: f64,
    reserved: f64,
    last_cost: f64,
}

impl<'a> Allowance<'a> {
    pub(super) fn new(budget: Budget<'a>, limits: Limits, units: f64) -> Self {
        let unit = limits.with_time(limits.time.min(MAX_TIME));
        Self { budget, unit, left: units, reserved: 0.0, last_cost: 0.0 }
    }

    /// Sets units aside for later, in place of any that were.
    pub(super) fn reserve(&mut self, units: f64) {
        self.reserved = units;
    }

    /// The units that are neither spent nor set aside. There are none once the caller has asked to stop.
    pub(super) fn spare(&self) -> f64 {
        if self.is_stopped() { 0.0 } else { (self.left - self.reserved).max(0.0) }
    }

    /// Lets `work` spend at most `units` of what is spare on this position, and charges what it did spend.
    pub(super) fn spend<T>(&mut self, units: f64, game: &Game, work: impl FnOnce(&mut Budget) -> T) -> T {
        let (Limits { time, nodes, depth }, units) = (self.unit, units.min(self.spare()));
        let (budget, scale) = (&mut self.budget, |nodes| (nodes as f64 * units) as u64);
        let (time_before, nodes_before) = (budget.elapsed(), budget.nodes());
        budget.renew(Limits { time: time.mul_f64(units), nodes: nodes.map(scale), depth }, game);
        let result = work(budget);

        let by_time = budget.elapsed().saturating_sub(time_before).div_duration_f64(time);
        let by_nodes = nodes.map_or(0.0, |nodes| (budget.nodes() - nodes_before) as f64 / nodes as f64);
        // A limit of zero makes these infinite or NaN, and `min` then gives `units`.
        self.last_cost = by_time.max(by_nodes).min(units);
        self.left -= self.last_cost;
        result
    }

    /// The units that the latest work took.
    pub(super) fn last_cost(&self) -> f64 {
        self.last_cost
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.budget.is_stopped()
    }
}
