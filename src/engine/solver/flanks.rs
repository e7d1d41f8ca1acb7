//! Winning sets under the exact rule, where a side's own mark can spoil one.
//!
//! A window's *flanks* are the empty cells just past its ends. A side that takes a flank can make only an
//! overline there, so it loses that set. A side may therefore wish to pass, and it can while there is a
//! *spare* cell: one in no set and no flank. Sound: this is the whole game, with nothing left out.

use super::moves::Move;
use super::vertex_set::VertexSet;
use crate::engine::bits::splitmix64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FlankedSet {
    pub lacking: VertexSet,
    pub flanks: VertexSet,
}

/// One side's sets. None is dropped for containing another, since the smaller may be spoiled first.
#[derive(Clone, Debug, Default)]
pub struct FlankedSets(pub Vec<FlankedSet>);

impl FlankedSets {
    pub fn iter(&self) -> impl Iterator<Item = FlankedSet> {
        self.0.iter().copied()
    }

    pub fn filtered(&self, keep: impl Fn(VertexSet) -> bool) -> Self {
        Self(self.iter().filter(|set| keep(set.lacking)).collect())
    }

    /// After this side takes `own` and its opponent takes `lost`.
    fn after(&self, own: VertexSet, lost: VertexSet) -> Self {
        let open = self.iter().filter(|set| !set.flanks.intersects(own) && !set.lacking.intersects(lost));
        Self(open.map(|set| FlankedSet { lacking: set.lacking - own, flanks: set.flanks - lost }).collect())
    }

    /// A hash that ignores the order of the sets.
    fn key(&self) -> u64 {
        let hash = |set: FlankedSet| splitmix64(splitmix64(set.flanks.bits()) ^ set.lacking.bits());
        self.iter().map(hash).fold(0, u64::wrapping_add)
    }
}

#[derive(Clone, Debug, Default)]
pub struct FlankedGame {
    pub attacker: FlankedSets,
    pub defender: FlankedSets,
    /// The empty cells, spare ones included.
    pub turns_left: u32,
}

impl FlankedGame {
    pub fn after_attack(&self, played: Move) -> Self {
        self.after(played.vertices(), VertexSet::EMPTY)
    }

    pub fn after_defence(&self, played: Move) -> Self {
        self.after(VertexSet::EMPTY, played.vertices())
    }

    pub fn filtered(&self, keep: impl Fn(VertexSet) -> bool) -> Self {
        Self { attacker: self.attacker.filtered(&keep), defender: self.defender.filtered(&keep), ..*self }
    }

    pub fn swapped(&self) -> Self {
        Self { attacker: self.defender.clone(), defender: self.attacker.clone(), ..*self }
    }

    pub fn has_flanks(&self) -> bool {
        self.sets().any(|set| !set.flanks.is_empty())
    }

    /// The vertices in some set or flank.
    pub fn live(&self) -> VertexSet {
        self.sets().map(|set| set.lacking | set.flanks).collect()
    }

    /// Every move that differs from the others. Spare cells are all alike, so one vertex stands for them.
    pub fn moves(&self) -> VertexSet {
        let live = self.live();
        let spare = (VertexSet::ALL - live).first().filter(|_| self.turns_left > live.len());
        spare.map_or(live, |spare| live | spare)
    }

    pub fn key(&self) -> u64 {
        splitmix64(splitmix64(self.attacker.key() ^ u64::from(self.turns_left)) ^ self.defender.key())
    }

    fn sets(&self) -> impl Iterator<Item = FlankedSet> {
        self.attacker.iter().chain(self.defender.iter())
    }

    fn after(&self, attack: VertexSet, defence: VertexSet) -> Self {
        Self {
            attacker: self.attacker.after(attack, defence),
            defender: self.defender.after(defence, attack),
            turns_left: self.turns_left - 1,
        }
    }
}
