//! What a proof is expected to cost where it has not been tried. These only decide where to look.

use super::prospect::Cost;
use crate::engine::search::surprisal::{ONE_BIT, power_of_two};

/// The attacker's score at which a proof is expected to take one node, and the fall that doubles that.
const TRIVIAL_SCORE: i32 = 1_700;
const SCORE_PER_DOUBLING: i32 = 170;
/// How much cheaper it is after a move that threatens a fork, since the defender then has few replies.
const THREAT_FACTOR: f32 = 0.75;
/// How much dearer it is after one that does not, since the defender may then play anywhere.
const QUIET_FACTOR: f32 = 70.0;
/// What each of those replies costs, until it is tried.
const REPLY_COST: f32 = 3.0;

/// For a position that the network scores so for the attacker.
pub fn of_score(score: i32) -> Cost {
    power_of_two((TRIVIAL_SCORE - score).max(0) * ONE_BIT / SCORE_PER_DOUBLING)
}

/// For an attack, given the cost of its position: it is as much dearer as it is unlikely.
pub fn of_attack(position: Cost, surprisal: i32) -> Cost {
    position * power_of_two(surprisal)
}

/// For a position in which the defender must stop a fork, given what its score says.
pub fn of_threat(position: Cost) -> Cost {
    position * THREAT_FACTOR
}

/// For a position in which the defender may play any of its `replies`, given what its score says.
pub fn of_quiet(position: Cost, replies: usize) -> Cost {
    position * QUIET_FACTOR + of_replies(replies)
}

pub fn of_replies(replies: usize) -> Cost {
    replies as Cost * REPLY_COST
}
