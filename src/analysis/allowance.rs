//! Shares out the limits of a call among its searches, so that what one saves another may spend.

use std::time::Duration;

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

/// What a piece of work may spend, and the budget's totals when it began.
struct Grant {
    units: f64,
    time_before: Duration,
    nodes_before: u64,
}

impl<'a> Allowance<'a> {
    pub(super) fn new(budget: Budget<'a>, limits: Limits, units: f64) -> Self {
        let unit = limits.with_time(limits.time.min(MAX_TIME));
        Self { budget, unit, left: units, reserved: 0.0, last_cost: 0.0 }
    }

    pub(super) fn add(&mut self, units: f64) {
        self.left += units;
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
        let grant = self.grant(units, game);
        let result = work(&mut self.budget);
        self.charge(grant);
        result
    }

    fn grant(&mut self, units: f64, game: &Game) -> Grant {
        let (Limits { time, nodes, depth }, units) = (self.unit, units.min(self.spare()));
        let nodes = nodes.map(|nodes| (nodes as f64 * units) as u64);
        self.budget.renew(Limits { time: time.mul_f64(units), nodes, depth }, game);
        Grant { units, time_before: self.budget.elapsed(), nodes_before: self.budget.nodes() }
    }

    /// Charges by the time or by the nodes, whichever went faster.
    fn charge(&mut self, Grant { units, time_before, nodes_before }: Grant) {
        let (time, nodes) =
            (self.budget.elapsed().saturating_sub(time_before), self.budget.nodes() - nodes_before);
        let by_nodes = self.unit.nodes.map_or(0.0, |unit| nodes as f64 / unit as f64);
        // A limit of zero makes a quotient infinite or NaN, which `max` and `min` both get rid of.
        self.last_cost = time.div_duration_f64(self.unit.time).max(by_nodes).min(units);
        self.left -= self.last_cost;
    }

    /// The units that the latest work took.
    pub(super) fn last_cost(&self) -> f64 {
        self.last_cost
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.budget.is_stopped()
    }
}
