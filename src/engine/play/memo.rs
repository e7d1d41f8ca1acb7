//! What the playing search stores about a position.

use super::pruning::Node;
use super::score::{MOST_GUESSED, is_loss, is_win};
use crate::engine::board::Point;

#[derive(Clone, Copy)]
pub(super) struct Memo {
    pub(super) score: i32,
    /// The true score is no less.
    pub(super) is_floor: bool,
    /// The true score is no more.
    pub(super) is_ceiling: bool,
    pub(super) depth: i32,
    /// The network's opinion.
    pub(super) guess: i32,
    pub(super) best: Point,
}

impl Memo {
    /// Whether it answers the node's question: by a search as deep, or by a proof.
    pub(super) fn settles(self, node: &Node) -> bool {
        let is_deep = self.depth >= node.depth;
        self.is_floor && self.score >= node.beta && (is_deep || is_win(self.score))
            || self.is_ceiling && self.score <= node.alpha && (is_deep || is_loss(self.score))
    }

    /// The network's guess, corrected by what the search found.
    pub(super) fn outlook(self) -> i32 {
        let corrects = if self.score > self.guess { self.is_floor } else { self.is_ceiling };
        if corrects { self.score.clamp(-MOST_GUESSED, MOST_GUESSED) } else { self.guess }
    }

    pub(super) fn pack(self) -> u64 {
        let last =
            self.best.index() as i32 | i32::from(self.is_floor) << 14 | i32::from(self.is_ceiling) << 15;
        bytemuck::cast([self.score, self.depth, self.guess, last].map(|field| field as i16))
    }

    pub(super) fn unpack(data: u64) -> Self {
        let [score, depth, guess, last] = bytemuck::cast::<u64, [i16; 4]>(data).map(i32::from);
        let (is_floor, is_ceiling) = (last & 1 << 14 != 0, last & 1 << 15 != 0);
        Self { score, is_floor, is_ceiling, depth, guess, best: Point::unpack(last as u32) }
    }
}
