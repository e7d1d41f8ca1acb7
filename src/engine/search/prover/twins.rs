//! The beaten defences of one position, whose proofs are simulated against the next defence.
//!
//! A defence that spoils one attack mostly loses to another, so it keeps a twin for each winning reply.

use crate::engine::cell::Cell;

/// Each that fails costs a simulation.
const MOST_TRIED: usize = 4;

pub struct Twin {
    pub defence: Cell,
    /// The attacker's answer, if the table has it.
    pub reply: Option<Cell>,
    pub plies: usize,
}

/// The quickest win is first, since the fewer cells a proof needs, the fewer defences spoil it.
#[derive(Default)]
pub struct Twins(Vec<Twin>);

impl Twins {
    pub fn add(&mut self, twin: Twin) {
        match self.0.iter_mut().find(|known| known.reply == twin.reply) {
            Some(known) if known.plies < twin.plies => return,
            Some(known) => *known = twin,
            None => self.0.push(twin),
        }
        self.0.sort_by_key(|twin| twin.plies);
    }

    pub fn to_try(&self) -> impl Iterator<Item = Cell> {
        self.0.iter().take(MOST_TRIED).map(|twin| twin.defence)
    }
}
