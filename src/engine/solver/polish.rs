//! Chooses among moves of equal proven value. It keeps the value whenever the budget ends.

use super::Solver;
use super::contest::Cells;
use super::race::Race;
use super::search::{Proof, Search, UNLIMITED};
use crate::engine::budget::{Budget, Spent};
use crate::engine::table::Table;
use crate::engine::{Value, Verdict};

impl Solver {
    /// The quickest win, the slowest loss, or the draw that leaves the most losing replies.
    /// Of equal moves, it takes the first in `cells`, which are the empty ones.
    pub(in crate::engine) fn polish(
        &self,
        verdict: Verdict,
        cells: &[usize],
        table: &mut Table,
        budget: &mut Budget,
    ) -> usize {
        let mut best = verdict.cell;
        let _: Result<(), Spent> = match verdict.value {
            Value::Win => self.hasten(cells, &mut best, &mut Race { table, budget }),
            Value::Lose => self.delay(cells, &mut best, &mut Race { table, budget }),
            Value::Draw => self.set_trap(cells, &mut best, table, budget),
            Value::Unknown => Ok(()),
        };
        best
    }

    fn hasten(&self, cells: &[usize], best: &mut usize, race: &mut Race) -> Result<(), Spent> {
        for moves in 1..cells.len() as u32 {
            for &cell in cells {
                if race.defend(&self.contest.after_attack(self.bit(cell)), moves)? {
                    *best = cell;
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    fn delay(&self, cells: &[usize], best: &mut usize, race: &mut Race) -> Result<(), Spent> {
        let (contest, mut moves) = (self.contest.reversed(), 1);
        for &cell in cells {
            while !race.attack(&contest.after_defence(self.bit(cell)), moves)? {
                (*best, moves) = (cell, moves + 1);
            }
        }
        Ok(())
    }

    /// Allows each question more nodes in each pass, so that a hard one cannot starve the rest.
    fn set_trap(
        &self,
        cells: &[usize],
        best: &mut usize,
        table: &mut Table,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        let (mut nodes, mut most) = (1 << 10, 0);
        let mut is_exact = self.contest.attack.all().is_empty() && self.contest.defence.all().is_empty();
        while !is_exact {
            is_exact = true;
            let mut ask = |contest| {
                let proof = budget.lend(nodes, |budget| {
                    Search { table, budget, symmetries: &self.symmetries }.attack(&contest, UNLIMITED)
                });
                is_exact &= proof.is_ok();
                proof.or_else(|Spent| budget.spend().map(|()| Proof::Unproven))
            };
            for &cell in cells {
                let after = self.contest.after_attack(self.bit(cell));
                if let Proof::Fails(_) = ask(after.reversed())? {
                    let mut traps = 1;
                    for reply in cells
                        .iter()
                        .filter(|&&reply| reply != cell)
                        .map(|&reply| -> Cells { self.bit(reply) })
                    {
                        traps += usize::from(ask(after.after_defence(reply))? == Proof::Wins);
                    }
                    if traps > most {
                        (*best, most) = (cell, traps);
                    }
                }
            }
            nodes *= 4;
        }
        Ok(())
    }
}
