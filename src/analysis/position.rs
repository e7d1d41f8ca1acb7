//! The value of a position, its best move, and the value of each cell.

use std::ops::ControlFlow;
use std::time::Duration;

use serde::{Serialize, Serializer};

use super::explanation::with_opinion;
use super::{Analyser, AnalysisOptions, Estimate, Explanation, ForbiddenBlock};
use crate::engine::{Budget, Limits, Progress, SearchResult, Value, serialize_ms};
use crate::game::{FoulKind, Game, Rules};

/// The share of the budget for the position, if its cells are to be valued too.
const SHARE_BEFORE_CELLS: f64 = 0.5;
/// The cells' share of what is left, if an explanation is to follow.
const CELLS_SHARE: f64 = 0.8;

type CellValues = Vec<(usize, Value)>;

/// What [`analyse`] found. It serialises as a line of `tictactoe analyse --json`, with cells by name.
///
/// The fields of an [`Explanation`] are empty unless [`AnalysisOptions::explain`] asks for them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The position, in its written form.
    pub position: String,
    /// Its value for the side to move.
    pub value: Value,
    /// A move that keeps the value, or else the engine's guess. There is none after the end, under an unknown rule,
    /// or where the side to move must pass.
    pub best: Option<usize>,
    /// If asked for, each legal cell in reading order, with the value of playing it.
    pub cells: Option<Vec<(usize, Value)>>,
    /// For a win or a loss, the moves of both sides until the end.
    pub plies: Option<usize>,
    /// Whether `plies` is the quickest win against the longest defence. If not, it is a proven upper bound.
    pub exact: bool,
    /// The line, as cells, starting with `best`. For a win or a loss it ends on the winning move.
    pub variation: Vec<usize>,
    /// Where nothing is proven, the chance for the side to move.
    pub estimate: Option<Estimate>,
    /// In renju, if the line ends with White's win on a cell that Black may not block.
    pub forbidden_block: Option<ForbiddenBlock>,
    /// The number of positions searched.
    pub nodes: u64,
    /// The time taken.
    pub time: Duration,
    rules: Rules,
    is_explained: bool,
}

/// [`Analyser::analyse`], with a new analyser and no reports.
///
/// ```
/// use tic_tac_toe::{AnalysisOptions, Value, analyse};
///
/// let analysis = analyse(&"3x3x3:b2,b1".parse()?, AnalysisOptions::default().with_cells(true));
/// assert_eq!(analysis.value, Value::Win);
/// assert!(analysis.cells.unwrap().contains(&(7, Value::Draw)));
///
/// let analysis = analyse(&"3x3x3:b2,b1".parse()?, AnalysisOptions::default().with_explain(true));
/// assert_eq!((analysis.plies, analysis.exact, analysis.variation.len()), (Some(5), true, 5));
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
pub fn analyse(game: &Game, options: AnalysisOptions) -> Analysis {
    Analyser::new().analyse(game, options, Progress::ignore)
}

impl Analyser {
    /// Proves what it can about a position. `options` is [`Limits`], or [`AnalysisOptions`].
    pub fn analyse(
        &mut self,
        game: &Game,
        options: impl Into<AnalysisOptions>,
        mut on_progress: impl FnMut(&Progress) -> ControlFlow<()>,
    ) -> Analysis {
        let options: AnalysisOptions = options.into();
        let mut budget = self.begin(game, options.limits(), &mut on_progress);
        let mut cells = options.cells.then(Vec::new);
        let (value, best, explanation) = if game.require_move().is_err() {
            let explanation = self.search_and_explain(game, &mut budget);
            (explanation.value, None, options.explain.then_some(explanation))
        } else if options.explain {
            let explanation = match &mut cells {
                Some(cells) => self.explain_with_cells(game, cells, &mut budget),
                None => self.search_and_explain(game, &mut budget),
            };
            (explanation.value, Some(explanation.variation[0]), Some(explanation))
        } else {
            let result = self.search(game, cells.as_mut(), &mut budget);
            (result.value, Some(result.best_move()), None)
        };
        let (plies, exact, variation, estimate, forbidden_block) = explanation
            .map(|line| (line.plies, line.exact, line.variation, line.estimate, line.forbidden_block))
            .unwrap_or_default();
        Analysis {
            position: game.position(),
            value,
            best,
            cells,
            plies,
            exact,
            variation,
            estimate,
            forbidden_block,
            nodes: budget.nodes(),
            time: budget.elapsed(),
            rules: game.rules(),
            is_explained: options.explain,
        }
    }

    /// Calls `found` with each legal cell and the value of playing it, as soon as that is proven.
    /// The easy ones come first. The limits are for all of them together, and reports carry no result.
    pub fn value_cells(
        &mut self,
        game: &Game,
        limits: Limits,
        mut found: impl FnMut(usize, Value),
        mut on_progress: impl FnMut(&Progress) -> ControlFlow<()>,
    ) {
        if game.is_searchable() {
            let mut budget = self.begin(game, limits, &mut on_progress);
            self.engine.value_cells(game, &mut budget, &mut found);
        }
    }

    /// Fills `cells` too, if they are wanted.
    fn search(&mut self, game: &Game, cells: Option<&mut CellValues>, budget: &mut Budget) -> SearchResult {
        let share = if cells.is_some() { SHARE_BEFORE_CELLS } else { 1.0 };
        let mut result = budget.with_share(share, |budget| self.engine.analyse(game, budget));
        if let Some(cells) = cells {
            *cells = self.add_cells(game, &mut result, budget);
        }
        result
    }

    /// Fills `cells`, with some of the budget kept back for the explanation.
    fn explain_with_cells(
        &mut self,
        game: &Game,
        cells: &mut CellValues,
        budget: &mut Budget,
    ) -> Explanation {
        let mut result = budget.with_share(SHARE_BEFORE_CELLS, |budget| {
            with_opinion(budget, |budget| self.engine.analyse(game, budget))
        });
        let first_choice = result.best_move();
        *cells = budget.with_share(CELLS_SHARE, |budget| self.add_cells(game, &mut result, budget));
        if result.value == Value::Unknown && result.best_move() != first_choice {
            // The first choice has turned out to lose, so the line must start with the best of the rest.
            let open: Vec<_> =
                cells.iter().filter(|(_, value)| *value == Value::Unknown).map(|&(cell, _)| cell).collect();
            let searched = with_opinion(budget, |budget| self.engine.search_among(game, &open, budget));
            result = SearchResult::of_move(game, Value::Unknown, searched.best_move());
        }
        let explanation = self.explain(game, result, budget);
        if explanation.value == Value::Win {
            // The quickest win may be one that the cells had not proven.
            let best = cells.iter_mut().filter(|(cell, _)| *cell == explanation.variation[0]);
            best.for_each(|(_, value)| *value = Value::Win);
        }
        explanation
    }

    /// Values the empty cells. What is proven of them and of the position each fill gaps in the other.
    fn add_cells(&mut self, game: &Game, result: &mut SearchResult, budget: &mut Budget) -> CellValues {
        let (value, first_choice) = (result.value, result.best_move());
        let mut values = vec![value; game.rules().cells()];
        if value != Value::Lose {
            values.fill(Value::Unknown);
            values[first_choice] = value;
            self.engine.value_cells(game, budget, &mut |cell, value| values[cell] = value);
        }
        // A win outranks an unknown value, which might be one, and that outranks a draw.
        let rank = |cell: usize| {
            [Value::Lose, Value::Draw, Value::Unknown, Value::Win]
                .iter()
                .position(|&value| value == values[cell])
        };
        let best = game
            .legal_moves()
            .fold(first_choice, |best, cell| if rank(cell) > rank(best) { cell } else { best });
        if value == Value::Unknown && (values[best] != Value::Unknown || values[first_choice] == Value::Lose)
        {
            *result = SearchResult::of_move(game, values[best], best);
            budget.report(|| result.clone());
        }
        game.legal_moves().map(|cell| (cell, values[cell])).collect()
    }
}

/// What is proven about a position, with cells by name.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "Analysis", missing_as_null))]
#[serde(rename = "Analysis")]
struct NamedAnalysis<'a> {
    position: &'a str,
    value: Value,
    /// A cell's name, such as `b2`; null after the end.
    best: Option<String>,
    /// The value of playing each empty cell, by its name.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, Value>"))]
    cells: Option<ByName<'a>>,
    /// With `explain`: for a win or a loss, the moves of both sides until the end.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
    plies: Option<Option<usize>>,
    /// With `explain`: whether `plies` is the quickest win against the longest defence, or only a bound.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "boolean"))]
    exact: Option<bool>,
    /// With `explain`: the line, as cell names, starting with `best`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string[]"))]
    variation: Option<Vec<String>>,
    /// With `explain`: where nothing is proven, the chance for the side to move, between 0 and 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
    estimate: Option<Option<Estimate>>,
    /// With `explain`, in renju: the cell on which the line ends, if Black may not block there, and why.
    #[serde(rename = "forbiddenBlock", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "{ cell: string; kind: FoulKind }"))]
    forbidden_block: Option<NamedBlock>,
    nodes: u64,
    #[serde(serialize_with = "serialize_ms")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    ms: Duration,
}

#[derive(Serialize)]
struct NamedBlock {
    cell: String,
    kind: FoulKind,
}

impl Serialize for Analysis {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let named = NamedAnalysis {
            position: &self.position,
            value: self.value,
            best: self.best.map(|cell| self.rules.name(cell)),
            cells: self.cells.as_deref().map(|cells| ByName(self.rules, cells)),
            plies: self.is_explained.then_some(self.plies),
            exact: self.is_explained.then_some(self.exact),
            variation: self
                .is_explained
                .then(|| self.variation.iter().map(|&cell| self.rules.name(cell)).collect()),
            estimate: self.is_explained.then_some(self.estimate),
            forbidden_block: self
                .forbidden_block
                .map(|ForbiddenBlock { cell, kind }| NamedBlock { cell: self.rules.name(cell), kind }),
            nodes: self.nodes,
            ms: self.time,
        };
        named.serialize(serializer)
    }
}

/// A map that keeps its cells in reading order.
struct ByName<'a>(Rules, &'a [(usize, Value)]);

impl Serialize for ByName<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.1.iter().map(|&(cell, value)| (self.0.name(cell), value)))
    }
}
