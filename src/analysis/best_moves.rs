//! The best few moves of a position, each with its line: what chess engines call multi-PV.

use std::ops::ControlFlow;

use super::explanation::{SEARCH_SHARE, with_opinion};
use super::{Analyser, Estimate, Explanation};
use crate::engine::{Budget, Limits, Progress, Value};
use crate::game::Game;

/// The share of the budget for the best move, if others are wanted too. They divide what it leaves.
const BEST_MOVE_SHARE: f64 = 0.6;

/// What [`Analyser::best_moves`] found.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize))]
#[non_exhaustive]
pub struct BestMoves {
    /// The position itself. Its line is that of the best move.
    pub verdict: Explanation,
    /// Best first: the quickest wins, then draws and unproven moves by their chances, then the longest losses.
    /// Each explains the position as if its line's first move had to be played.
    pub moves: Vec<Explanation>,
}

impl BestMoves {
    /// Whether no longer search could add anything.
    pub(super) fn is_final(&self) -> bool {
        self.moves.iter().chain([&self.verdict]).all(Explanation::is_final)
    }
}

impl Analyser {
    /// Explains a position, and `count` of its best moves, or as many as there are and the limits reach.
    /// The limits are for all of them together, and reports are about the best move.
    ///
    /// ```
    /// use tic_tac_toe::{Analyser, Limits, Progress, Value};
    ///
    /// let game = "3x3x3:a1,b2,b1".parse()?;
    /// let best = Analyser::new().best_moves(&game, 2, Limits::default(), Progress::ignore);
    /// assert_eq!((best.verdict.value, best.verdict.variation[0]), (Value::Draw, 2));
    /// assert_eq!((best.moves[1].value, best.moves[1].plies), (Value::Lose, Some(2)));
    /// # Ok::<(), tic_tac_toe::Error>(())
    /// ```
    pub fn best_moves(
        &mut self,
        game: &Game,
        count: usize,
        limits: Limits,
        mut on_progress: impl FnMut(&Progress) -> ControlFlow<()>,
    ) -> BestMoves {
        let mut budget = self.begin(game, limits, &mut on_progress);
        let count = count.min(game.legal_moves().count());
        let share = if count > 1 { BEST_MOVE_SHARE } else { 1.0 };
        let position = budget.with_share(share, |budget| self.search_and_explain(game, budget));
        if position.variation.is_empty() {
            return BestMoves { verdict: position, moves: Vec::new() };
        }
        let mut moves = vec![position.clone()];
        while moves.len() < count && !budget.is_exhausted() {
            let share = 1.0 / (count - moves.len()) as f64;
            let next =
                budget.with_share(share, |budget| self.next_best(game, position.value, &moves, budget));
            // A later search can prove what an earlier one missed.
            let place = moves.iter().position(|listed| listed.merit() < next.merit());
            moves.insert(place.unwrap_or(moves.len()), next);
        }
        let verdict = verdict(position, &moves[0]);
        moves.truncate(count);
        BestMoves { verdict, moves }
    }

    /// The best move that is not listed yet, in a position that has this value.
    fn next_best(
        &mut self,
        game: &Game,
        value: Value,
        listed: &[Explanation],
        budget: &mut Budget,
    ) -> Explanation {
        let is_listed = |&cell: &usize| listed.iter().any(|listed| listed.variation[0] == cell);
        let moves: Vec<usize> = game.legal_moves().filter(|cell| !is_listed(cell)).collect();
        // A loss was proven of all the moves that were left then, so its bound holds for these too.
        let loss = listed.last().filter(|worst| worst.value == Value::Lose);
        let at_best = match value {
            _ if loss.is_some() => Value::Lose,
            Value::Unknown => Value::Win,
            proven => proven,
        };
        let mut result = budget.with_share(SEARCH_SHARE, |budget| {
            with_opinion(budget, |budget| self.engine.analyse_among(game, &moves, at_best, budget))
        });
        result.distance = result.distance.or(loss.and_then(|loss| loss.plies));
        let mut next = self.explain_among(game, &moves, result, budget);
        // The searches that preferred other moves had more of the budget, so this one does not overrule them.
        let estimates = listed.iter().filter_map(|listed| listed.estimate);
        let ceilings = estimates.chain((value == Value::Draw).then_some(Estimate::EVEN));
        next.estimate = next.estimate.map(|own| ceilings.fold(own, Estimate::min));
        next
    }
}

/// What the search of the whole position found, unless a later one has found a better move.
fn verdict(position: Explanation, best: &Explanation) -> Explanation {
    match best.value {
        _ if *best == position => position,
        // The moves that were listed before it have only bounds, and might win sooner still.
        Value::Win => Explanation { exact: false, ..best.clone() },
        // They are not proven to be worse than a draw.
        _ => Explanation::of_estimate(best.estimate.unwrap_or(Estimate::EVEN), best.variation.clone()),
    }
}
