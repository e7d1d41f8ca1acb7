//! A question about the root, which is worked on a slice of the budget at a time.

use super::domination::Candidates;
use super::hypergraph::Hypergraph;
use super::moves::Move;
use super::proof_search::{Proof, ProofSearch, UNLIMITED};
use super::symmetry::Symmetry;
use crate::engine::budget::{Budget, Exhausted};
use crate::engine::table::TranspositionTable;

/// The nodes in a question's first slice of the budget. Each one after it has half as many again.
const FIRST_SLICE: u64 = 8_192;
/// Limited discrepancy search gets twice the full search's slice, up to this, and beyond it a fraction. Most
/// wins come early, and a long refutation should not keep paying for the hope of one.
const EARLY_LIMITED_NODES: u64 = 1 << 17;
const LATE_LIMITED_DIVISOR: u64 = 4;

/// What a side is after.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Win,
    AvoidLoss,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    /// This move is proven to reach the goal.
    Yes(Move),
    /// It is proven that none does.
    No,
    Open,
}

/// Can the side to move reach its goal?
pub struct Question {
    goal: Goal,
    /// Its attacker is the side whose win is in question.
    position: Hypergraph,
    /// What the next limited search may use. Those with fewer came to nothing.
    discrepancies: u64,
    /// The nodes in the next slice.
    slice: u64,
    pub answer: Answer,
}

impl Question {
    /// The attacker in `position` is the side to move.
    pub fn new(goal: Goal, position: &Hypergraph) -> Self {
        let position = match goal {
            Goal::Win => position.clone(),
            Goal::AvoidLoss => position.swapped(),
        };
        Self { goal, position, discrepancies: 0, slice: FIRST_SLICE, answer: Answer::Open }
    }

    /// Spends a slice on each of two searches, unless the question is answered. The full search is the
    /// quicker to refute an attack, and the limited one the quicker to find a win, and there is no telling
    /// which is needed. A search that is cut short starts over in its next slice, and loses little, since
    /// the table has what it had proven.
    pub fn work_on(&mut self, symmetries: &[Symmetry], table: &mut TranspositionTable, budget: &mut Budget) {
        let nodes = self.slice;
        self.slice += nodes / 2;
        if self.answer == Answer::Open {
            let _: Result<(), Exhausted> = budget.with_node_limit(nodes, |budget| {
                self.ask(&mut ProofSearch::new(symmetries, table, budget), UNLIMITED)
            });
        }
        let limited = (2 * nodes).min(EARLY_LIMITED_NODES).max(nodes / LATE_LIMITED_DIVISOR);
        let _: Result<(), Exhausted> = budget
            .with_node_limit(limited, |budget| self.widen(&mut ProofSearch::new(symmetries, table, budget)));
    }

    /// Works on this question alone, until it is answered or the budget ends.
    pub fn settle(
        mut self,
        symmetries: &[Symmetry],
        table: &mut TranspositionTable,
        budget: &mut Budget,
    ) -> Answer {
        while self.answer == Answer::Open && !budget.is_exhausted() {
            self.work_on(symmetries, table, budget);
        }
        self.answer
    }

    /// Answers a question whose answer is known to be yes, by the search that suits that: the limited one
    /// to find a win, and the full one to refute the opponent's.
    pub fn retrace(mut self, search: &mut ProofSearch) -> Result<Answer, Exhausted> {
        if let Goal::AvoidLoss = self.goal {
            self.discrepancies = UNLIMITED;
        }
        self.widen(search).map(|()| self.answer)
    }

    /// Allows one more discrepancy at a time, until there is an answer.
    fn widen(&mut self, search: &mut ProofSearch) -> Result<(), Exhausted> {
        while self.answer == Answer::Open {
            self.ask(search, self.discrepancies)?;
            self.discrepancies += 1;
        }
        Ok(())
    }

    fn ask(&mut self, search: &mut ProofSearch, discrepancies: u64) -> Result<(), Exhausted> {
        let position = &self.position;
        let (proof, found) = match self.goal {
            Goal::Win => search.find_attack(
                position,
                &Candidates::for_attacker(position),
                position.attacks(),
                discrepancies,
            )?,
            Goal::AvoidLoss => search.find_defence(position, discrepancies)?,
        };
        if proof != Proof::Unproven {
            self.answer = found.map_or(Answer::No, Answer::Yes);
        }
        Ok(())
    }
}
