//! The playing search's part in choosing the prover's move: a proof if it finds one, and else its best guesses.

use std::cmp::Reverse;

use super::step::Marks;
use crate::engine::budget::Budget;
use crate::engine::cell::Cell;
use crate::engine::search::best_line::BestLine;
use crate::engine::search::{Purpose, Searcher};
use crate::engine::table::TranspositionTable;
use crate::engine::value::Value;

/// So many moves are compared for a guess. Their number is halved after each round.
const CANDIDATES: usize = 8;
/// No move with a lower score is tried.
const LEAST_SCORE: i32 = 250;

/// The searcher's board has the position.
pub struct Attack<'a, 'b> {
    pub searcher: &'a mut Searcher,
    pub table: &'a mut TranspositionTable,
    pub budget: &'a mut Budget<'b>,
}

impl Attack<'_, '_> {
    /// A move that the prover alone shows to win.
    pub fn prove(self, nodes: u64) -> Option<Cell> {
        self.budget.with_node_limit(nodes, |budget| self.searcher.find_win(self.table, budget))
    }

    /// A move that the whole search shows to win.
    pub fn analyse(self, nodes: u64) -> Option<Cell> {
        let line = self
            .budget
            .with_node_limit(nodes, |budget| self.searcher.search(self.table, budget, Purpose::Analysis));
        (line.value() == Value::Win).then(|| line.best_move())
    }

    /// The moves that look as if they win, best first, by successive halving. One search of them all would spend nearly
    /// everything on its early favourite.
    pub fn guess(mut self, round_nodes: u64) -> Vec<Cell> {
        let ranked = self.searcher.ranked_moves().into_iter().map(|(cell, _)| cell);
        let board = &self.searcher.board;
        let [distinct, _] = Marks::on(board, board.side_to_move()).set_images_apart(board.rules(), ranked);
        let mut scored: Vec<_> = distinct.into_iter().take(CANDIDATES).map(|cell| (cell, 0)).collect();
        let mut count = scored.len();
        loop {
            for (cell, score) in &mut scored[..count] {
                match self.search_after(*cell, round_nodes / count as u64) {
                    won if won.value() == Value::Win => return vec![*cell],
                    line => *score = line.score,
                }
            }
            scored[..count].sort_by_key(|&(_, score)| Reverse(score));
            count = count.div_ceil(2);
            if count == 1 {
                return scored
                    .into_iter()
                    .filter(|&(_, score)| score >= LEAST_SCORE)
                    .map(|(cell, _)| cell)
                    .collect();
            }
        }
    }

    fn search_after(&mut self, cell: Cell, nodes: u64) -> BestLine {
        let Self { searcher, table, budget } = self;
        let only = [cell.number(searcher.board.rules())];
        budget.with_node_limit(nodes, |budget| searcher.search_among(&only, table, budget))
    }
}
