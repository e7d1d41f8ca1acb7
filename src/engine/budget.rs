//! How much a search may do: a time, or a count of nodes where play must repeat exactly.

use std::time::Duration;

use super::clock;
use crate::game::Game;

/// How long `best` and an analysis think, unless told otherwise.
pub const DEFAULT_TIME: Duration = Duration::from_secs(1);
/// The longest that anything thinks about one position. A longer time is cut to this.
pub const MAX_TIME: Duration = Duration::from_secs(3_600);

const ALWAYS_SOLVED: usize = 9;
/// Reading the clock costs as much as a node, and more from WebAssembly.
const NODES_BETWEEN_CLOCKS: u64 = 128;

/// The budget ran out. Every search stops by passing this up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spent;

pub(crate) struct Budget {
    started: f64,
    deadline: f64,
    nodes: u64,
    node_limit: u64,
    next_check: u64,
}

impl Budget {
    /// A game with few cells left gets the millisecond that solves it, so 3×3 is perfect on any clock.
    pub(crate) fn of_time(time: Duration, game: &Game) -> Self {
        let mut budget = Self::of_nodes(u64::MAX);
        if game.turns_left() > ALWAYS_SOLVED {
            budget.deadline = budget.started + time.min(MAX_TIME).as_secs_f64() * 1e3;
        }
        budget
    }

    pub(crate) fn of_nodes(node_limit: u64) -> Self {
        Self { started: clock::now(), deadline: f64::MAX, nodes: 0, node_limit, next_check: 0 }
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    pub(crate) fn elapsed(&self) -> Duration {
        Duration::from_nanos(((clock::now() - self.started) * 1e6) as u64)
    }

    /// Counts a node.
    #[inline]
    pub(super) fn spend(&mut self) -> Result<(), Spent> {
        if self.nodes >= self.next_check {
            self.check()?;
        }
        self.nodes += 1;
        Ok(())
    }

    pub(super) fn is_spent(&self) -> bool {
        self.nodes >= self.node_limit || clock::now() >= self.deadline
    }

    /// Lets `work` spend at most `nodes` of what is left.
    pub(super) fn lend<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let own_limit = self.node_limit;
        self.node_limit = own_limit.min(self.nodes.saturating_add(nodes));
        self.next_check = self.next_check.min(self.node_limit);
        let result = work(self);
        self.node_limit = own_limit;
        result
    }

    /// Lets `work` spend at most a fraction of what is left.
    pub(crate) fn share<T>(&mut self, fraction: f64, work: impl FnOnce(&mut Self) -> T) -> T {
        let (now, own_deadline) = (clock::now(), self.deadline);
        self.deadline = own_deadline.min(now + (own_deadline - now) * fraction);
        let result = self.lend(((self.node_limit - self.nodes) as f64 * fraction) as u64, work);
        self.deadline = own_deadline;
        result
    }

    #[cold]
    fn check(&mut self) -> Result<(), Spent> {
        if self.is_spent() {
            return Err(Spent);
        }
        self.next_check = self.node_limit.min(self.nodes + NODES_BETWEEN_CLOCKS);
        Ok(())
    }
}
