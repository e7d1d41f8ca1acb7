//! What a search is for.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// It is after a proof, and stops at the first.
    Analysis,
    /// It goes on for the quickest win or the slowest loss, and each seed plays a little differently.
    Play { seed: u64 },
    /// Its scores are the network's lessons, so they stay on the network's own scale.
    #[cfg_attr(not(feature = "training"), allow(dead_code, reason = "only self-play searches for this"))]
    Training,
}

impl Purpose {
    /// Only play has one.
    pub(super) fn seed(self) -> Option<u64> {
        if let Self::Play { seed } = self { Some(seed) } else { None }
    }

    pub(super) fn stops_at_a_proof(self) -> bool {
        self.seed().is_none()
    }

    pub(super) fn compresses(self) -> bool {
        self != Self::Training
    }
}
