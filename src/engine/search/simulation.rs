//! Kawano's simulation: once one defence is proven to lose, the same proof is tried against the next.
//!
//! Most defences change nothing that matters, and following a proof through the table needs no evaluation
//! and no move ordering. The position whose proof is borrowed is the *twin*. Both get the same moves, so
//! their Zobrist keys keep one *difference*, and the twin needs no board.
//!
//! Sound under any rule: the twin only suggests the attacker's moves, which must be legal here too, and every defence is tried anew.

use super::entry::{Bound, Entry};
use super::pruning::INNER_VCF_NODES;
use super::score::{is_win, win_in};
use super::vcf;
use crate::engine::budget::{Budget, Exhausted};
use crate::engine::cell::Cell;
use crate::engine::patterns::{Board, ThreatStatus};
use crate::engine::table::TranspositionTable;

/// The attacker's score, whoever is to move, if it is proven to win.
type Win = Result<Option<i32>, Exhausted>;

/// A four leaves the attacker no choice, so it has no proof to lend or to borrow.
pub fn can_be_twin(board: &Board, defence: Cell) -> bool {
    !board.own_threats().fours.contains(defence)
}

/// If its budget runs out, it leaves the board wherever it was.
pub struct Simulation<'a, 'b> {
    pub board: &'a mut Board,
    pub table: &'a mut TranspositionTable,
    pub budget: &'a mut Budget<'b>,
}

impl Simulation<'_, '_> {
    /// Whether `defence` loses the way that `beaten`, another move here, is proven to.
    pub fn refute(&mut self, defence: Cell, beaten: Cell) -> Win {
        if !(can_be_twin(self.board, defence) && can_be_twin(self.board, beaten)) {
            return Ok(None);
        }
        let difference = self.board.key_after(defence) ^ self.board.key_after(beaten);
        self.after(defence, Self::attack, difference)
    }

    fn after(&mut self, cell: Cell, turn: fn(&mut Self, u64) -> Win, difference: u64) -> Win {
        self.budget.count_node()?;
        self.board.play(cell);
        let win = turn(self, difference)?;
        self.board.undo();
        Ok(win)
    }

    fn attack(&mut self, difference: u64) -> Win {
        match self.board.threat_status() {
            ThreatStatus::Win { plies, .. } => return Ok(Some(win_in(self.board, plies))),
            ThreatStatus::Loss { .. } => return Ok(None),
            ThreatStatus::MustBlock(cell) => return self.block(cell, difference),
            ThreatStatus::MustChooseBlock(_) | ThreatStatus::MustDefend | ThreatStatus::Quiet => {}
        }
        if let Some(own) = self.proof(self.board.key()) {
            return Ok(is_win(own.score).then_some(own.score));
        }
        // The table leaves out most wins by VCF.
        let Some(twin) = self.proof(self.board.key() ^ difference) else {
            return Ok(vcf::find_win(self.board, self.budget, INNER_VCF_NODES)?.map(|win| win.score));
        };
        let Some(cell) = twin.best_move.filter(|&cell| is_win(twin.score) && self.board.is_legal(cell))
        else {
            return Ok(None);
        };
        let win = self.after(cell, Self::defend, difference)?;
        Ok(win.inspect(|&score| Entry { score, bound: Bound::Lower, ..twin }.store(self.table, self.board)))
    }

    /// A four that the twin has not met only delays its proof, so the twin sits out the four and the block.
    fn block(&mut self, cell: Cell, difference: u64) -> Win {
        let (before, after) = (self.board.key_at(self.board.ply() - 1), self.board.key_after(cell));
        let delay = if self.proof(after ^ difference).is_some() { 0 } else { before ^ after };
        self.after(cell, Self::defend, difference ^ delay)
    }

    fn defend(&mut self, difference: u64) -> Win {
        let status = self.board.threat_status();
        match status {
            ThreatStatus::Loss { .. } => return Ok(Some(win_in(self.board, 2))),
            ThreatStatus::Win { .. } => return Ok(None),
            ThreatStatus::MustBlock(cell) => return self.after(cell, Self::attack, difference),
            ThreatStatus::MustChooseBlock(_) | ThreatStatus::MustDefend | ThreatStatus::Quiet => {}
        }
        match self.proof(self.board.key()) {
            Some(own) => Ok(is_win(-own.score).then_some(-own.score)),
            None if status != ThreatStatus::Quiet => self.try_defences(difference),
            // Any move may hold here, and sorting them out is work for a search.
            None => Ok(None),
        }
    }

    fn try_defences(&mut self, difference: u64) -> Win {
        let twin = self.proof(self.board.key() ^ difference);
        let mut defences = Vec::new();
        self.board.for_each_defence(&mut |cell| defences.push(cell));
        // The twin's longest defence is the likeliest to hold.
        if let Some(index) =
            defences.iter().position(|&cell| twin.is_some_and(|twin| twin.best_move == Some(cell)))
        {
            defences.swap(0, index);
        }
        // The moves that are left out lose in four plies.
        let (mut slowest, mut best_move) = (win_in(self.board, 4), None);
        for cell in defences {
            match self.after(cell, Self::attack, difference)? {
                Some(score) if score <= slowest => (slowest, best_move) = (score, Some(cell)),
                Some(_) => {}
                None => return Ok(None),
            }
        }
        if let Some(twin) = twin {
            Entry { score: -slowest, bound: Bound::Upper, best_move, ..twin }.store(self.table, self.board);
        }
        Ok(Some(slowest))
    }

    fn proof(&self, key: u64) -> Option<Entry> {
        Entry::probe_key(self.table, key).filter(|entry| entry.is_proof())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Engine;
    use crate::engine::search::Purpose;
    use crate::engine::search::score::distance;
    use crate::engine::tests::positions;
    use crate::engine::value::Value;
    use crate::game::GameState;

    #[test]
    fn what_it_refutes_the_solver_refutes() {
        let (mut engine, mut judge, mut long_proofs, mut holds) = (Engine::new(), Engine::new(), 0, 0);
        for game in positions(3).iter().filter(|game| game.rules().cells() < 50) {
            let is_open = |&cell: &usize| game.after(cell).state() == GameState::InProgress;
            let mut beaten = None;
            for number in game.legal_moves().filter(is_open) {
                let (cell, after) = (Cell::from_number(game.rules(), number), game.after(number));
                let (searcher, table) = engine.cache.searcher(game);
                let (board, budget) = (&mut *searcher.board, &mut Budget::of_nodes(u64::MAX));
                let refuted =
                    beaten.map(|beaten| Simulation { board, table, budget }.refute(cell, beaten).unwrap());
                if let Some(Some(win)) = refuted {
                    assert_eq!(judge.analyse(&after, budget).value, Value::Win, "{}", after.position());
                    long_proofs += usize::from(distance(&searcher.board, win).unwrap() > 6);
                    continue;
                }
                let (searcher, table) = engine.cache.searcher(&after);
                if is_win(searcher.search(table, &mut Budget::of_nodes(200), Purpose::Analysis).score) {
                    beaten = Some(cell);
                } else {
                    holds += usize::from(refuted.is_some());
                }
            }
        }
        assert!(long_proofs > 100 && holds > 100, "{long_proofs} {holds}");
    }
}
