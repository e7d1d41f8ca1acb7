//! How much a search may do: a time, or a count of nodes where play must repeat exactly.

use std::time::Duration;

use super::clock;

/// How long `best` and an analysis think, unless told otherwise.
pub const DEFAULT_TIME: Duration = Duration::from_secs(1);
/// The longest that anything thinks about one position. A longer time is cut to this.
pub const MAX_TIME: Duration = Duration::from_secs(3_600);

/// The budget ran out. Every search stops by passing this up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spent;

pub(crate) struct Budget {
    started: f64,
    deadline: f64,
    nodes: u64,
}

impl Budget {
    pub(crate) fn of_time(time: Duration) -> Self {
        let started = clock::now();
        Self { started, deadline: started + time.min(MAX_TIME).as_secs_f64() * 1e3, nodes: 0 }
    }

    /// Counts a node.
    pub(super) fn spend(&mut self) -> Result<(), Spent> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(64) && clock::now() >= self.deadline { Err(Spent) } else { Ok(()) }
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    pub(crate) fn elapsed(&self) -> Duration {
        Duration::from_nanos(((clock::now() - self.started) * 1e6) as u64)
    }
}
