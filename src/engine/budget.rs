//! Holds a search to its limits, and gives it a way to report as it goes.

use std::mem;
use std::time::Duration;

use super::clock;
use super::crew::Crew;
use super::limits::{Limits, MAX_TIME};
use super::progress::{INTERVAL, OnProgress, Reporter, SHORT_INTERVAL};
use super::result::SearchResult;
use crate::game::Game;

/// A game with so few cells left gets the millisecond that solves it, so 3×3 is perfect on any clock.
const ALWAYS_SOLVED_CELLS: usize = 9;
/// Reading the clock costs as much as a node, and more from WebAssembly.
const NODES_BETWEEN_CHECKS: u64 = 128;
/// What [`Budget::with_grace`] adds: a few milliseconds.
const GRACE_NODES: u64 = 2_048;

/// A typical speed, for sizing the work ahead.
const NODES_PER_MS: f64 = 1_000.0;

/// The budget ran out, or the caller asked to stop. Every search ends by passing this up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exhausted;

pub struct Budget<'a> {
    started: f64,
    deadline: f64,
    nodes: u64,
    node_limit: u64,
    /// The count of nodes at which to look at the limits again.
    next_check: u64,
    max_depth: u32,
    reporter: Option<Reporter<'a>>,
    reports_results: bool,
    /// Whether the work in hand must go on although the caller has asked to stop.
    is_overrunning: bool,
    is_on_a_clock: bool,
    post: Post,
}

/// A thread's part in a search.
enum Post {
    Alone,
    /// It holds the limits, and counts the helpers' nodes with its own.
    Leading(Crew),
    /// It has told the crew of so many of its nodes.
    Helping(Crew, u64),
}

impl<'a> Budget<'a> {
    pub fn new(limits: Limits, game: &Game) -> Self {
        let mut budget = Self::of_nodes(0);
        budget.renew(limits, game);
        budget
    }

    /// No clock has a say in this, so a search repeats exactly.
    pub fn of_nodes(node_limit: u64) -> Self {
        Self {
            started: clock::now(),
            deadline: f64::MAX,
            nodes: 0,
            node_limit,
            next_check: 0,
            max_depth: u32::MAX,
            reporter: None,
            reports_results: true,
            is_overrunning: false,
            is_on_a_clock: false,
            post: Post::Alone,
        }
    }

    /// Unlike [`Limits`], it may be of any length.
    pub fn of_time(time: Duration) -> Self {
        let budget = Self::of_nodes(u64::MAX);
        Self { deadline: budget.started + time.as_secs_f64() * 1e3, ..budget }
    }

    /// It lasts until the crew is dismissed.
    pub(super) fn of_helper(crew: Crew) -> Self {
        Self { max_depth: crew.max_depth(), post: Post::Helping(crew, 0), ..Self::of_nodes(u64::MAX) }
    }

    /// Says whether going past its time could lose the game.
    pub fn on_a_clock(self, is_on_a_clock: bool) -> Self {
        Self { is_on_a_clock, ..self }
    }

    pub fn reporting_to(self, on_progress: OnProgress<'a>) -> Self {
        Self { reporter: Some(Reporter::new(on_progress, self.started, INTERVAL)), ..self }
    }

    pub fn reporting_often_to(self, on_progress: OnProgress<'a>) -> Self {
        Self { reporter: Some(Reporter::new(on_progress, self.started, SHORT_INTERVAL)), ..self }
    }

    /// Starts the limits afresh for another position. The totals of nodes and time run on.
    pub fn renew(&mut self, limits: Limits, game: &Game) {
        let is_timed = game.turns_left() > ALWAYS_SOLVED_CELLS;
        let time = limits.time.min(MAX_TIME).as_secs_f64() * 1e3;
        self.deadline = if is_timed { clock::now() + time } else { f64::MAX };
        self.node_limit = self.nodes.saturating_add(limits.nodes.unwrap_or(u64::MAX));
        self.max_depth = limits.depth.unwrap_or(u32::MAX);
        self.next_check = self.nodes;
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn elapsed(&self) -> Duration {
        clock::since(self.started)
    }

    pub fn is_stopped(&self) -> bool {
        self.reporter.as_ref().is_some_and(Reporter::is_stopped)
    }

    /// Tells the caller of a result, unless it knows already.
    pub fn report(&mut self, result: impl FnOnce() -> SearchResult) {
        if let Some(reporter) = self.reporter.as_mut().filter(|_| self.reports_results) {
            reporter.send_if_new(self.nodes, result());
            // The caller may have asked to stop.
            self.next_check = self.nodes;
        }
    }

    /// Lets `work` spend at most a fraction of the time and the nodes that are left.
    pub fn with_share<T>(&mut self, fraction: f64, work: impl FnOnce(&mut Self) -> T) -> T {
        let (now, own_deadline) = (clock::now(), self.deadline);
        self.deadline = own_deadline.min(now + (own_deadline - now) * fraction);
        let nodes_left = self.node_limit.saturating_sub(self.nodes);
        let result = self.with_node_limit((nodes_left as f64 * fraction) as u64, work);
        self.deadline = own_deadline;
        result
    }

    /// Lets `work` spend at most `nodes` of what is left.
    pub fn with_node_limit<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let own_limit = self.node_limit;
        self.node_limit = own_limit.min(self.nodes.saturating_add(nodes));
        self.next_check = self.next_check.min(self.node_limit);
        let result = work(self);
        self.node_limit = own_limit;
        result
    }

    /// Lets `work` spend `nodes`, whatever is left, for what an answer cannot do without.
    pub(super) fn overrun<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let own = (self.deadline, self.node_limit, self.is_overrunning);
        (self.deadline, self.node_limit, self.is_overrunning) = (f64::MAX, u64::MAX, true);
        let result = self.with_node_limit(nodes, work);
        (self.deadline, self.node_limit, self.is_overrunning) = own;
        self.next_check = self.nodes;
        result
    }

    /// The same to any depth, but the caller can still stop it, and a [clock](Self::on_a_clock) still holds.
    pub(super) fn extend<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let deadline = if self.is_on_a_clock { self.deadline } else { f64::MAX };
        self.until_done(|budget| {
            (budget.deadline, budget.is_overrunning) = (deadline, false);
            budget.with_node_limit(nodes, work)
        })
    }

    /// Lifts every limit, for a search that is known to end soon.
    pub(super) fn until_done<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let max_depth = mem::replace(&mut self.max_depth, u32::MAX);
        let result = self.overrun(u64::MAX, work);
        self.max_depth = max_depth;
        result
    }

    /// If `work` runs out of the budget, it gets a second try with a few nodes more. That is enough for a
    /// plain case, so those are answered even with no budget at all.
    pub fn with_grace<T, E>(&mut self, mut work: impl FnMut(&mut Self) -> Result<T, E>) -> Result<T, E> {
        work(self).or_else(|_| self.overrun(GRACE_NODES, work))
    }

    /// Keeps the results of `work` out of the reports, for a position that the caller did not ask about.
    pub fn without_results<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let reported = mem::replace(&mut self.reports_results, false);
        let result = work(self);
        self.reports_results = reported;
        result
    }

    /// Lets `work` lead other threads, whose nodes count against this budget.
    pub(super) fn with_crew<T>(&mut self, work: impl FnOnce(&mut Self, &Crew) -> T) -> T {
        let crew = Crew::new(self.max_depth);
        self.post = Post::Leading(crew.clone());
        let result = work(self, &crew);
        self.post = Post::Alone;
        self.nodes += crew.take_nodes();
        result
    }

    /// Very roughly, how many more nodes one thread would search.
    pub(super) fn expected_nodes(&self) -> u64 {
        self.node_limit.saturating_sub(self.nodes).min(((self.deadline - clock::now()) * NODES_PER_MS) as u64)
    }

    pub(super) fn max_depth(&self) -> u32 {
        self.max_depth
    }

    /// Whether the depth limit lets a search read to the end of the game.
    pub(super) fn reaches_the_end(&self, game: &Game) -> bool {
        self.max_depth as usize >= game.turns_left()
    }

    #[inline]
    pub(super) fn count_node(&mut self) -> Result<(), Exhausted> {
        if self.nodes >= self.next_check {
            self.check()?;
        }
        self.nodes += 1;
        Ok(())
    }

    /// Every search comes here often, so this is also where the regular report is sent.
    pub fn is_exhausted(&mut self) -> bool {
        let (now, is_dismissed) = (clock::now(), self.check_in());
        if let Some(reporter) = &mut self.reporter {
            reporter.send_if_due(self.nodes, now);
        }
        let is_spent = self.nodes >= self.node_limit || now >= self.deadline;
        is_spent || is_dismissed || self.is_stopped() && !self.is_overrunning
    }

    /// Passes the helpers' nodes on to the main thread, and says whether the crew has been dismissed.
    fn check_in(&mut self) -> bool {
        match &mut self.post {
            Post::Alone => false,
            Post::Leading(crew) => {
                self.nodes += crew.take_nodes();
                crew.is_dismissed()
            }
            Post::Helping(crew, told) => {
                crew.add_nodes(self.nodes - mem::replace(told, self.nodes));
                crew.is_dismissed()
            }
        }
    }

    #[cold]
    fn check(&mut self) -> Result<(), Exhausted> {
        if self.is_exhausted() {
            return Err(Exhausted);
        }
        self.next_check = self.node_limit.min(self.nodes + NODES_BETWEEN_CHECKS);
        Ok(())
    }
}
