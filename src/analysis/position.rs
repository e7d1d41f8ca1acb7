//! The value of a position, its best move, and the value of each cell.

use std::ops::ControlFlow;
use std::time::Duration;

use serde::{Serialize, Serializer};

use super::{Analyser, AnalysisOptions};
use crate::engine::{Budget, Limits, Progress, SearchResult, Value, serialize_ms};
use crate::game::{Game, GameState, Rules};

/// What [`analyse`] found. It serialises as a line of `tictactoe analyse --json`, with cells by name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The position, in its written form.
    pub position: String,
    /// Its value for the side to move.
    pub value: Value,
    /// A move that keeps the value, or else the engine's guess. There is none after the end.
    pub best: Option<usize>,
    /// If asked for, each empty cell in reading order, with the value of playing it.
    pub cells: Option<Vec<(usize, Value)>>,
    /// The number of positions searched.
    pub nodes: u64,
    /// The time taken.
    pub time: Duration,
    rules: Rules,
}

/// [`Analyser::analyse`], with a new analyser and no reports.
///
/// ```
/// use tic_tac_toe::{AnalysisOptions, Value, analyse};
///
/// let analysis = analyse(&"3x3x3:b2,b1".parse()?, AnalysisOptions::default().with_cells(true));
/// assert_eq!(analysis.value, Value::Win);
/// assert!(analysis.cells.unwrap().contains(&(7, Value::Draw)));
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
        let (mut value, mut best) = (Value::of(game.result(game.turn())), None);
        let mut cells = Vec::new();
        if game.state() == GameState::InProgress {
            let share = if options.cells { 0.5 } else { 1.0 };
            let mut result = budget.with_share(share, |budget| self.engine.analyse(game, budget));
            if options.cells {
                cells = self.add_cells(game, &mut result, &mut budget);
            }
            (value, best) = (result.value, Some(result.best_move()));
        }
        Analysis {
            position: game.position(),
            value,
            best,
            cells: options.cells.then_some(cells),
            nodes: budget.nodes(),
            time: budget.elapsed(),
            rules: game.rules(),
        }
    }

    /// Calls `found` with each empty cell and the value of playing it, as soon as that is proven.
    /// The easy ones come first. The limits are for all of them together, and reports carry no result.
    pub fn value_cells(
        &mut self,
        game: &Game,
        limits: Limits,
        mut found: impl FnMut(usize, Value),
        mut on_progress: impl FnMut(&Progress) -> ControlFlow<()>,
    ) {
        if game.state() == GameState::InProgress {
            let mut budget = self.begin(game, limits, &mut on_progress);
            self.engine.value_cells(game, &mut budget, &mut found);
        }
    }

    /// Values the empty cells. What is proven of them and of the position each fill gaps in the other.
    fn add_cells(
        &mut self,
        game: &Game,
        result: &mut SearchResult,
        budget: &mut Budget,
    ) -> Vec<(usize, Value)> {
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
            .empty_cells()
            .fold(first_choice, |best, cell| if rank(cell) > rank(best) { cell } else { best });
        if value == Value::Unknown && (values[best] != Value::Unknown || values[first_choice] == Value::Lose)
        {
            *result = SearchResult::of_move(game, values[best], best);
            budget.report(|| result.clone());
        }
        game.empty_cells().map(|cell| (cell, values[cell])).collect()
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
    nodes: u64,
    #[serde(serialize_with = "serialize_ms")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    ms: Duration,
}

impl Serialize for Analysis {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let named = NamedAnalysis {
            position: &self.position,
            value: self.value,
            best: self.best.map(|cell| self.rules.name(cell)),
            cells: self.cells.as_deref().map(|cells| ByName(self.rules, cells)),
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
