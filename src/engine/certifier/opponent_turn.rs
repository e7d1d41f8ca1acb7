//! The opponent's turn: answers its replies until all are dealt with, on several threads if some are idle.

use std::sync::Mutex;
use std::thread;

use super::builder::{Builder, Path, STACK_BYTES};
use super::guide::Guide;
use super::job::{Pool, lock};
use super::proof::{Failure, Goal, Proof};
use super::replies::Replies;
use super::zone::Zone;
use crate::engine::budget::Budget;
use crate::engine::cell::Cell;
use crate::engine::cell_set::CellSet;
use crate::engine::patterns::Board;

/// The replies to a move are shared with another thread once they have taken so many nodes.
const NODES_BEFORE_SHARING: u64 = 10_000;

/// What the threads that answer the replies to one move share.
struct Turn<'a> {
    replies: Mutex<Replies<'a>>,
    path: Path,
}

impl Builder<'_> {
    /// The opponent is to move, and cannot win at once.
    pub(super) fn opponent_turn(&mut self, path: Path, budget: &mut Budget) -> Result<Proof, Failure> {
        let mut legal = CellSet::default();
        self.board.for_each_empty(|cell| legal.set(cell, !self.board.is_forbidden(cell)));
        let (mut replies, began) = (Replies::new(&self.job.windows, legal, path.share), budget.nodes());
        if !self.board.opponent_threats().fives.is_empty() {
            self.deal_with_losing(&mut replies);
        } else if legal.is_empty() {
            replies.answer_pass(self.after(None, Path { share: 0.0, ..path }, budget)?);
        } else if self.job.goal == Goal::Win && !self.board.rules().has_fouls() {
            // The answer to a pass is what the prover threatens. It serves for every reply that leaves that alone.
            match self.after(None, Path { share: 0.0, is_optional: true, ..path }, budget) {
                Ok(proof) => replies.answer_pass(proof),
                Err(Failure::NotFound) if !path.is_optional => {}
                Err(failure) => return Err(failure),
            }
        }
        let rounds = self.rounds(replies.open());
        let turn = Turn { replies: Mutex::new(replies), path };
        for round in rounds {
            lock(&turn.replies).hand_out(round);
            self.work_on(&turn, began, budget);
        }
        let replies = turn.replies.into_inner().expect("no thread has panicked");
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

    /// The `open` replies, the hardest first. Those that are mirror images of others wait for a second round, in which
    /// a lemma will answer them.
    fn rounds(&mut self, open: &CellSet) -> [Vec<Cell>; 2] {
        if !open.has_several() {
            return [open.iter().collect(), Vec::new()];
        }
        let mut ranked = self.guide.rank_replies(&self.board, self.job.goal);
        ranked.extend(open.without(&ranked.iter().copied().collect()).iter());
        ranked.retain(|&reply| open.contains(reply));
        if self.job.goal == Goal::Win {
            // A four mostly just delays, so the answers to the other replies will serve again after it.
            ranked.sort_by_key(|&reply| self.board.own_threats().fours.contains(reply));
        }
        self.marks().set_images_apart(self.board.rules(), ranked)
    }

    /// Answers replies until none is left to take. This thread's count of nodes was `began` when it came to the turn.
    fn work_on(&mut self, turn: &Turn, began: u64, budget: &mut Budget) {
        while let Some((reply, share)) = self.take(turn) {
            let proof = self.after(Some(reply), Path { share, ..turn.path }, budget);
            let mut replies = lock(&turn.replies);
            match proof {
                Ok(proof) => {
                    replies.finished += share;
                    replies.answer(reply, proof);
                }
                Err(failure) => replies.failure = Some(failure),
            }
            if cfg!(not(target_arch = "wasm32"))
                && budget.nodes() - began >= NODES_BEFORE_SHARING
                && let Some(pool) = &self.job.pool
                && replies.has_more()
                && let Some(guide) = pool.recruit()
            {
                drop(replies);
                return self.work_with_helper(pool, guide, turn, began, budget);
            }
        }
    }

    fn take(&mut self, turn: &Turn) -> Option<(Cell, f64)> {
        let mut replies = lock(&turn.replies);
        self.guide.avoid = *replies.open();
        replies.take()
    }

    /// A thread that the system refuses is left out.
    fn work_with_helper(&mut self, pool: &Pool, guide: Guide, turn: &Turn, began: u64, budget: &mut Budget) {
        let mut helper =
            Self { job: self.job, board: Board::new(self.board.rules()), guide, blocks: self.blocks.clone() };
        helper.board.follow(&self.board);
        thread::scope(|scope| {
            let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, move || {
                helper.work_on(turn, 0, &mut Budget::of_helper(pool.crew.clone()));
                pool.retire(helper.guide);
            });
            self.work_on(turn, began, budget);
            pool.while_idle(|| {
                thread.into_iter().for_each(|thread| thread.join().expect("a builder does not panic"))
            });
        });
    }
}
