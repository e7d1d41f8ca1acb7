//! One `replies` step in the making: which of the opponent's moves are dealt with, and by what.

use super::proof::{Failure, Proof};
use super::step::{Answer, Step};
use super::windows::Windows;
use super::zone::Zone;
use crate::engine::cell::Cell;
use crate::engine::cell_set::CellSet;

pub struct Replies<'a> {
    windows: &'a Windows,
    /// The replies that are not yet dealt with, including those that a thread is working on.
    open: CellSet,
    /// Those that have yet to be handed out, last first. Some may be dealt with already.
    queue: Vec<Cell>,
    answers: Vec<Answer>,
    zone: Option<Zone>,
    size: u64,
    /// The part of the whole job that has yet to be handed out with them.
    share: f64,
    /// The part that their answers have finished.
    pub finished: f64,
    pub failure: Option<Failure>,
}

impl<'a> Replies<'a> {
    pub fn new(windows: &'a Windows, legal: CellSet, share: f64) -> Self {
        let zone = Some(Zone::of_cells(windows, CellSet::default()));
        let (queue, answers) = (Vec::new(), Vec::new());
        Self { windows, open: legal, queue, answers, zone, size: 1, share, finished: 0.0, failure: None }
    }

    pub fn open(&self) -> &CellSet {
        &self.open
    }

    /// Deals with the replies that a zone covers, and returns them.
    pub fn cover(&mut self, zone: &Zone) -> Option<CellSet> {
        let (covered, rest) = zone.cover(self.windows, &self.open)?;
        self.open = self.open.without(&covered);
        self.merge(Some(&rest));
        Some(covered)
    }

    /// Deals with a reply that no zone covers, but after which the prover wins at once.
    pub fn dismiss(&mut self, reply: Cell) {
        self.open.set(reply, false);
        self.zone = None;
    }

    /// Has these replies handed out, in order.
    pub fn hand_out(&mut self, replies: Vec<Cell>) {
        self.queue = replies;
        self.queue.reverse();
    }

    /// The next reply to answer, and its part of the whole job.
    pub fn take(&mut self) -> Option<(Cell, f64)> {
        self.queue.retain(|&reply| self.open.contains(reply) && self.failure.is_none());
        let reply = self.queue.pop()?;
        let share = self.share / (self.queue.len() + 1) as f64;
        self.share -= share;
        Some((reply, share))
    }

    pub fn has_more(&self) -> bool {
        self.failure.is_none() && self.queue.iter().any(|&reply| self.open.contains(reply))
    }

    /// Lists a reply with its answer, unless another thread's answer has covered it meanwhile.
    pub fn answer(&mut self, reply: Cell, proof: Proof) {
        if self.open.contains(reply) {
            self.open.set(reply, false);
            let covered = proof.zone.as_ref().and_then(|zone| self.cover(zone));
            self.list(Some(reply), proof, covered.map(Box::new));
        }
    }

    /// Lists a pass, if its answer covers any reply, or if it is the only reply that there is.
    pub fn answer_pass(&mut self, proof: Proof) {
        if self.open.is_empty() || proof.zone.as_ref().and_then(|zone| self.cover(zone)).is_some() {
            self.list(None, proof, None);
        }
    }

    /// Once no reply is open. It comes with the part of the whole job that was never handed out.
    pub fn into_proof(self) -> (Proof, f64) {
        (Proof { step: Step::Replies(self.answers.into()), zone: self.zone, size: self.size }, self.share)
    }

    fn list(
        &mut self,
        reply: Option<Cell>,
        Proof { step, zone, size }: Proof,
        covered: Option<Box<CellSet>>,
    ) {
        self.merge(zone.as_ref());
        self.size += size;
        self.answers.push(Answer { reply, step, covered });
    }

    fn merge(&mut self, other: Option<&Zone>) {
        match (&mut self.zone, other) {
            (Some(zone), Some(other)) => zone.merge(other),
            (zone, _) => *zone = None,
        }
    }
}
