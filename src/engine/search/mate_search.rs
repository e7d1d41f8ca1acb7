//! Whether the attacker can win within so many plies, on any board: a depth-first AND/OR search.
//!
//! The defender tries every move, so a win is a proof. The attacker has an *allowance* of surprisal to spend
//! on its moves, as in realization probability search. An attack that runs out of it is [`Unproven`], and
//! only one that was never cut short is [`Refuted`]. The shortcuts need only the threats, which are exact
//! under every rule, and a pass that Black must make is a ply like any other.

use super::entry::Entry;
use super::evaluator::Evaluator;
use super::mate_entry::{Mate, MateEntry};
use super::move_picker::MovePicker;
use super::pruning::INNER_VCF_NODES;
use super::score::{distance, is_loss, is_win};
use super::surprisal::{ONE_BIT, RatedMove};
use super::vcf;
use crate::engine::budget::{Budget, Exhausted};
use crate::engine::cell::Cell;
use crate::engine::patterns::{Board, Pattern, ThreatStatus};
use crate::engine::solver;
use crate::engine::table::TranspositionTable;

/// An allowance that is never spent, which makes the search exhaustive. It fits in a [`MateEntry`].
pub const UNLIMITED: i32 = u16::MAX as i32;
/// With no five or fork to play, a win takes at least this many plies.
pub const QUICKEST_QUIET_WIN: usize = 5;

/// What any move costs on top of its surprisal, so that short wins are found first.
const MOVE_COST: i32 = ONE_BIT / 4;
/// What it costs more if it threatens nothing, since every reply must then be beaten.
const QUIET_MOVE_COST: i32 = 2 * ONE_BIT;

/// How the attacker fares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// In at most this many plies, which may be fewer than were asked for.
    Wins(usize),
    Refuted,
    Unproven,
}
use Proof::{Refuted, Unproven, Wins};

impl Proof {
    fn one_ply_earlier(self) -> Self {
        if let Wins(plies) = self { Wins(plies + 1) } else { self }
    }
}

/// If its budget runs out, it leaves the board wherever it was.
pub struct MateSearch<'a, 'b> {
    pub board: &'a mut Board,
    pub evaluator: &'a mut Evaluator,
    pub table: &'a mut TranspositionTable,
    pub budget: &'a mut Budget<'b>,
}

impl MateSearch<'_, '_> {
    /// Tries the attacker's moves in order, as far as it can afford. One that wins comes with the proof.
    pub fn find_attack(
        &mut self,
        moves: &mut dyn Iterator<Item = RatedMove>,
        plies: usize,
        allowance: i32,
    ) -> Result<(Proof, Option<Cell>), Exhausted> {
        let mut proof = Refuted;
        for (cell, surprisal) in moves {
            let left = spend(allowance, surprisal + MOVE_COST);
            if left < 0 {
                return Ok((Unproven, None));
            }
            match self.try_attack(cell, plies, left)? {
                win @ Wins(_) => return Ok((win, Some(cell))),
                Unproven => proof = Unproven,
                Refuted => {}
            }
        }
        Ok((proof, None))
    }

    /// Tries the defender's moves in order. Unless all lose, the first to hold out comes with the proof.
    pub fn find_defence(
        &mut self,
        moves: &mut dyn Iterator<Item = RatedMove>,
        plies: usize,
        allowance: i32,
    ) -> Result<(Proof, Option<Cell>), Exhausted> {
        let mut longest = 0;
        for (cell, _) in moves {
            match self.try_defence(cell, plies, allowance)? {
                Wins(plies) => longest = longest.max(plies),
                holds => return Ok((holds, Some(cell))),
            }
        }
        Ok((Wins(longest), None))
    }

    /// An OR node: the attacker is to move, and needs one move that wins. It comes with the proof.
    pub fn attack(&mut self, plies: usize, allowance: i32) -> Result<(Proof, Option<Cell>), Exhausted> {
        self.budget.count_node()?;
        let plies = plies.min(self.board.plies_left());
        match self.board.threat_status() {
            ThreatStatus::Win { cell, plies: needed } if needed <= plies => Ok((Wins(needed), Some(cell))),
            ThreatStatus::MustBlock(cell) => Ok((self.try_attack(cell, plies, allowance)?, Some(cell))),
            ThreatStatus::Win { .. } | ThreatStatus::Loss { .. } => Ok((Refuted, None)),
            _ if plies < QUICKEST_QUIET_WIN => Ok((Refuted, None)),
            ThreatStatus::MustChooseBlock(blocks) => self.find_attack(&mut unrated(blocks), plies, allowance),
            _ if self.board.must_pass() => {
                Ok((self.after_pass(|search| search.defend(plies - 1, allowance))?, None))
            }
            ThreatStatus::MustDefend | ThreatStatus::Quiet => self.attack_unforced(plies, allowance),
        }
    }

    /// An AND node: the defender is to move, and the attacker must beat every move. The attacker needs two
    /// plies if its fives cannot be stopped, four if it has a five or a fork or may chance on one, and else six.
    fn defend(&mut self, plies: usize, allowance: i32) -> Result<Proof, Exhausted> {
        self.budget.count_node()?;
        let plies = plies.min(self.board.plies_left());
        let quickest_quiet = if self.board.may_chance_on_a_fork(!self.board.side_to_move()) { 4 } else { 6 };
        match self.board.threat_status() {
            ThreatStatus::Loss { .. } if plies >= 2 => Ok(Wins(2)),
            ThreatStatus::MustBlock(cell) if plies >= 4 => self.try_defence(cell, plies, allowance),
            ThreatStatus::MustChooseBlock(blocks) if plies >= 4 => {
                Ok(self.find_defence(&mut unrated(blocks), plies, allowance)?.0)
            }
            ThreatStatus::MustDefend | ThreatStatus::Quiet
                if let Some(known) = self.known_loss().filter(|&known| known <= plies) =>
            {
                Ok(Wins(known))
            }
            ThreatStatus::MustDefend if plies >= 4 => {
                let mut defences = self.candidates();
                // A four uses up two of the attacker's plies and leaves it one reply, so it is the cheapest way to last.
                defences.promote(|cell| self.board.own_threats().fours.contains(cell));
                Ok(match self.find_defence(&mut defences, plies, allowance)?.0 {
                    // The moves that were left out lose to the fork.
                    Wins(longest) => Wins(longest.max(4)),
                    holds => holds,
                })
            }
            ThreatStatus::Quiet if plies >= quickest_quiet && self.board.must_pass() => {
                self.after_pass(|search| Ok(search.attack(plies - 1, allowance)?.0))
            }
            ThreatStatus::Quiet if plies >= quickest_quiet => {
                self.defend_quiet(plies, spend(allowance, QUIET_MOVE_COST))
            }
            _ => Ok(Refuted),
        }
    }

    fn attack_unforced(&mut self, plies: usize, allowance: i32) -> Result<(Proof, Option<Cell>), Exhausted> {
        let nodes_before = self.budget.nodes();
        let played = Entry::probe(self.table, self.board);
        let mut entry = match MateEntry::probe(self.table, self.board) {
            Some(entry) => entry,
            None => MateEntry { mate: self.vcf()?, ..MateEntry::default() },
        };
        let known = entry.mate.into_iter().chain(played.and_then(|played| self.mate_of(played)));
        if let Some(mate) = known.min_by_key(|mate| mate.plies).filter(|mate| mate.plies <= plies) {
            return Ok((Wins(mate.plies), Some(mate.cell)));
        }
        if entry.failed_plies >= plies && entry.failed_allowance >= allowance {
            return Ok((if entry.failed_allowance == UNLIMITED { Refuted } else { Unproven }, None));
        }

        if solver::is_blockaded(self.board) {
            return Ok((Refuted, None));
        }

        let table_move = entry.mate.map(|mate| mate.cell).or(played.and_then(|played| played.best_move));
        let (proof, cell) = self.search_attacks(table_move, plies, allowance)?;
        if let (Wins(plies), Some(cell)) = (proof, cell) {
            entry.mate = Some(Mate { cell, plies });
        } else {
            entry.failed_plies = plies;
            entry.failed_allowance = if proof == Refuted { UNLIMITED } else { allowance };
        }
        entry.store(self.table, self.board, self.budget.nodes() - nodes_before);
        Ok((proof, cell))
    }

    /// Staged move generation: the table's move and the candidates, and then the isolated cells.
    fn search_attacks(
        &mut self,
        table_move: Option<Cell>,
        plies: usize,
        allowance: i32,
    ) -> Result<(Proof, Option<Cell>), Exhausted> {
        let mut picker = self.candidates();
        // To have a fork to play next, the attacker must make at least a three now.
        let side = self.board.side_to_move();
        let needs_a_three = plies < QUICKEST_QUIET_WIN + 2 && !self.board.may_chance_on_a_fork(side);
        if needs_a_three {
            picker.retain(|cell| self.board.patterns(cell).count(side, Pattern::ClosedThree) > 0);
        }
        let first = table_move.filter(|&cell| self.board.is_legal(cell)).map(|cell| (cell, 0));
        let others = picker.by_ref().filter(|&(cell, _)| Some(cell) != table_move);
        let (proof, cell) = self.find_attack(&mut first.into_iter().chain(others), plies, allowance)?;
        if cell.is_some() || needs_a_three || self.board.threat_status() == ThreatStatus::MustDefend {
            return Ok((proof, cell));
        }
        picker.load_isolated(self.board);
        let isolated = self.find_attack(&mut picker, plies, allowance)?;
        Ok(if isolated.0 == Refuted { (proof, None) } else { isolated })
    }

    fn defend_quiet(&mut self, plies: usize, allowance: i32) -> Result<Proof, Exhausted> {
        // With the allowance spent, the table may still have a proof for every reply.
        let (mut picker, allowance) = (self.candidates(), allowance.max(0));
        let proof = self.find_defence(&mut picker, plies, allowance)?.0;
        let Wins(longest) = proof else { return Ok(proof) };
        picker.load_isolated(self.board);
        Ok(match self.find_defence(&mut picker, plies, allowance)?.0 {
            Wins(plies) => Wins(plies.max(longest)),
            holds => holds,
        })
    }

    fn try_attack(&mut self, cell: Cell, plies: usize, allowance: i32) -> Result<Proof, Exhausted> {
        let Some(plies_after) = plies.checked_sub(1) else { return Ok(Refuted) };
        if self.board.own_threats().fives.contains(cell) {
            return Ok(Wins(1));
        }
        self.board.play(cell);
        let proof = self.defend(plies_after, allowance)?;
        self.board.undo();
        Ok(proof.one_ply_earlier())
    }

    /// The move must not be a five.
    pub fn try_defence(&mut self, cell: Cell, plies: usize, allowance: i32) -> Result<Proof, Exhausted> {
        self.board.play(cell);
        let (proof, _) = self.attack(plies.saturating_sub(1), allowance)?;
        self.board.undo();
        Ok(proof.one_ply_earlier())
    }

    fn after_pass(
        &mut self,
        turn: impl FnOnce(&mut Self) -> Result<Proof, Exhausted>,
    ) -> Result<Proof, Exhausted> {
        self.board.pass();
        let proof = turn(self)?;
        self.board.undo();
        Ok(proof.one_ply_earlier())
    }

    fn candidates(&mut self) -> MovePicker {
        let mut picker = MovePicker::default();
        picker.load_candidates(self.board, &mut self.evaluator.network, None);
        picker
    }

    /// The win that the playing search has proven here, if any.
    fn mate_of(&self, entry: Entry) -> Option<Mate> {
        let cell = entry.best_move.filter(|_| entry.is_proof() && is_win(entry.score))?;
        Some(Mate { cell, plies: distance(self.board, entry.score)? })
    }

    /// The distance of the loss that the playing search has proven here, if any.
    fn known_loss(&self) -> Option<usize> {
        let entry = Entry::probe(self.table, self.board)?;
        distance(self.board, entry.score).filter(|_| entry.is_proof() && is_loss(entry.score))
    }

    /// Stores every step of a win that it finds, since VCF might not find the same one from halfway.
    fn vcf(&mut self) -> Result<Option<Mate>, Exhausted> {
        let ply = self.board.ply();
        let Some(win) = vcf::play_win(self.board, self.budget, INNER_VCF_NODES)? else { return Ok(None) };
        let mut mate = None;
        while self.board.ply() > ply {
            let [_block, four] = self.board.last_moves();
            self.board.rewind(self.board.ply() - 2);
            mate = four.zip(distance(self.board, win.score)).map(|(cell, plies)| Mate { cell, plies });
            let entry = MateEntry::probe(self.table, self.board).unwrap_or_default();
            if entry.mate.zip(mate).is_none_or(|(known, found)| found.plies < known.plies) {
                MateEntry { mate, ..entry }.store(self.table, self.board, 1);
            }
        }
        Ok(mate)
    }
}

/// Forced moves cost none of the allowance.
fn unrated(cells: [Cell; 2]) -> impl Iterator<Item = RatedMove> {
    cells.into_iter().map(|cell| (cell, -MOVE_COST))
}

fn spend(allowance: i32, cost: i32) -> i32 {
    if allowance == UNLIMITED { UNLIMITED } else { allowance - cost }
}
