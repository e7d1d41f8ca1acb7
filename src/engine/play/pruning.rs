//! How the playing search spends its depth. All of this is heuristic, and the numbers come from matches.

use super::order::BIT;

/// The depth that an ordinary move costs.
pub(super) const PLY: i32 = 64;

/// What a move costs if it is certain, and for each bit of surprise.
const CERTAIN_COST: i32 = 16;
const BIT_COST: i32 = 41;
/// What a bit costs on top, with 16 plies to go.
const DEEP_BIT_COST: i32 = 10;
/// The most that the first move, or one that turned out well, can cost.
const FIRST_COST: i32 = 108;
pub(super) const FULL_COST: i32 = 49;
/// What the best move of an earlier search costs, when free and under threat.
const REMEMBERED_COST: i32 = 37;
const REMEMBERED_DEFENCE_COST: i32 = 48;
pub(super) const BLOCK_COST: i32 = 7;
/// Later moves cost less on the principal line, and more where the first should have been enough.
const PRINCIPAL_DISCOUNT: i32 = 26;
const CUT_SURCHARGE: i32 = 22;
/// They cost more for each 100 points that the position seems to fall short.
const SHORTFALL_COST: i32 = 17;
/// A move is skipped if it costs this much more than the depth left.
const OVERDRAFT: i32 = 79;
const DEFENCE_OVERDRAFT: i32 = 11;
/// A position with no remembered move gets less depth.
pub(super) const NOVELTY_COST: i32 = 7;

/// How far a score can fall, or rise, in a search: at once, and with each ply.
const FALL: i32 = 65;
const FALL_PER_PLY: i32 = 87;
const RISE: i32 = 148;
const RISE_PER_PLY: i32 = 127;

const PASS_COST: i32 = 186;
const DEEP_PASS_COST: i32 = 29;

/// The fours to try at a leaf, and at a new inner node.
pub(super) const LEAF_FOURS: i32 = 13;
pub(super) const INNER_FOURS: i32 = 42;
/// How far from the last score the next is first sought.
pub(super) const ASPIRATION: i32 = 15;

/// A position being searched.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) alpha: i32,
    pub(super) beta: i32,
    pub(super) depth: i32,
    /// Whether the first move is expected to reach `beta`.
    pub(super) expects_cut: bool,
    pub(super) is_threatened: bool,
    /// The best guess at the score.
    pub(super) outlook: i32,
}

impl Node {
    /// Whether the search only asks which side of a bound the score is on.
    pub(super) fn is_scout(&self) -> bool {
        self.beta - self.alpha == 1
    }

    pub(super) fn seems_above_beta(&self) -> bool {
        self.outlook - FALL - FALL_PER_PLY * self.depth / PLY >= self.beta
    }

    pub(super) fn seems_below_alpha(&self) -> bool {
        self.outlook + RISE + RISE_PER_PLY * self.depth / PLY <= self.alpha
    }

    /// The depth at which to see whether even a pass reaches `beta`, if that is worth a try.
    pub(super) fn depth_after_pass(&self) -> Option<i32> {
        let is_promising = !self.is_threatened && self.outlook >= self.beta && self.depth > 2 * PLY;
        is_promising.then(|| self.depth - PASS_COST - self.depth * DEEP_PASS_COST / PLY)
    }

    pub(super) fn remembered_cost(&self) -> i32 {
        if self.is_threatened { REMEMBERED_DEFENCE_COST } else { REMEMBERED_COST }
    }

    pub(super) fn cost(&self, surprise: i32, is_first: bool) -> i32 {
        let cost = surprise * (BIT_COST + DEEP_BIT_COST * self.depth / (16 * PLY)) / BIT;
        if is_first {
            return (CERTAIN_COST + cost).min(FIRST_COST);
        }
        let shortfall = (self.alpha - self.outlook).clamp(-200, 400) * SHORTFALL_COST / 100;
        let surcharge = if self.expects_cut { CUT_SURCHARGE } else { 0 };
        CERTAIN_COST
            + (cost + surcharge + if self.is_scout() { shortfall } else { -PRINCIPAL_DISCOUNT }).max(0)
    }

    pub(super) fn can_afford(&self, cost: i32) -> bool {
        cost <= self.depth + if self.is_threatened { DEFENCE_OVERDRAFT } else { OVERDRAFT }
    }
}
