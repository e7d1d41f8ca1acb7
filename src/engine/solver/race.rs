//! Whether the attacker can win within so many moves, for choosing the quickest win or the slowest loss.
//!
//! Sound: a line that lacks more cells than there are moves left cannot matter, and domination keeps
//! the length of a game. Zones and twins do not, so they are not used here.

use super::contest::{Cells, Contest, answers};
use super::domination::{Survey, Taste};
use super::pairing;
use crate::engine::bits::scatter;
use crate::engine::budget::{Budget, Spent};
use crate::engine::table::Table;

pub(super) struct Race<'a> {
    pub(super) table: &'a mut Table,
    pub(super) budget: &'a mut Budget,
}

impl Race<'_> {
    /// The attacker is to move, and has `moves` moves.
    pub(super) fn attack(&mut self, contest: &Contest, moves: u32) -> Result<bool, Spent> {
        self.budget.spend()?;
        if contest.attack.wins() != 0 || moves <= 1 {
            return Ok(contest.attack.wins() != 0 && moves > 0);
        }
        let is_in_reach = |line: Cells| line.count_ones() <= moves;
        let contest = Contest {
            attack: contest.attack.filtered(is_in_reach),
            defence: contest.defence.filtered(is_in_reach),
        };
        let key = contest.key() ^ scatter(scatter(moves.into()));
        if let Some(wins) = self.table.get(key) {
            return Ok(wins != 0);
        }
        let wins = pairing::find(contest.attack.all()).is_none() && {
            let untried = Some(contest.defence.wins()).filter(|&threats| threats != 0).unwrap_or(Cells::MAX);
            any(&Survey::of(&contest, &Taste::ATTACKER), untried, |cell| {
                self.defend(&contest.after_attack(cell), moves - 1)
            })?
        };
        self.table.put(key, moves, wins.into());
        Ok(wins)
    }

    /// The defender is to move, and then the attacker has `moves` moves.
    pub(super) fn defend(&mut self, contest: &Contest, moves: u32) -> Result<bool, Spent> {
        self.budget.spend()?;
        if contest.defence.wins() != 0 || contest.attack.all().iter().all(|line| line.count_ones() > moves) {
            return Ok(false);
        }
        let holds = any(
            &Survey::of(contest, &Taste::DEFENDER),
            answers(&contest.defence, &contest.attack),
            |cell| Ok(!self.attack(&contest.after_defence(cell), moves)?),
        )?;
        Ok(!holds)
    }
}

fn any(
    survey: &Survey,
    mut untried: Cells,
    mut works: impl FnMut(Cells) -> Result<bool, Spent>,
) -> Result<bool, Spent> {
    while let Some(cell) = survey.heaviest(untried) {
        if works(cell)? {
            return Ok(true);
        }
        untried &= !survey.below(cell);
    }
    Ok(false)
}
