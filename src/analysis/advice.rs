//! Chooses a move to advise, for hints and reviews alike.
//!
//! A search that proves nothing gives only a guess, and the defence that looks best from the defender's side
//! often falls to a search from the attacker's. So each guess is checked by such a search. One that is
//! refuted is ruled out, and the best of the rest is tried, until one holds or all are lost.

use super::allowance::Allowance;
use super::explanation::with_opinion;
use super::{Analyser, Explanation};
use crate::engine::{SearchResult, Value};
use crate::game::Game;
use crate::random::Random;

/// The most units for a search that proposes a move, and for one that checks it.
const SEARCH_UNITS: f64 = 1.0;
const CHECK_UNITS: f64 = 5.0;
/// The most that each may take of what is spare. The rest is for the next move, if this one is refuted.
const SEARCH_SHARE: f64 = 0.5;
const CHECK_SHARE: f64 = 0.75;

/// What a search for a move to advise has found.
pub(super) struct Advice {
    /// Its line starts with the move.
    pub(super) result: SearchResult,
    /// Where nothing is proven, the units of the check that the move survived.
    pub(super) check: f64,
    /// The units that the hardest of its refutations took.
    pub(super) hardest_proof: f64,
}

impl Analyser {
    /// Never advises a move that it knows to lose, unless all do. `refuted` has the lines of any such moves.
    pub(super) fn advise(
        &mut self,
        game: &Game,
        mut refuted: Vec<SearchResult>,
        allowance: &mut Allowance,
    ) -> Advice {
        let mut hardest_proof: f64 = 0.0;
        loop {
            let guess = self.propose(game, &refuted, allowance);
            if guess.value != Value::Unknown || guess.is_safe {
                hardest_proof = hardest_proof.max(allowance.last_cost());
                return Advice { result: guess, check: f64::INFINITY, hardest_proof };
            }
            let units = CHECK_UNITS.min(allowance.spare() * CHECK_SHARE);
            let checked = allowance
                .spend(units, game, |budget| self.engine.analyse_move(game, guess.best_move(), budget));
            if checked.value != Value::Unknown {
                hardest_proof = hardest_proof.max(allowance.last_cost());
            }
            let (result, check) = match checked.value {
                Value::Lose => {
                    refuted.push(checked);
                    continue;
                }
                Value::Win => (checked, f64::INFINITY),
                Value::Draw => (safe(checked), f64::INFINITY),
                // The opponent is proven not to lose, but the move is not refuted either.
                Value::Unknown if checked.is_safe => (guess, units),
                // A search that finished no iteration has checked nothing.
                Value::Unknown if checked.depth == 0 => (guess, 0.0),
                Value::Unknown => (checked, units),
            };
            return Advice { result, check, hardest_proof };
        }
    }

    /// The best move that is not refuted. A value is proven of the whole position.
    fn propose(&mut self, game: &Game, refuted: &[SearchResult], allowance: &mut Allowance) -> SearchResult {
        let is_open = |&cell: &usize| refuted.iter().all(|loss| loss.best_move() != cell);
        let open: Vec<usize> = game.empty_cells().filter(is_open).collect();
        let best = (!open.is_empty()).then(|| {
            allowance.spend(search_units(allowance), game, |budget| {
                with_opinion(budget, |budget| {
                    if refuted.is_empty() || self.engine.can_solve(game, budget) {
                        let result = self.engine.analyse(game, budget);
                        if result.value != Value::Unknown || is_open(&result.best_move()) {
                            return result;
                        }
                    }
                    match self.engine.analyse_among(game, &open, Value::Win, budget) {
                        draw if draw.value == Value::Draw => safe(draw),
                        other => other,
                    }
                })
            })
        });
        match best {
            Some(best) if best.value != Value::Lose => best,
            // A loss with no known distance may be the longest.
            lost => (refuted.iter().cloned().chain(lost))
                .max_by_key(|loss| loss.distance.unwrap_or(usize::MAX))
                .expect("a game in progress has a move"),
        }
    }

    /// Explains a result. Of the moves that keep a proven value, the line starts with the one that `best`
    /// would play: the quickest win, the longest defence, or the draw that sets the most traps.
    pub(super) fn explain_best(
        &mut self,
        game: &Game,
        mut result: SearchResult,
        allowance: &mut Allowance,
    ) -> Explanation {
        if result.value != Value::Unknown {
            let chosen = allowance.spend(search_units(allowance), game, |budget| {
                // A fixed seed, so that ties go the same way each time.
                self.engine.choose_move(game, budget, &mut Random::new(Some(0)))
            });
            if chosen.value == result.value {
                result = chosen;
            }
        }
        allowance.spend(search_units(allowance) / 2.0, game, |budget| self.explain(game, result, budget))
    }
}

fn search_units(allowance: &Allowance) -> f64 {
    SEARCH_UNITS.min(allowance.spare() * SEARCH_SHARE)
}

/// For a move that is proven to draw. Another might win, so the position's value stays unknown.
fn safe(draw: SearchResult) -> SearchResult {
    SearchResult { value: Value::Unknown, is_safe: true, ..draw }
}
