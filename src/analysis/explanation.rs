//! A value with the line behind it.

use std::cmp::Reverse;

use super::{Analyser, Estimate, ForbiddenBlock};
use crate::engine::{Budget, DecisiveLine, SearchResult, Value};
use crate::game::{Game, Move};

/// The share of a budget for the search, if its result is to be explained.
pub(super) const SEARCH_SHARE: f64 = 0.95;

/// What a position is worth to its side to move, and the line that shows why.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Explanation {
    /// What is proven.
    pub value: Value,
    /// For a win or a loss, the moves of both sides until the end.
    pub plies: Option<usize>,
    /// Whether `plies` is the quickest win against the longest defence. If not, it is a proven upper bound.
    pub exact: bool,
    /// The line, as cells, with the best move first. It is legal, and empty only where there is no cell to play. For a
    /// win or a loss it ends on the winning move: after `plies` moves if that is exact, and otherwise no later.
    /// A [forced pass](Game::must_pass) counts as a move, but is not listed, since [`Game::play`] adds it.
    pub variation: Vec<usize>,
    /// Where nothing is proven, the chance for the side to move.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
    pub estimate: Option<Estimate>,
    /// In renju, if the line ends with White's win on a cell that Black, on its last turn, may not block.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forbidden_block: Option<ForbiddenBlock>,
}

/// What a move is worth, in rising order. This is the one ranking of moves.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Merit {
    Loss { plies: Option<usize> },
    Undecided(Estimate),
    Win { plies: Reverse<Option<usize>> },
}

impl Explanation {
    /// For a game that has ended, or whose rule is unknown.
    pub(super) fn without_search(game: &Game) -> Self {
        match Value::of(game.result(game.turn())) {
            Value::Unknown => Self { value: Value::Unknown, ..Self::of_draw(Vec::new()) },
            Value::Draw => Self::of_draw(Vec::new()),
            value => Self::of_decisive(
                game,
                value,
                DecisiveLine { plies: 0, is_exact: true, variation: Vec::new() },
            ),
        }
    }

    /// For `earlier`, the position a move before this one, as if `cell` had to be played there.
    pub(super) fn preceded_by(&self, earlier: &Game, cell: usize) -> Self {
        let variation = [&[cell], &self.variation[..]].concat();
        // Another move might win sooner, unless this one ends the game.
        Self { exact: self.plies == Some(0), ..self.a_ply_earlier(earlier, variation) }
    }

    /// For `earlier`, the position before the forced pass that led to this one.
    pub(super) fn preceded_by_pass(&self, earlier: &Game) -> Self {
        self.a_ply_earlier(earlier, Vec::new())
    }

    fn a_ply_earlier(&self, earlier: &Game, variation: Vec<usize>) -> Self {
        let is_last_turn = self.plies == Some(1);
        Self {
            value: self.value.reversed(),
            plies: self.plies.map(|plies| plies + 1),
            exact: self.exact,
            variation,
            estimate: self.estimate.map(Estimate::reversed),
            forbidden_block: if is_last_turn {
                ForbiddenBlock::facing(earlier)
            } else {
                self.forbidden_block
            },
        }
    }

    /// For the position after the line's first move.
    pub(super) fn after_first_move(&self) -> Self {
        let variation = self.variation[1..].to_vec();
        Self {
            value: self.value.reversed(),
            plies: self.plies.map(|plies| plies.saturating_sub(1)),
            exact: self.exact,
            estimate: self.estimate.map(Estimate::reversed),
            // With one move left, Black's last turn is past.
            forbidden_block: self.forbidden_block.filter(|_| variation.len() > 1),
            variation,
        }
    }

    /// For the position after `moves`, if the line goes through it and on.
    pub(super) fn followed_by(&self, moves: &[Move]) -> Option<Self> {
        let is_on_line = moves.len() < self.variation.len()
            && moves.iter().zip(&self.variation).all(|(played, &cell)| played.cell() == Some(cell));
        is_on_line.then(|| moves.iter().fold(self.clone(), |line, _| line.after_first_move()))
    }

    /// Ranks the line's first move among the other moves of its position.
    pub(super) fn merit(&self) -> Merit {
        match self.value {
            Value::Lose => Merit::Loss { plies: self.plies },
            Value::Draw | Value::Unknown => Merit::Undecided(self.estimate.unwrap_or(Estimate::EVEN)),
            Value::Win => Merit::Win { plies: Reverse(self.plies) },
        }
    }

    /// Whether no search could say more.
    pub(super) fn is_final(&self) -> bool {
        self.exact || self.value == Value::Draw
    }

    /// Ranks explanations of one position. A final one is the least vague, then a tight bound, and an estimate last.
    pub(super) fn vagueness(&self) -> usize {
        if self.is_final() { 0 } else { self.plies.unwrap_or(usize::MAX) }
    }

    pub(super) fn of_decisive(
        game: &Game,
        value: Value,
        DecisiveLine { plies, is_exact, variation }: DecisiveLine,
    ) -> Self {
        let forbidden_block = ForbiddenBlock::at_end_of(game, &variation);
        Self { value, plies: Some(plies), exact: is_exact, variation, estimate: None, forbidden_block }
    }

    fn of_draw(variation: Vec<usize>) -> Self {
        Self {
            value: Value::Draw,
            plies: None,
            exact: false,
            variation,
            estimate: None,
            forbidden_block: None,
        }
    }

    pub(super) fn of_estimate(estimate: Estimate, variation: Vec<usize>) -> Self {
        Self { value: Value::Unknown, estimate: Some(estimate), ..Self::of_draw(variation) }
    }
}

impl Analyser {
    /// Searches any position and explains it, also if the game is over or its side to move must pass.
    pub(super) fn search_and_explain(&mut self, game: &Game, budget: &mut Budget) -> Explanation {
        if !game.is_searchable() {
            return Explanation::without_search(game);
        }
        if game.must_pass() {
            return self.search_and_explain(&game.after(Move::Pass), budget).preceded_by_pass(game);
        }
        let result = budget.with_share(SEARCH_SHARE, |budget| {
            with_opinion(budget, |budget| self.engine.analyse(game, budget))
        });
        self.explain(game, result, budget)
    }

    /// Explains what a search found about a game in progress. The line starts with the result's move, unless
    /// another is found to win sooner or to lose later. An unknown value may turn out to be a win.
    ///
    /// What is left of the budget goes on a tighter bound, or on more of a drawn line. With none left, it
    /// takes a few thousand nodes all the same.
    pub(super) fn explain(&mut self, game: &Game, result: SearchResult, budget: &mut Budget) -> Explanation {
        self.explain_among(game, &game.legal_moves().collect::<Vec<_>>(), result, budget)
    }

    /// The same, for a side that may play only `moves`.
    pub(super) fn explain_among(
        &mut self,
        game: &Game,
        moves: &[usize],
        result: SearchResult,
        budget: &mut Budget,
    ) -> Explanation {
        match (result.value, result.score) {
            (Value::Win | Value::Lose, _) => Explanation::of_decisive(
                game,
                result.value,
                self.engine.decisive_line(game, moves, &result, budget),
            ),
            (Value::Draw, _) => Explanation::of_draw(self.engine.drawn_line(game, &result, budget)),
            (Value::Unknown, Some(score)) => {
                let estimate = Estimate::of_score(score, game).max(least_estimate(&result));
                Explanation::of_estimate(estimate, expected_line(game, result))
            }
            (Value::Unknown, None) => self.explain_unscored(game, moves, &result, budget),
        }
    }

    /// Searches the result's move alone, for the score and the line that the result lacks.
    fn explain_unscored(
        &mut self,
        game: &Game,
        moves: &[usize],
        result: &SearchResult,
        budget: &mut Budget,
    ) -> Explanation {
        let searched =
            with_opinion(budget, |budget| self.engine.search_among(game, &[result.best_move()], budget));
        let estimate = match searched.value {
            Value::Win => return self.explain_among(game, moves, searched, budget),
            // That is proven of this move only, and not of the position.
            Value::Lose => Estimate::LEAST,
            Value::Draw | Value::Unknown => {
                searched.score.map_or(Estimate::EVEN, |score| Estimate::of_score(score, game))
            }
        };
        Explanation::of_estimate(estimate.max(least_estimate(result)), expected_line(game, searched))
    }
}

/// A side that is proven not to lose cannot be the worse off.
fn least_estimate(result: &SearchResult) -> Estimate {
    if result.is_safe { Estimate::EVEN } else { Estimate::LEAST }
}

/// An unproven line that ends in a win would read as a proof, so only its first move is kept. That is rare:
/// the line is read from the table, whose deepest moves have had next to no search.
fn expected_line(game: &Game, SearchResult { mut variation, .. }: SearchResult) -> Vec<usize> {
    if game.after_line(&variation).state().winner().is_some() {
        variation.truncate(1);
    }
    variation
}

/// Runs a search, and runs it again with a little grace if the budget ended before it had anything to say.
pub(super) fn with_opinion(
    budget: &mut Budget,
    mut search: impl FnMut(&mut Budget) -> SearchResult,
) -> SearchResult {
    let result = budget.with_grace(|budget| match search(budget) {
        empty @ SearchResult { value: Value::Unknown, score: None, is_safe: false, .. } => Err(empty),
        result => Ok(result),
    });
    result.unwrap_or_else(|empty| empty)
}
