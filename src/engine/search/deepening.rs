//! Iterative deepening with aspiration windows. Each iteration searches a ply deeper than the last, so
//! there is a move whenever the budget ends, and the table is full of moves to try first.

use super::alpha_beta::Search;
use super::best_line::BestLine;
use super::long_vcf::LongVcf;
use super::policy::policy_move;
use super::prover::{Prospect, Prover};
use super::pruning::ONE_PLY;
use super::purpose::Purpose;
use super::score::{INFINITE, ScoredMove, distance, is_loss, is_win, win_in};
use super::surprisal::ONE_BIT;
use crate::engine::budget::Exhausted;
use crate::engine::side::Side;
use crate::random::Random;

const MAX_DEPTH: u32 = 120;
/// Surprisals that differ by less than this are all but equal.
const TIE: u32 = ONE_BIT as u32 / 8;
/// How far from the last iteration's score the next is first sought.
const ASPIRATION_MARGIN: i32 = 15;
/// Before this depth, scores swing too much for a narrow window to pay.
const FIRST_ASPIRATION_DEPTH: u32 = 4;

/// From this score on, an analysis follows each iteration with a turn for the prover.
const LEAST_SCORE_TO_PROVE: i32 = 320;
/// The turn has as many nodes as the iteration had for each so many points more, up to a limit.
const SCORE_PER_SHARE: i32 = 20;
const MOST_SHARES: i32 = 12;

impl Search<'_, '_> {
    pub fn deepen(&mut self, purpose: Purpose) -> BestLine {
        let fallback = match self.root_moves.first() {
            Some(&(cell, _)) => cell,
            None => {
                // In play, moves that are all but equal are chosen among at random, even with no time to search.
                let mut random = purpose.seed().map(|seed| Random::new(Some(seed)));
                policy_move(self.board, self.evaluator, &mut || {
                    random.as_mut().map_or(0, |random| random.below(TIE) as i32)
                })
            }
        };
        let mut line = BestLine { depth: 0, score: 0, distance: None, variation: vec![fallback] };
        for depth in 1..=self.budget.max_depth().min(MAX_DEPTH) {
            let nodes_before = self.budget.nodes();
            if self.aspiration_search(depth, purpose, &mut line).is_err() {
                break;
            }
            line.depth = depth;
            if purpose == Purpose::Analysis && line.distance.is_none() && self.root_moves.is_empty() {
                self.try_to_prove(self.budget.nodes() - nodes_before, &mut line);
            }
            self.budget.report(|| line.to_result(self.board.rules(), self.root_ply));
            if line.distance.is_some_and(|plies| purpose.stops_at_a_proof() || depth as usize > plies) {
                break;
            }
        }
        line
    }

    /// One iteration. It starts with a narrow window round the last score, which cuts off more, and searches
    /// again with a wider one while the score falls outside. It updates `line` even if it is cut short.
    fn aspiration_search(
        &mut self,
        depth: u32,
        purpose: Purpose,
        line: &mut BestLine,
    ) -> Result<(), Exhausted> {
        let was_lost = is_loss(line.score);
        let is_narrow = depth >= FIRST_ASPIRATION_DEPTH && line.distance.is_none();
        let mut margin = if is_narrow { ASPIRATION_MARGIN } else { 2 * INFINITE };
        let (mut alpha, mut beta) = (line.score - margin, line.score + margin);
        loop {
            let result = self.search_root(alpha.max(-INFINITE), beta.min(INFINITE), depth as i32 * ONE_PLY);
            self.board.rewind(self.root_ply);
            if let Some(found) = self.root_move.take() {
                let is_better = if is_loss(found.score) {
                    // It shows that the position is lost only if every other move was tried too. That is not
                    // so if the search was cut short, or if this move reached beta.
                    result.is_ok() && found.score < beta
                } else {
                    // A move that raised alpha has beaten the last iteration's, which is searched first. But
                    // reductions can hide a proof that is known, so only a quicker win replaces a proof.
                    !was_lost && (!is_win(line.score) || found.score > line.score)
                };
                if is_better {
                    self.adopt(found, line);
                }
            }
            let score = result?;
            if is_win(line.score) && purpose.stops_at_a_proof() {
                return Ok(());
            }
            margin *= 2;
            if score <= alpha {
                // Fail low: the score is an upper bound, so the window opens below it.
                alpha = score - margin;
            } else if score >= beta {
                // Fail high: it is a lower bound.
                beta = score + margin;
            } else {
                if is_loss(score) && score != line.score {
                    // The root had no defence to search, so no move came with the score.
                    self.adopt(ScoredMove { cell: line.best_move(), score }, line);
                }
                return Ok(());
            }
        }
    }

    /// Gives the prover a turn if either side seems to be winning. In renju and caro a long win by fours often leaves no
    /// trace in the score, so there the side to move gets a turn whatever the score.
    fn try_to_prove(&mut self, iteration_nodes: u64, line: &mut BestLine) {
        let (mover, doubts_score) = (self.board.side_to_move(), !self.board.rules().has_plain_threats());
        if doubts_score && let Some(win) = self.find_long_vcf(iteration_nodes) {
            return self.adopt(win, line);
        }
        let shares = ((line.score.abs() - LEAST_SCORE_TO_PROVE) / SCORE_PER_SHARE).min(MOST_SHARES);
        if shares > 0 {
            self.run_prover(
                if line.score > 0 { mover } else { !mover },
                iteration_nodes * shares as u64,
                line,
            );
        } else if doubts_score {
            self.run_prover(mover, iteration_nodes, line);
        }
    }

    fn find_long_vcf(&mut self, nodes: u64) -> Option<ScoredMove> {
        let Self { board, evaluator, table, budget, .. } = self;
        let win =
            budget.with_node_limit(nodes, |budget| LongVcf { board, evaluator, table, budget }.find_win());
        self.board.rewind(self.root_ply);
        win.ok()?
    }

    /// Adopts the proof, if it finds one.
    fn run_prover(&mut self, attacker: Side, nodes: u64, line: &mut BestLine) {
        let Self { board, evaluator, history, table, budget, spare_pickers, .. } = self;
        let prospect = budget.with_node_limit(nodes, |budget| {
            Prover { board, evaluator, history, table, budget, spare_pickers, attacker }.run()
        });
        self.board.rewind(self.root_ply);
        if let Ok(Prospect::Wins { plies, cell }) = prospect {
            let score =
                win_in(self.board, plies) * if attacker == self.board.side_to_move() { 1 } else { -1 };
            // A winner always has its move, and any will do for a loser.
            self.adopt(ScoredMove { cell: cell.unwrap_or(line.best_move()), score }, line);
        }
    }

    fn search_root(&mut self, alpha: i32, beta: i32, depth: i32) -> Result<i32, Exhausted> {
        if self.root_moves.is_empty() {
            self.negamax(alpha, beta, depth, false)
        } else {
            self.search_root_moves(alpha, beta, depth)
        }
    }

    /// Reads the variation at once, before another search can overwrite its entries.
    fn adopt(&mut self, best: ScoredMove, line: &mut BestLine) {
        line.score = best.score;
        line.distance = distance(self.board, best.score);
        line.variation = self.principal_variation(best);
    }
}
