//! The distance of a proven win or loss, and its line, from the [mate search](super::mate_search).
//!
//! A distance is tightened from above: can the winner do it a move sooner? Each yes is a better bound, so
//! the budget may end at any time, and a refutation makes the bound exact.

use std::mem;
use std::ops::ControlFlow::{self, Break, Continue};

use super::mate_search::{MateSearch, Proof, QUICKEST_QUIET_WIN, UNLIMITED};
use super::policy::ranked_moves;
use super::surprisal::{ONE_BIT, RatedMove};
use crate::engine::budget::Exhausted;
use crate::engine::cell::Cell;
use crate::engine::patterns::ThreatStatus;
use crate::engine::solver;

/// A win in three moves, for either side, is cheap enough to look for exhaustively.
pub const SHORT_WIN: usize = QUICKEST_QUIET_WIN + 1;
/// The allowance of the first search for a longer one.
const FIRST_ALLOWANCE: i32 = 3 * ONE_BIT;
/// Where a distance is not exact, only so many of the likeliest defences are compared. A far-off move has
/// had the least search, and so may have the loosest bound, but it is no defence.
const PLAUSIBLE_DEFENCES: usize = 6;
/// The most nodes for each of them.
const NODES_PER_DEFENCE: u64 = 512;
/// Where the distance is exact, the nodes for each defence in the first round.
const FIRST_EXACT_NODES: u64 = 20_000;

/// What is proven about a win or a loss at the root.
#[derive(Clone, Copy)]
pub struct Distance {
    /// Whether the side to move is the winner.
    pub is_win: bool,
    /// For a win, a move that keeps the bound.
    pub first: Cell,
    /// The most plies that the winner needs.
    pub plies: usize,
    pub is_exact: bool,
}

impl MateSearch<'_, '_> {
    /// Looks for a win within `plies`, for a side to move that may play only `moves`. If there is one, it
    /// becomes the distance. If not, and nothing lies between the two, the distance is exact.
    pub fn tighten(
        &mut self,
        moves: &[RatedMove],
        distance: &mut Distance,
        plies: usize,
    ) -> Result<(), Exhausted> {
        let find = if distance.is_win { Self::find_attack } else { Self::find_defence };
        let ask = |search: &mut Self, allowance| find(search, &mut moves.iter().copied(), plies, allowance);
        if let (Proof::Wins(plies), cell) = self.widen(plies, ask)? {
            (distance.plies, distance.first) = (plies, cell.unwrap_or(distance.first));
        } else {
            distance.is_exact = plies + 2 >= distance.plies;
        }
        Ok(())
    }

    /// The line to the winning move. Each of the winner's moves is proven to keep the bound, again if the
    /// table has lost that step. A loser starts with the first of `moves`, unless another lasts longer.
    pub fn line(&mut self, moves: &[RatedMove], distance: Distance) -> Result<Vec<Cell>, Exhausted> {
        let Distance { is_win, first, plies, is_exact } = distance;
        let (root_ply, winner) = (self.board.ply(), self.board.side_to_move());
        let winner = if is_win { winner } else { !winner };
        let (mut cell, mut plies) =
            if is_win { (first, plies) } else { self.longest_defence(moves, plies, is_exact)? };
        while !self.board.own_threats().fives.contains(cell) {
            self.board.play(cell);
            if self.board.must_pass() {
                self.board.pass();
                plies -= 1;
            }
            (cell, plies) = if self.board.side_to_move() == winner {
                self.winning_move(plies - 1)?
            } else {
                let moves = ranked_moves(self.board, self.evaluator);
                self.longest_defence(&moves, plies - 1, is_exact)?
            };
        }
        Ok(self.board.moves_since(root_ply).chain([cell]).collect())
    }

    /// One of `moves` that wins, or none if the side to move cannot force a win.
    pub fn find_winning_move(&mut self, moves: &[RatedMove]) -> Result<Option<Cell>, Exhausted> {
        if solver::is_blockaded(self.board) {
            return Ok(None);
        }
        let plies = self.board.plies_left();
        let ask =
            |search: &mut Self, allowance| search.find_attack(&mut moves.iter().copied(), plies, allowance);
        Ok(self.widen(plies, ask)?.1)
    }

    /// One of `moves` after which the opponent cannot force a win, or none if they all lose.
    pub fn find_safe_move(&mut self, moves: &[RatedMove]) -> Result<Option<Cell>, Exhausted> {
        if let ThreatStatus::Win { cell, .. } = self.board.threat_status() {
            return Ok(Some(cell));
        }
        let plies = self.board.plies_left();
        let ask =
            |search: &mut Self, allowance| search.find_defence(&mut moves.iter().copied(), plies, allowance);
        Ok(self.widen(plies, ask)?.1)
    }

    /// A move that wins within `plies`, as one is proven to, and the most plies that it takes.
    fn winning_move(&mut self, plies: usize) -> Result<(Cell, usize), Exhausted> {
        if let ThreatStatus::MustBlock(cell) = self.board.threat_status() {
            return Ok((cell, plies));
        }
        match self.widen(plies, |search, allowance| search.attack(plies, allowance))? {
            (Proof::Wins(plies), Some(cell)) => Ok((cell, plies)),
            _ => unreachable!("a proven win cannot be refuted"),
        }
    }

    /// The first of `moves` to last the longest, and the plies within which it loses. All lose within `plies`.
    pub fn longest_defence(
        &mut self,
        moves: &[RatedMove],
        mut plies: usize,
        is_exact: bool,
    ) -> Result<(Cell, usize), Exhausted> {
        loop {
            let sooner = plies.saturating_sub(2);
            let found = if is_exact {
                self.find_lasting_defence(moves, sooner)?
            } else {
                self.find_stubborn_defence(moves, sooner)
            };
            match found {
                Break(cell) => return Ok((cell, plies)),
                Continue(longest) => plies = longest,
            }
        }
    }

    /// A move that is proven not to lose within `plies`, or else the most plies that any lasts.
    ///
    /// Beating one defence can take far longer than showing that another lasts. So each round limits the nodes for a
    /// defence, and those that it leaves open get more in the next.
    fn find_lasting_defence(
        &mut self,
        moves: &[RatedMove],
        plies: usize,
    ) -> Result<ControlFlow<Cell, usize>, Exhausted> {
        let (mut open, mut nodes, mut longest) = (moves.to_vec(), FIRST_EXACT_NODES, 0);
        while !open.is_empty() {
            for rated @ (cell, _) in mem::take(&mut open) {
                match self.try_defence_within(nodes, cell, plies, UNLIMITED) {
                    Ok(Proof::Wins(lasts)) => longest = longest.max(lasts),
                    Ok(_) => return Ok(Break(cell)),
                    Err(Exhausted) if self.budget.is_exhausted() => return Err(Exhausted),
                    Err(Exhausted) => open.push(rated),
                }
            }
            nodes = nodes.saturating_mul(4);
        }
        Ok(Continue(longest))
    }

    /// The same for a distance that is only a bound. A likely move that takes long to beat counts as one that lasts.
    fn find_stubborn_defence(&mut self, moves: &[RatedMove], plies: usize) -> ControlFlow<Cell, usize> {
        let mut longest = 0;
        for &(cell, _) in moves.iter().take(PLAUSIBLE_DEFENCES) {
            match self.try_defence_within(NODES_PER_DEFENCE, cell, plies, first_allowance(plies)) {
                Ok(Proof::Wins(lasts)) => longest = longest.max(lasts),
                _ => return Break(cell),
            }
        }
        Continue(longest)
    }

    fn try_defence_within(
        &mut self,
        nodes: u64,
        cell: Cell,
        plies: usize,
        allowance: i32,
    ) -> Result<Proof, Exhausted> {
        let Self { board, evaluator, table, budget } = self;
        let ply = board.ply();
        let proof = budget.with_node_limit(nodes, |budget| {
            MateSearch { board, evaluator, table, budget }.try_defence(cell, plies, allowance)
        });
        board.rewind(ply);
        proof
    }

    /// Iterative broadening: asks again with a larger allowance, until the answer is a proof either way.
    fn widen(
        &mut self,
        plies: usize,
        mut ask: impl FnMut(&mut Self, i32) -> Result<(Proof, Option<Cell>), Exhausted>,
    ) -> Result<(Proof, Option<Cell>), Exhausted> {
        let mut allowance = first_allowance(plies);
        loop {
            match ask(self, allowance)? {
                (Proof::Unproven, _) => allowance = (allowance + ONE_BIT + allowance / 8).min(UNLIMITED),
                answer => return Ok(answer),
            }
        }
    }
}

fn first_allowance(plies: usize) -> i32 {
    if plies <= SHORT_WIN { UNLIMITED } else { FIRST_ALLOWANCE }
}
