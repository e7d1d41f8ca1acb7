//! The depth-first proof search, with relevance zones.
//!
//! When the attacker fails, the proof's *zone* is a set of cells such that it would fail even if it
//! owned every other cell. Sound: that proof then answers every first move outside its zone, so only
//! moves inside all the zones found so far remain to be tried.
//!
//! Refuting a wrong attack costs far more than proving the right one. So the search can be given a
//! *leeway*, which each departure from the attacker's first choice uses up. Sound: the defender is never
//! limited, and an attack that runs out of leeway is [`Unproven`], not failed.

use super::contest::{Cells, Contest, Lines, answers, lowest};
use super::domination::{Survey, Taste};
use super::symmetry::Symmetry;
use super::{pairing, potential};
use crate::engine::budget::{Budget, Spent};
use crate::engine::table::Table;

/// More leeway than any game can use.
pub(super) const UNLIMITED: u64 = 1 << 32;

/// Any departure costs one, and a far one costs more.
const RANKS_PER_LEEWAY: u64 = 3;

// These leave the low bits alone, so that all that is known of a contest shares a bucket of the table.
const WINS_KEY: u64 = 1 << 63;
const UNPROVEN_KEY: u64 = 1 << 62;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Proof {
    Wins,
    /// With its zone.
    Fails(Cells),
    Unproven,
}
use Proof::{Fails, Unproven, Wins};

impl Proof {
    fn widened(self, widen: impl FnOnce(Cells) -> Cells) -> Self {
        if let Fails(zone) = self { Fails(widen(zone)) } else { self }
    }
}

pub(super) struct Search<'a> {
    pub(super) table: &'a mut Table,
    pub(super) budget: &'a mut Budget,
    pub(super) symmetries: &'a [Symmetry],
}

impl Search<'_> {
    /// The attacker is to move.
    pub(super) fn attack(&mut self, contest: &Contest, leeway: u64) -> Result<Proof, Spent> {
        self.budget.spend()?;
        if contest.attack.wins() != 0 {
            return Ok(Wins);
        }
        let threats = contest.defence.wins();
        if threats != 0 {
            let is_blockable = threats.is_power_of_two();
            let proof =
                if is_blockable { self.defend(&contest.after_attack(threats), leeway)? } else { Fails(0) };
            return Ok(proof.widened(|zone| guarded(&contest.attack, zone | threats)));
        }
        if contest.attack.forks() != 0 {
            return Ok(Wins);
        }

        let key = contest.key();
        if let Some(zone) = self.table.get(key) {
            return Ok(Fails(zone));
        } else if self.table.get(key ^ WINS_KEY).is_some() {
            return Ok(Wins);
        } else if self.table.get(key ^ UNPROVEN_KEY).is_some_and(|tried| tried >= leeway) {
            return Ok(Unproven);
        }
        let started = self.budget.nodes();
        let proof = self.attack_freely(contest, leeway)?;
        let (key, data) = match proof {
            Fails(zone) => (key, zone),
            Wins => (key ^ WINS_KEY, 0),
            Unproven => (key ^ UNPROVEN_KEY, leeway),
        };
        self.table.put(key, (self.budget.nodes() - started + 1).ilog2(), data);
        Ok(proof)
    }

    /// The defender is to move, and has no win at once.
    pub(super) fn defend(&mut self, contest: &Contest, leeway: u64) -> Result<Proof, Spent> {
        self.budget.spend()?;
        match contest.attack.wins() {
            0 => Ok(self.find_defence(contest, leeway)?.0),
            threat if threat.is_power_of_two() => {
                Ok(self.attack(&contest.after_defence(threat), leeway)?.widened(|zone| zone | threat))
            }
            _ => Ok(Wins),
        }
    }

    /// Tries the attacker's `untried` moves, and returns the one that wins too.
    pub(super) fn find_attack(
        &mut self,
        contest: &Contest,
        survey: &Survey,
        mut untried: Cells,
        leeway: u64,
    ) -> Result<(Proof, Cells), Spent> {
        let (mut whole, mut rank) = (Fails(0), 0_u64);
        while let Some(cell) = survey.heaviest(untried) {
            let Some(leeway) = leeway.checked_sub(rank.min(1) + rank / RANKS_PER_LEEWAY) else {
                return Ok((Unproven, 0));
            };
            rank += 1;
            let zone = match self.defend(&contest.after_attack(cell), leeway)? {
                Wins => return Ok((Wins, cell)),
                Fails(zone) => zone & !cell,
                Unproven => {
                    whole = Unproven;
                    survey.live & !cell
                }
            };
            let unanswered = zone & !survey.below(cell);
            // To answer a dominated cell, the defender uses this one in its place.
            let mut needed = if zone & !unanswered & untried == 0 { zone } else { zone | cell };
            untried &= unanswered;
            for symmetry in self.symmetries {
                if untried != 0 && symmetry.keeps(contest) {
                    untried &= symmetry.apply(unanswered);
                    needed |= symmetry.apply(zone | cell);
                }
            }
            whole = whole.widened(|zone| zone | needed);
        }
        Ok((whole, 0))
    }

    /// Tries the defender's moves, and returns the one that holds too.
    pub(super) fn find_defence(&mut self, contest: &Contest, leeway: u64) -> Result<(Proof, Cells), Spent> {
        if contest.attack.all().is_empty() {
            return Ok((Fails(0), 0));
        }
        let survey = Survey::of(contest, &Taste::DEFENDER);
        let mut untried = answers(&contest.defence, &contest.attack);
        while let Some(cell) = survey.heaviest(untried) {
            let proof = self.attack(&contest.after_defence(cell), leeway)?;
            if proof != Wins {
                return Ok((proof.widened(|zone| zone | cell), cell));
            }
            let refuted = survey.below(cell);
            let symmetries = self.symmetries.iter().filter(|symmetry| symmetry.keeps(contest));
            untried &= !symmetries.fold(refuted, |cells, symmetry| cells | symmetry.apply(refuted));
        }
        Ok((Wins, 0))
    }

    fn attack_freely(&mut self, contest: &Contest, leeway: u64) -> Result<Proof, Spent> {
        if let Some(zone) = pairing::find(contest.attack.all()) {
            return Ok(Fails(zone));
        }
        if potential::is_too_low(&contest.attack) {
            return Ok(Fails(contest.attack.cells()));
        }
        let survey = Survey::of(contest, &Taste::ATTACKER);
        match survey.twins() {
            0 => Ok(self.find_attack(contest, &survey, Cells::MAX, leeway)?.0),
            twins => Ok(self.attack(&contest.without(twins), leeway)?.widened(|zone| zone | twins)),
        }
    }
}

/// Widens a zone until the cells outside it would give the attacker no win at once.
fn guarded(attack: &Lines, mut zone: Cells) -> Cells {
    for &line in attack.all() {
        for _ in (line & zone).count_ones()..2 {
            zone |= lowest(line & !zone);
        }
    }
    zone
}
