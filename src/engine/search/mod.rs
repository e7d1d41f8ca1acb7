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
mod prover;
mod pruning;
mod purpose;
mod root_moves;
pub mod score;
mod surprisal;
mod variation;
mod vcf;

use alpha_beta::Search;
pub use best_line::BestLine;
use correction::Correction;
use evaluator::{COMPRESSION, Evaluator, Noise};
use history::History;
pub use mate_line::{Distance, SHORT_WIN};
pub use mate_search::MateSearch;
use policy::{policy_move, ranked_moves};
pub use purpose::Purpose;
use surprisal::ONE_BIT;
pub use surprisal::RatedMove;

use super::budget::Budget;
use super::cell::Cell;
use super::network::Network;
use super::patterns::{Board, ThreatStatus};
use super::table::TranspositionTable;
use crate::game::Rules;
use crate::random::Random;

/// A board, and the means to choose a move on it. The game on the board must be in progress.
pub struct Searcher {
    pub board: Box<Board>,
    evaluator: Evaluator,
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
        let attack = purpose.seed().and_then(|_| self.search_with_direct_attack(table, budget, purpose));
        attack.unwrap_or_else(|| self.search_all(table, budget, purpose))
    }

    fn search_all(
        &mut self,
        table: &mut TranspositionTable,
        budget: &mut Budget,
        purpose: Purpose,
    ) -> BestLine {
        self.prepare(purpose);
        Search::new(self, table, budget).deepen(purpose)
    }

    /// The best line that starts with one of `moves`, by their numbers. It stops at the first proof.
    pub fn search_among(
        &mut self,
        moves: &[usize],
        table: &mut TranspositionTable,
        budget: &mut Budget,
    ) -> BestLine {
        self.prepare(Purpose::Analysis);
        let root_moves = self.rank(moves);
        let mut search = Search::new(self, table, budget);
        search.root_moves = root_moves;
        search.deepen(Purpose::Analysis)
    }

    fn prepare(&mut self, purpose: Purpose) {
        self.evaluator.noise = purpose.seed().map_or(Noise::default(), |seed| Noise::new(seed, &self.board));
        self.evaluator.compression = if purpose.compresses() { COMPRESSION } else { 1 };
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
