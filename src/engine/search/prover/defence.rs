//! An AND node: the attacker must beat every move, and works on the one that looks the likeliest to hold.

use super::prospect::Cost;
use super::prospect::Prospect::{self, Costs, Wins};
use super::twins::{Twin, Twins};
use super::{Prover, estimates};
use crate::engine::budget::Exhausted;
use crate::engine::cell::Cell;
use crate::engine::search::entry::Entry;
use crate::engine::search::move_picker::MovePicker;
use crate::engine::search::score::distance;
use crate::engine::search::simulation::{Simulation, can_be_twin};

/// The most moves that it compares at a time. Another is taken in whenever one is beaten.
const MOST_OPEN: usize = 2;

impl Prover<'_, '_> {
    /// The picker has the candidates. Unless a fork is threatened, the isolated cells follow them.
    pub(super) fn defend(
        &mut self,
        picker: &mut MovePicker,
        must_defend: bool,
        limit: Cost,
    ) -> Result<Prospect, Exhausted> {
        // Against a fork, the moves that are left out lose in four plies.
        let (mut longest, mut defence) = (if must_defend { 4 } else { 0 }, None);
        let mut untried = if must_defend { 0 } else { self.board.count_legal() };
        let (mut open, mut twins) = (Vec::<(Cell, Cost)>::new(), Twins::default());
        loop {
            let total = open.iter().map(|&(_, cost)| cost).sum::<Cost>() + estimates::of_replies(untried);
            if total > limit {
                return Ok(Costs(total));
            }
            let next = (open.len() < MOST_OPEN).then(|| self.next_defence(picker, untried)).flatten();
            let (cell, prospect) = if let Some(cell) = next {
                untried = untried.saturating_sub(1);
                (cell, self.first_look(cell, &twins)?)
            } else if let Some(dearest) = dearest(&open) {
                let (cell, cost) = open.swap_remove(dearest);
                (cell, self.prove_after(cell, cost + (limit - total))?)
            } else {
                return Ok(Wins { plies: longest, cell: defence });
            };
            match prospect {
                Wins { plies, .. } => {
                    if let Some(twin) = self.as_twin(cell, plies) {
                        twins.add(twin);
                    }
                    if plies > longest {
                        (longest, defence) = (plies, Some(cell));
                    }
                }
                Costs(cost) => open.push((cell, cost)),
            }
        }
    }

    /// With no search: by the table, by the proof against a beaten defence, or else by the evaluation.
    fn first_look(&mut self, cell: Cell, twins: &Twins) -> Result<Prospect, Exhausted> {
        if let Some(known) = self.known_after(cell) {
            return Ok(known);
        }
        for beaten in twins.to_try() {
            let Self { board, table, budget, .. } = self;
            if let Some(win) = (Simulation { board, table, budget }).refute(cell, beaten)?
                && let Some(plies) = distance(self.board, win)
            {
                return Ok(Wins { plies, cell: Some(cell) });
            }
        }
        self.prove_after(cell, 0.0)
    }

    fn as_twin(&self, defence: Cell, plies: usize) -> Option<Twin> {
        can_be_twin(self.board, defence).then(|| {
            let reply = Entry::probe_key(self.table, self.board.key_after(defence));
            Twin { defence, reply: reply.and_then(|entry| entry.best_move), plies }
        })
    }

    fn next_defence(&self, picker: &mut MovePicker, untried: usize) -> Option<Cell> {
        let mut next = picker.next();
        if next.is_none() && untried > 0 {
            picker.load_isolated(self.board);
            next = picker.next();
        }
        next.map(|(cell, _)| cell)
    }
}

fn dearest(moves: &[(Cell, Cost)]) -> Option<usize> {
    (0..moves.len()).reduce(|dearest, index| if moves[index].1 > moves[dearest].1 { index } else { dearest })
}
