//! Builds a strategy, depth first: the guide's move, and then an answer to every reply that no zone covers.
//!
//! Each turn is given its `share` of the whole job, for the progress. It has counted all of that as finished if it
//! succeeds, and none if it fails.

use std::sync::Mutex;
use std::thread;

use super::guide::{Guide, Request};
use super::job::{Job, Pool, lock};
use super::proof::{Failure, Goal, Proof};
use super::replies::Replies;
use super::step::Marks;
use super::zone::Zone;
use crate::engine::budget::Budget;
use crate::engine::cell::Cell;
use crate::engine::cell_set::CellSet;
use crate::engine::patterns::{Board, ThreatStatus};

/// How many of the guide's moves are tried in one position.
const MOST_TRIES: usize = 3;
/// A move that took fewer nodes to find is not worth a record in the journal.
const LEAST_RECORDED_NODES: u64 = 30;
/// The replies to a move are shared with another thread once they have taken so many nodes.
const NODES_BEFORE_SHARING: u64 = 10_000;
/// A strategy is as deep as the game is long, and the searches recurse below it.
pub const STACK_BYTES: usize = 16 << 20;

/// If it fails for any reason but [`Failure::NotFound`], it leaves the board wherever it was.
pub struct Builder<'a> {
    job: &'a Job<'a>,
    board: Box<Board>,
    guide: Guide,
    /// The prover's moves on the way here that only stopped a four.
    blocks: Vec<Cell>,
    /// Whether the opponent has passed on the way here. The proof can then do without this position.
    is_optional: bool,
}

impl<'a> Builder<'a> {
    pub fn new(job: &'a Job<'a>, board: Box<Board>, guide: Guide) -> Self {
        Self { job, board, guide, blocks: Vec::new(), is_optional: false }
    }

    /// For the position on the board, whoever is to move.
    pub fn prove(&mut self, share: f64, budget: &mut Budget) -> Result<Proof, Failure> {
        budget.count_node()?;
        self.job.tally.count_step()?;
        let is_own_turn = self.board.side_to_move() == self.job.prover;
        let known = if is_own_turn { self.win_or_lemma() } else { self.blockade(budget)? };
        match known {
            Some(proof) => {
                self.job.tally.finish(share);
                Ok(proof)
            }
            None if self.board.is_full() => Err(Failure::NotFound),
            None if is_own_turn => {
                let proof = self.find_move(share, budget)?;
                let mut lemmas = self.job.lemmas.write().expect("no thread has panicked");
                Ok(lemmas.add(&self.job.windows, self.marks(), proof))
            }
            None => self.answer_replies(share, budget),
        }
    }

    fn marks(&self) -> Marks {
        Marks::on(&self.board, self.job.prover)
    }

    /// The prover is to move.
    fn win_or_lemma(&self) -> Option<Proof> {
        let (windows, marks) = (&self.job.windows, self.marks());
        if let Some(five) = self.board.own_threats().fives.first() {
            Some(Proof::of_win(windows, &marks, five))
        } else if self.board.is_full() && self.job.goal == Goal::AvoidLoss {
            Some(Proof::of_pairing(windows, &marks, Vec::new()))
        } else {
            self.job.lemmas.read().expect("no thread has panicked").find(windows, &marks, &self.blocks)
        }
    }

    /// The opponent is to move. A proof that it can fill no window, with no search.
    fn blockade(&mut self, budget: &mut Budget) -> Result<Option<Proof>, Failure> {
        if !self.board.own_threats().fives.is_empty() {
            return Err(Failure::NotFound);
        } else if self.job.goal == Goal::Win {
            return Ok(None);
        }
        let (windows, marks) = (&self.job.windows, self.marks());
        // A pairing has the smaller zone.
        match self.guide.pairing(&self.board, budget) {
            Ok(Some(pairs)) => Ok(Some(Proof::of_pairing(windows, &marks, pairs))),
            unpaired => {
                Proof::of_potential(windows, &marks).map_or(unpaired.map(|_| None), |proof| Ok(Some(proof)))
            }
        }
    }

    /// The prover is to move, and cannot win at once.
    fn find_move(&mut self, share: f64, budget: &mut Budget) -> Result<Proof, Failure> {
        match self.board.threat_status() {
            ThreatStatus::Win { cell, .. } => self.after_move(cell, share, budget),
            ThreatStatus::Loss { .. } => Err(Failure::NotFound),
            ThreatStatus::MustBlock(cell) => {
                self.blocks.push(cell);
                let proof = self.after_move(cell, share, budget);
                self.blocks.pop();
                proof
            }
            ThreatStatus::MustChooseBlock([natural, far]) => match self.after_move(natural, share, budget) {
                Err(Failure::NotFound) => self.after_move(far, share, budget),
                proof => proof,
            },
            // A certificate has no step for a pass of the prover's.
            _ if self.board.must_pass() => Err(Failure::NotFound),
            ThreatStatus::MustDefend | ThreatStatus::Quiet => {
                let mut failed = Vec::new();
                while failed.len() < if self.is_optional { 1 } else { MOST_TRIES } {
                    let cell = self.choose(&failed, share, budget)?;
                    match self.after_move(cell, share, budget) {
                        Err(Failure::NotFound) => failed.push(cell),
                        proof => return proof,
                    }
                }
                Err(Failure::NotFound)
            }
        }
    }

    /// The journal's move, or else the guide's.
    fn choose(&mut self, failed: &[Cell], share: f64, budget: &mut Budget) -> Result<Cell, Failure> {
        let (key, nodes_before) = (self.board.key(), budget.nodes());
        match lock(self.job.journal).recall(key).filter(|_| failed.is_empty()) {
            Some(Some(cell)) if self.board.is_legal(cell) => return Ok(cell),
            Some(None) if self.is_optional => return Err(Failure::NotFound),
            _ => {}
        }
        let request = Request { goal: self.job.goal, failed, share, is_optional: self.is_optional };
        let choice = self.guide.choose(&self.board, request, budget);
        if budget.nodes() - nodes_before >= LEAST_RECORDED_NODES && !budget.is_exhausted() {
            lock(self.job.journal).record(key, choice.ok());
        }
        choice
    }

    fn after_move(&mut self, cell: Cell, share: f64, budget: &mut Budget) -> Result<Proof, Failure> {
        Ok(self.after(Some(cell), share, budget)?.before(cell))
    }

    /// After either side's move or pass.
    fn after(&mut self, played: Option<Cell>, share: f64, budget: &mut Budget) -> Result<Proof, Failure> {
        let ply = self.board.ply();
        match played {
            Some(cell) => self.board.play(cell),
            None => self.board.pass(),
        }
        let proof = self.prove(share, budget);
        self.board.rewind(ply);
        proof
    }

    /// The opponent is to move, and cannot win at once.
    fn answer_replies(&mut self, share: f64, budget: &mut Budget) -> Result<Proof, Failure> {
        let mut legal = CellSet::default();
        self.board.for_each_empty(|cell| legal.set(cell, !self.board.is_forbidden(cell)));
        let mut replies = Replies::new(&self.job.windows, legal, share);
        if !self.board.opponent_threats().fives.is_empty() {
            self.deal_with_losing(&mut replies);
        } else if legal.is_empty() {
            replies.answer_pass(self.after(None, 0.0, budget)?);
        } else if self.job.goal == Goal::Win && self.board.rules().has_plain_threats() {
            self.try_pass(&mut replies, budget)?;
        }
        let mut ranked = if replies.open().has_several() {
            self.guide.rank_replies(&self.board, self.job.goal)
        } else {
            Vec::new()
        };
        if self.job.goal == Goal::Win {
            // A four mostly just delays, so the answers to the other replies will serve again after it.
            ranked.retain(|&cell| !self.board.own_threats().fours.contains(cell));
        }
        replies.order(&ranked);

        let replies = Mutex::new(replies);
        self.work_on(&replies, budget.nodes(), budget);
        let replies = replies.into_inner().expect("no thread has panicked");
        if let Some(failure) = replies.failure {
            self.job.tally.finish(-replies.finished);
            return Err(failure);
        }
        let (proof, rest) = replies.into_proof();
        self.job.tally.finish(rest);
        Ok(proof)
    }

    /// Deals with the replies after which the prover wins at once.
    fn deal_with_losing(&mut self, replies: &mut Replies) {
        let (marks, fives) = (self.marks(), self.board.opponent_threats().fives);
        let zones: Option<Vec<_>> =
            fives.iter().map(|five| Zone::of_win(&self.job.windows, &marks, five)).collect();
        if let Some(zones) = zones {
            return zones.iter().for_each(|zone| _ = replies.cover(zone));
        }
        for reply in replies.open().clone().iter() {
            self.board.play(reply);
            if !self.board.own_threats().fives.is_empty() {
                replies.dismiss(reply);
            }
            self.board.undo();
        }
    }

    /// The answer to a pass shows what the prover threatens, and serves for every reply that does not meddle with that.
    fn try_pass(&mut self, replies: &mut Replies, budget: &mut Budget) -> Result<(), Failure> {
        let was_optional = std::mem::replace(&mut self.is_optional, true);
        let proof = self.after(None, 0.0, budget);
        self.is_optional = was_optional;
        match proof {
            Ok(proof) => replies.answer_pass(proof),
            Err(Failure::NotFound) if !was_optional => {}
            Err(failure) => return Err(failure),
        }
        Ok(())
    }

    /// Answers replies until none is left to take. It began on them at the count of nodes `since`.
    fn work_on(&mut self, replies: &Mutex<Replies>, since: u64, budget: &mut Budget) {
        while let Some((reply, share)) = self.take(replies) {
            let proof = self.after(Some(reply), share, budget);
            let mut books = lock(replies);
            match proof {
                Ok(proof) => {
                    books.finished += share;
                    books.answer(reply, proof);
                }
                Err(failure) => books.failure = Some(failure),
            }
            if budget.nodes() - since >= NODES_BEFORE_SHARING
                && let Some(pool) = &self.job.pool
                && books.has_more()
                && let Some(guide) = pool.recruit()
            {
                drop(books);
                return self.work_with_helper(pool, guide, replies, since, budget);
            }
        }
    }

    fn take(&mut self, replies: &Mutex<Replies>) -> Option<(Cell, f64)> {
        let mut replies = lock(replies);
        self.guide.avoid = *replies.open();
        replies.take()
    }

    /// A thread that the system refuses is left out.
    fn work_with_helper(
        &mut self,
        pool: &Pool,
        guide: Guide,
        replies: &Mutex<Replies>,
        since: u64,
        budget: &mut Budget,
    ) {
        let mut helper =
            Self { board: Board::new(self.board.rules()), guide, blocks: self.blocks.clone(), ..*self };
        helper.board.follow(&self.board);
        thread::scope(|scope| {
            let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, move || {
                helper.work_on(replies, 0, &mut Budget::of_helper(pool.crew.clone()));
                pool.retire(helper.guide);
            });
            self.work_on(replies, since, budget);
            pool.while_idle(|| {
                thread.into_iter().for_each(|thread| thread.join().expect("a builder does not panic"))
            });
        });
    }
}
