//! A search for victory by continuous fours that tries every four, to any depth.
//!
//! The [quick one](super::vcf) follows only fours that build on each other, and leaves the rest to the network.
//! That knows nothing of forbidden cells or far blocks, so an analysis of renju or caro runs this one too.
//!
//! Sound: every block is tried. The table remembers where there is no win, so the same fours are not
//! tried again in another order.

use std::cmp::Reverse;

use super::entry::{Bound, Entry};
use super::evaluator::Evaluator;
use super::score::{ScoredMove, is_win, win_in};
use super::vcf::follow_ups;
use crate::engine::budget::{Budget, Exhausted};
use crate::engine::cell::Cell;
use crate::engine::patterns::{Board, ThreatStatus};
use crate::engine::table::TranspositionTable;

/// A position with no such win has an entry under a key of its own, in the bucket of its other entries.
const NO_VCF_KEY: u64 = 1 << 58;

/// If its budget runs out, it leaves the board wherever it was. The table has what it had found.
pub struct LongVcf<'a, 'b> {
    pub board: &'a mut Board,
    pub evaluator: &'a mut Evaluator,
    pub table: &'a mut TranspositionTable,
    pub budget: &'a mut Budget<'b>,
}

impl LongVcf<'_, '_> {
    /// For the side to move. Each step of a win is stored, for the line to be read back.
    pub fn find_win(&mut self) -> Result<Option<ScoredMove>, Exhausted> {
        self.budget.count_node()?;
        let key = self.board.key() ^ NO_VCF_KEY;
        if let ThreatStatus::Win { cell, plies } = self.board.threat_status() {
            return Ok(Some(ScoredMove { cell, score: win_in(self.board, plies) }));
        } else if self.table.probe(key).is_some() {
            return Ok(None);
        } else if let Some(entry) = Entry::probe(self.table, self.board).filter(|entry| entry.is_proof()) {
            let score = entry.score;
            return Ok(entry.best_move.filter(|_| is_win(score)).map(|cell| ScoredMove { cell, score }));
        }
        let nodes_before = self.budget.nodes();
        for cell in self.fours() {
            self.board.play(cell);
            let score = self.beat_every_block()?;
            self.board.undo();
            if let Some(score) = score {
                let static_eval = self.evaluator.evaluate(self.board);
                Entry { score, bound: Bound::Lower, depth: 0, static_eval, best_move: Some(cell) }
                    .store(self.table, self.board);
                return Ok(Some(ScoredMove { cell, score }));
            }
        }
        self.table.store(key, (self.budget.nodes() - nodes_before + 1).ilog2(), 0);
        Ok(None)
    }

    /// The legal ones. Those that leave the most threes to go on with come first.
    fn fours(&self) -> Vec<Cell> {
        let (board, side) = (&self.board, self.board.side_to_move());
        let mut fours: Vec<Cell> =
            board.own_threats().fours.iter().filter(|&cell| !board.is_forbidden(cell)).collect();
        fours.sort_by_key(|&cell| Reverse(follow_ups(board.patterns(cell), side)));
        fours
    }

    /// The attacker's score, if it has just made a four that wins.
    fn beat_every_block(&mut self) -> Result<Option<i32>, Exhausted> {
        let blocks = match self.board.threat_status() {
            ThreatStatus::MustBlock(cell) => [Some(cell), None],
            ThreatStatus::MustChooseBlock(cells) => cells.map(Some),
            // The four has left the opponent's five to be played.
            _ => return Ok(None),
        };
        let mut slowest = i32::MAX;
        for block in blocks.into_iter().flatten() {
            self.board.play(block);
            let win = self.find_win()?;
            self.board.undo();
            let Some(win) = win else { return Ok(None) };
            slowest = slowest.min(win.score);
        }
        Ok(Some(slowest))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::network::Network;
    use crate::engine::search::score::distance;
    use crate::engine::tests::endings::{Minimax, endings};
    use crate::engine::value::Value;

    #[test]
    fn its_wins_are_true() {
        let (mut minimax, mut long_proofs) = (Minimax::default(), 0);
        for games in Vec::from_iter(endings(60)).chunk_by(|one, next| one.rules() == next.rules()) {
            let (board, table) = (&mut *Board::new(games[0].rules()), &mut TranspositionTable::new());
            let evaluator = &mut Evaluator::new(Network::for_rules(board.rules()));
            for game in games {
                board.set_position(game);
                let budget = &mut Budget::of_nodes(u64::MAX);
                if let Some(win) = (LongVcf { board, evaluator, table, budget }).find_win().unwrap() {
                    let plies = distance(board, win.score).unwrap();
                    minimax.confirm(game, Value::Win, plies, Some(win.cell.number(game.rules())));
                    long_proofs += usize::from(plies > 4);
                }
            }
        }
        println!("{long_proofs} proofs of five plies or more");
        assert!(long_proofs > 15, "{long_proofs}");
    }
}
