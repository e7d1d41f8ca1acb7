//! A position as a positional game, with one question: can the attacker force a win?
//!
//! The sides take vertices in turn, and the first to complete one of its winning sets wins. Nothing else
//! matters, so positions that look different often have the same hypergraph, and share one proof.
//!
//! A position is *monotone* if no mark can harm its owner. That is so under a monotone rule, and under the
//! exact rule once no set has a [flank](super::flanks). Until then the winning sets show only what each side
//! threatens now, which is all that fives, forks, pairing and potential need.

use super::flanks::{FlankedGame, FlankedSets};
use super::moves::Move;
use super::vertex_set::VertexSet;
use super::winning_sets::WinningSets;

#[derive(Clone, Debug, Default)]
pub struct Hypergraph {
    pub attacker: WinningSets,
    pub defender: WinningSets,
    /// The whole truth, unless the position is monotone.
    pub flanked: Option<Box<FlankedGame>>,
}

impl Hypergraph {
    pub fn monotone(attacker: WinningSets, defender: WinningSets) -> Self {
        Self { attacker, defender, flanked: None }
    }

    pub fn is_monotone(&self) -> bool {
        self.flanked.is_none()
    }

    pub fn after_attack(&self, played: Move) -> Self {
        match (&self.flanked, played) {
            (Some(flanked), played) => flanked.after_attack(played).into(),
            (None, Move::Pass) => self.clone(),
            (None, Move::Take(vertex)) => {
                Self::monotone(self.attacker.after_taking(vertex), self.defender.blocked_by(vertex.into()))
            }
        }
    }

    pub fn after_defence(&self, played: Move) -> Self {
        match (&self.flanked, played) {
            (Some(flanked), played) => flanked.after_defence(played).into(),
            (None, Move::Pass) => self.clone(),
            (None, Move::Take(vertex)) => {
                Self::monotone(self.attacker.blocked_by(vertex.into()), self.defender.after_taking(vertex))
            }
        }
    }

    /// With only some of each side's sets.
    pub fn filtered(&self, keep: impl Fn(VertexSet) -> bool) -> Self {
        match &self.flanked {
            Some(flanked) => flanked.filtered(keep).into(),
            None => Self::monotone(self.attacker.filtered(&keep), self.defender.filtered(&keep)),
        }
    }

    /// The same position, with the other side as the attacker.
    pub fn swapped(&self) -> Self {
        Self {
            attacker: self.defender.clone(),
            defender: self.attacker.clone(),
            flanked: self.flanked.as_ref().map(|flanked| Box::new(flanked.swapped())),
        }
    }

    /// For a position with flanks, a monotone one in which the attacker's overlines win, and the defender has
    /// only the sets that it cannot spoil. Sound: a defence that holds there can be played here unchanged.
    pub fn relaxed(&self) -> Option<Self> {
        let unspoilable = self.flanked.as_ref()?.defender.iter().filter(|set| set.flanks.is_empty());
        Some(Self::monotone(self.attacker.clone(), unspoilable.map(|set| set.lacking).collect()))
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
        match &self.flanked {
            Some(flanked) => flanked.key(),
            None => self.attacker.key().wrapping_add(self.defender.key().wrapping_mul(0x9e37_79b9_7f4a_7c15)),
        }
    }
}

impl From<FlankedGame> for Hypergraph {
    fn from(game: FlankedGame) -> Self {
        let without_flanks = |sets: &FlankedSets| sets.iter().map(|set| set.lacking).collect();
        Self {
            attacker: without_flanks(&game.attacker),
            defender: without_flanks(&game.defender),
            flanked: game.has_flanks().then(|| Box::new(game)),
        }
    }
}
