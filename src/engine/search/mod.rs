//! The playing search, for positions that are too large to solve.

mod alpha_beta;
mod best_line;
mod correction;
mod deepening;
mod direct_attack;
mod entry;
mod evaluator;
mod history;
mod mate_entry;
mod mate_line;
mod mate_search;
pub mod move_picker;
mod policy;
mod pruning;
mod root_moves;
pub mod score;
mod surprisal;
mod variation;
mod vcf;

use alpha_beta::Search;
pub use best_line::BestLine;
use correction::Correction;
use deepening::AfterProof;
use evaluator::{Evaluator, Noise};
use history::History;
pub use mate_line::{Distance, SHORT_WIN};
pub use mate_search::MateSearch;
use policy::{policy_move, ranked_moves};
use surprisal::ONE_BIT;
pub use surprisal::RatedMove;

use super::budget::Budget;
use super::cell::Cell;
use super::network::Network;
use super::patterns::{Board, ThreatStatus};
use super::table::TranspositionTable;
use crate::game::Rules;
use crate::random::Random;

/// What a search is for.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// It stops at the first proof.
    Analysis,
    /// It goes on for the quickest win or the slowest loss, and each seed plays a little differently.
    Play { seed: u64 },
}

/// A board, and the means to choose a move on it. The game on the board must be in progress.
pub struct Searcher {
    pub board: Box<Board>,
    pub evaluator: Evaluator,
    history: History,
    correction: Correction,
}

impl Searcher {
    pub fn new(rules: Rules, network: Box<Network>) -> Self {
        Self {
            board: Board::new(rules),
            evaluator: Evaluator::new(network),
            history: History::new(),
            correction: Correction::new(),
        }
    }

    /// Makes the next search independent of all earlier ones, given an empty table.
    pub fn forget(&mut self) {
        (self.history, self.correction) = (History::new(), Correction::new());
    }

    /// The best line that the budget finds.
    pub fn search(
        &mut self,
        table: &mut TranspositionTable,
        budget: &mut Budget,
        purpose: Purpose,
    ) -> BestLine {
        let is_play = matches!(purpose, Purpose::Play { .. });
        let attack = is_play.then(|| self.search_with_direct_attack(table, budget, purpose)).flatten();
        attack.unwrap_or_else(|| self.search_all(table, budget, purpose))
    }

    fn search_all(
        &mut self,
        table: &mut TranspositionTable,
        budget: &mut Budget,
        purpose: Purpose,
    ) -> BestLine {
        let (noise, after_proof) = match purpose {
            Purpose::Analysis => (Noise::default(), AfterProof::Stop),
            Purpose::Play { seed } => (Noise::new(seed, &self.board), AfterProof::ImproveDistance),
        };
        self.evaluator.noise = noise;
        Search::new(self, table, budget).deepen(after_proof)
    }

    /// The best line that starts with one of `moves`, by their numbers. It stops at the first proof.
    pub fn search_among(
        &mut self,
        moves: &[usize],
        table: &mut TranspositionTable,
        budget: &mut Budget,
    ) -> BestLine {
        self.evaluator.noise = Noise::default();
        let root_moves = self.rank(moves);
        let mut search = Search::new(self, table, budget);
        search.root_moves = root_moves;
        search.deepen(AfterProof::Stop)
    }

    pub fn mate_search<'a, 'b>(
        &'a mut self,
        table: &'a mut TranspositionTable,
        budget: &'a mut Budget<'b>,
    ) -> MateSearch<'a, 'b> {
        MateSearch { board: &mut self.board, evaluator: &mut self.evaluator, table, budget }
    }

    /// The moves with these numbers, the most natural first.
    pub fn rank(&mut self, moves: &[usize]) -> Vec<RatedMove> {
        let mut ranked = ranked_moves(&self.board, &mut self.evaluator);
        ranked.retain(|(cell, _)| moves.contains(&cell.number(self.board.rules())));
        ranked
    }

    /// A move with no search. It sees fives and forks, and otherwise follows the policy, with up to
    /// `noise_bits` of random surprisal added to each move.
    pub fn sample_policy(&mut self, noise_bits: u32, random: &mut Random) -> Cell {
        policy_move(&self.board, &mut self.evaluator, &mut || {
            random.below(noise_bits * ONE_BIT as u32) as i32
        })
    }

    /// The one move that does not lose to a fork, if there is just one.
    pub fn only_defence(&self) -> Option<Cell> {
        let mut defences = Vec::new();
        if self.board.threat_status() == ThreatStatus::MustDefend {
            self.board.for_each_defence(&mut |cell| defences.push(cell));
        }
        defences.pop().filter(|_| defences.is_empty())
    }
}
