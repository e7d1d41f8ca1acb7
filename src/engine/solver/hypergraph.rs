//! A position as a positional game, with one question: can the attacker force a win?
//!
//! The sides take vertices in turn, and the first to complete one of its winning sets wins. Nothing else
//! matters, so positions that look different often have the same hypergraph, and share one proof.

use super::moves::Move;
use super::vertex_set::VertexSet;
use super::winning_sets::WinningSets;

#[derive(Clone, Debug, Default)]
pub struct Hypergraph {
    pub attacker: WinningSets,
    pub defender: WinningSets,
}

impl Hypergraph {
    pub fn after_attack(&self, played: impl Into<Move>) -> Self {
        let Move::Take(vertex) = played.into() else { return self.clone() };
        Self {
            attacker: self.attacker.after_taking(vertex),
            defender: self.defender.blocked_by(vertex.into()),
        }
    }

    pub fn after_defence(&self, played: impl Into<Move>) -> Self {
        let Move::Take(vertex) = played.into() else { return self.clone() };
        Self {
            attacker: self.attacker.blocked_by(vertex.into()),
            defender: self.defender.after_taking(vertex),
        }
    }

    /// With only some of each side's sets.
    pub fn filtered(&self, keep: impl Fn(VertexSet) -> bool) -> Self {
        Self { attacker: self.attacker.filtered(&keep), defender: self.defender.filtered(&keep) }
    }

    /// The same position, with the other side as the attacker.
    pub fn swapped(&self) -> Self {
        Self { attacker: self.defender.clone(), defender: self.attacker.clone() }
    }

    /// The attacker's moves that do not lose to the defender's threats.
    pub fn attacks(&self) -> VertexSet {
        self.attacker.non_losing_moves(&self.defender)
    }

    /// The defender's moves that do not lose to the attacker's threats.
    pub fn defences(&self) -> VertexSet {
        self.defender.non_losing_moves(&self.attacker)
    }

    /// A hash for the transposition table. The odd multiplier tells the sides apart.
    pub fn key(&self) -> u64 {
        self.attacker.key().wrapping_add(self.defender.key().wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }
}
