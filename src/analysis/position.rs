//! The value of a position, its best move, and the value of each cell.

use std::time::Duration;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::engine::{Budget, DEFAULT_TIME, Engine, Value, Verdict};
use crate::game::{Game, GameState, Rules};

/// What [`analyse`] may spend, and how much it reports. Start from the default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AnalysisOptions {
    /// The time for the whole analysis; one second by default.
    pub time: Duration,
    /// Whether to value every empty cell; off by default.
    pub cells: bool,
}

impl AnalysisOptions {
    /// Sets [`time`](Self::time).
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        Self { time, ..self }
    }

    /// Sets [`cells`](Self::cells).
    #[must_use]
    pub fn with_cells(self, cells: bool) -> Self {
        Self { cells, ..self }
    }
}

impl Default for AnalysisOptions {
    fn default() -> Self {
        Self { time: DEFAULT_TIME, cells: false }
    }
}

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

/// Proves what it can about a position in the time given.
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
    let mut budget = Budget::of_time(options.time, game);
    let (mut value, mut best) = (Value::of(game.result(game.turn())), None);
    let mut cells = Vec::new();
    if game.state() == GameState::InProgress {
        let mut engine = Engine::new();
        let share = if options.cells { 0.5 } else { 1.0 };
        let mut verdict = budget.share(share, |budget| engine.think(game, budget));
        if options.cells {
            cells = value_cells(game, &mut verdict, &mut engine, &mut budget);
        }
        (value, best) = (verdict.value, Some(verdict.cell));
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

/// What is proven of the position and what is proven of its cells each fill gaps in the other.
fn value_cells(
    game: &Game,
    verdict: &mut Verdict,
    engine: &mut Engine,
    budget: &mut Budget,
) -> Vec<(usize, Value)> {
    let mut values = vec![verdict.value; game.rules().cells()];
    if verdict.value != Value::Lose {
        values.fill(Value::Unknown);
        values[verdict.cell] = verdict.value;
        engine.value_cells(game, budget, &mut |cell, value| values[cell] = value);
    }
    // A win outranks an unknown value, which might be one, and that outranks a draw.
    let rank = |cell: usize| {
        [Value::Lose, Value::Draw, Value::Unknown, Value::Win].iter().position(|&value| value == values[cell])
    };
    let cell =
        game.empty_cells().fold(verdict.cell, |best, cell| if rank(cell) > rank(best) { cell } else { best });
    if verdict.value == Value::Unknown
        && (values[cell] != Value::Unknown || values[verdict.cell] == Value::Lose)
    {
        *verdict = Verdict { value: values[cell], cell };
    }
    game.empty_cells().map(|cell| (cell, values[cell])).collect()
}

impl Serialize for Analysis {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Analysis", 5 + usize::from(self.cells.is_some()))?;
        fields.serialize_field("position", &self.position)?;
        fields.serialize_field("value", &self.value)?;
        fields.serialize_field("best", &self.best.map(|cell| self.rules.name(cell)))?;
        if let Some(cells) = &self.cells {
            fields.serialize_field("cells", &ByName(self.rules, cells))?;
        }
        fields.serialize_field("nodes", &self.nodes)?;
        fields.serialize_field("ms", &(self.time.as_micros() as u64 as f64 / 1e3))?;
        fields.end()
    }
}

struct ByName<'a>(Rules, &'a [(usize, Value)]);

impl Serialize for ByName<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.1.iter().map(|&(cell, value)| (self.0.name(cell), value)))
    }
}
