//! An OR node: the attacker needs one move that wins, and works on the one that looks the cheapest.

use super::prospect::Cost;
use super::prospect::Prospect::{self, Costs, Wins};
use super::{Prover, estimates};
use crate::engine::budget::Exhausted;
use crate::engine::search::surprisal::RatedMove;

/// It keeps to a move until that is this many times as dear as the next: the 1 + ε trick, against thrashing.
const PATIENCE: f32 = 1.27;
/// A winning move counts in the history as the best move of a search this deep. The defender's idle replies
/// mostly lose to the same few.
const HISTORY_DEPTH: i32 = 900;

impl Prover<'_, '_> {
    /// `estimate` is the position's cost by its score, and `moves` come likeliest first.
    pub(super) fn attack(
        &mut self,
        moves: &mut dyn Iterator<Item = RatedMove>,
        estimate: Cost,
        limit: Cost,
    ) -> Result<Prospect, Exhausted> {
        // The moves that have been tried, and last of all the likeliest that has not.
        let mut listed: Vec<(RatedMove, Cost)> = Vec::new();
        let mut lists_another = true;
        loop {
            while lists_another && let Some(rated @ (cell, surprisal)) = moves.next() {
                match self.known_after(cell) {
                    Some(win @ Wins { .. }) => return Ok(win),
                    Some(Costs(cost)) => listed.push((rated, cost)),
                    None => {
                        listed.push((rated, estimates::of_attack(estimate, surprisal)));
                        lists_another = false;
                    }
                }
            }
            let (cheapest, [least, second]) = two_cheapest(&listed);
            if least > limit {
                return Ok(Costs(least));
            }
            let rated @ (cell, _) = listed[cheapest].0;
            lists_another = cheapest == listed.len() - 1;
            // The next untried move is no cheaper than this one, so it may be the second.
            let second = if lists_another { second.min(least * PATIENCE) } else { second };
            match self.prove_after(cell, limit.min(second * PATIENCE))? {
                Costs(cost) => listed[cheapest].1 = cost,
                win => {
                    self.history.learn(self.board, HISTORY_DEPTH, Some(cell), &[rated]);
                    return Ok(win);
                }
            }
        }
    }
}

/// The index of the cheapest, with its cost and the next one's.
fn two_cheapest(moves: &[(RatedMove, Cost)]) -> (usize, [Cost; 2]) {
    moves.iter().enumerate().fold(
        (0, [Cost::INFINITY; 2]),
        |(cheapest, [least, second]), (index, &(_, cost))| {
            if cost < least { (index, [cost, least]) } else { (cheapest, [least, second.min(cost)]) }
        },
    )
}
