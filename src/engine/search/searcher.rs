//! What the playing search keeps between searches, and the ways to start one.

use std::mem;

use super::alpha_beta::Search;
use super::best_line::BestLine;
use super::correction::Correction;
use super::direct_attack;
use super::evaluator::{COMPRESSION, Evaluator, Noise};
use super::helpers::{LEAST_SHARED_NODES, search_together};
use super::history::History;
use super::mate_search::MateSearch;
use super::policy::{policy_move, ranked_moves};
use super::prover::{Prospect, Prover};
use super::pruning::INNER_VCF_NODES;
use super::purpose::Purpose;
use super::surprisal::{ONE_BIT, RatedMove};
use super::vcf;
use crate::engine::budget::Budget;
use crate::engine::cell::Cell;
use crate::engine::network::Network;
use crate::engine::patterns::{Board, ThreatStatus};
use crate::engine::table::TranspositionTable;
use crate::game::Rules;
use crate::random::Random;

/// Where there is a direct attack, the search of all moves has this share of the budget, and it has the rest.
const SHARE_BEFORE_ATTACK: f64 = 0.6;

/// A board, and the means to choose a move on it. The side to move must have a legal one.
pub struct Searcher {
    pub board: Box<Board>,
    evaluator: Evaluator,
    history: History,
    correction: Correction,
    /// How many may search at once. Each but the first has a searcher of its own, which is made when first needed.
    pub threads: usize,
    helpers: Vec<Self>,
}

impl Searcher {
    pub fn new(rules: Rules, network: Network) -> Self {
        Self {
            board: Board::new(rules),
            evaluator: Evaluator::new(network),
            history: History::new(),
            correction: Correction::new(),
            threads: 1,
            helpers: Vec::new(),
        }
    }

    /// Makes the next search independent of all earlier ones, given an empty table.
    pub fn forget(&mut self) {
        (self.history, self.correction) = (History::new(), Correction::new());
        self.helpers.clear();
    }

    /// The best line that the budget finds.
    pub fn search(
        &mut self,
        table: &mut TranspositionTable,
        budget: &mut Budget,
        purpose: Purpose,
    ) -> BestLine {
        let Some(attack) = purpose.seed().and_then(|_| direct_attack::find(&self.board)) else {
            return self.deepen(Vec::new(), table, budget, purpose);
        };
        let searched =
            budget.with_share(SHARE_BEFORE_ATTACK, |budget| self.deepen(Vec::new(), table, budget, purpose));
        if direct_attack::is_needless(attack, &searched) {
            return searched;
        }
        let rules = self.board.rules();
        let direct =
            budget.without_results(|budget| self.search_among(&[attack.number(rules)], table, budget));
        if direct_attack::is_sound(&direct, &searched, rules) { direct } else { searched }
    }

    /// The best line that starts with one of `moves`, by their numbers. It stops at the first proof.
    pub fn search_among(
        &mut self,
        moves: &[usize],
        table: &mut TranspositionTable,
        budget: &mut Budget,
    ) -> BestLine {
        let root_moves = self.rank(moves);
        self.deepen(root_moves, table, budget, Purpose::Analysis)
    }

    /// With no `root_moves`, any move may be played.
    fn deepen(
        &mut self,
        root_moves: Vec<RatedMove>,
        table: &mut TranspositionTable,
        budget: &mut Budget,
        purpose: Purpose,
    ) -> BestLine {
        if cfg!(target_arch = "wasm32") || self.threads == 1 || budget.expected_nodes() < LEAST_SHARED_NODES {
            return self.deepen_alone(root_moves, table, budget, purpose);
        }
        let mut helpers = mem::take(&mut self.helpers);
        helpers
            .resize_with(self.threads - 1, || Self::new(self.board.rules(), self.evaluator.network.clone()));
        helpers.iter_mut().for_each(|helper| helper.board.follow(&self.board));
        let line = search_together(self, &mut helpers, table, budget, |searcher, table, budget| {
            searcher.deepen_alone(root_moves.clone(), table, budget, purpose)
        });
        self.helpers = helpers;
        line
    }

    fn deepen_alone(
        &mut self,
        root_moves: Vec<RatedMove>,
        table: &mut TranspositionTable,
        budget: &mut Budget,
        purpose: Purpose,
    ) -> BestLine {
        let Self { board, evaluator, history, correction, .. } = self;
        evaluator.noise = purpose.seed().map_or(Noise::default(), |seed| Noise::new(seed, board));
        evaluator.compression = if purpose.compresses() { COMPRESSION } else { 1 };
        let (root_ply, root_move, spare_pickers) = (board.ply(), None, Vec::new());
        Search {
            board,
            evaluator,
            history,
            correction,
            table,
            budget,
            root_ply,
            root_moves,
            root_move,
            spare_pickers,
        }
        .deepen(purpose)
    }

    /// A move that wins, by fours or else by the prover alone. Where a win is plain, that is far quicker than a
    /// [search](Self::search). Neither side may have a five to play, nor the side to move a fork.
    pub fn find_win(&mut self, table: &mut TranspositionTable, budget: &mut Budget) -> Option<Cell> {
        let Self { board, evaluator, history, .. } = self;
        let (ply, attacker, spare_pickers) = (board.ply(), board.side_to_move(), &mut Vec::new());
        evaluator.noise = Noise::default();
        let found = vcf::find_win(board, budget, INNER_VCF_NODES).and_then(|by_fours| match by_fours {
            Some(win) => Ok(Some(win.cell)),
            None => Prover { board, evaluator, history, table, budget, spare_pickers, attacker }
                .run()
                .map(Prospect::winning_move),
        });
        board.rewind(ply);
        found.ok()?
    }

    pub fn mate_search<'a, 'b>(
        &'a mut self,
        table: &'a mut TranspositionTable,
        budget: &'a mut Budget<'b>,
    ) -> MateSearch<'a, 'b> {
        MateSearch { board: &mut self.board, evaluator: &mut self.evaluator, table, budget }
    }

    /// Every legal move, the most natural first.
    pub fn ranked_moves(&mut self) -> Vec<RatedMove> {
        ranked_moves(&self.board, &mut self.evaluator)
    }

    /// The moves with these numbers, the most natural first.
    pub fn rank(&mut self, moves: &[usize]) -> Vec<RatedMove> {
        let mut ranked = self.ranked_moves();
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

    /// The one move that may not lose to a fork, if all others do.
    pub fn only_defence(&self) -> Option<Cell> {
        let mut defences = Vec::new();
        if self.board.threat_status() == ThreatStatus::MustDefend {
            self.board.for_each_defence(&mut |cell| defences.push(cell));
        }
        defences.pop().filter(|_| defences.is_empty())
    }
}
