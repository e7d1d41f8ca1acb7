//! What goes on beside a search: its `MESSAGE`s, and the lookout for a command that stops it.

use std::io;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use tic_tac_toe::{Estimate, Explanation, Game, Progress, SearchResult, Value};

use super::dialect::Dialect;

/// A search cannot be stopped sooner. A script that is piped in whole has its `END` waiting from the start, and
/// this is enough for it to get sound moves.
const LEAST_SEARCH: Duration = Duration::from_millis(100);
/// Yixin-Board's value of a proven win. An estimate is sent as its points above 50%, far below this.
const YIXIN_WIN: i32 = 10_000;

/// The program at the other end, while the engine thinks.
pub trait Manager {
    /// Sends a line at once.
    fn tell(&mut self, line: &str) -> io::Result<()>;

    /// Whether `is_wanted` holds for a line that has come in and waits for its turn.
    fn has_sent(&mut self, is_wanted: &dyn Fn(&str) -> bool) -> bool;
}

pub struct Watch<'a> {
    manager: &'a mut dyn Manager,
    pub dialect: Dialect,
    /// Whether the manager wants `MESSAGE`s.
    shows_detail: bool,
    started: Instant,
    reported: Option<SearchResult>,
    /// A line could not be sent. The reply that follows fails too, and ends the program.
    is_cut_off: bool,
}

impl<'a> Watch<'a> {
    pub fn new(manager: &'a mut dyn Manager, dialect: Dialect, shows_detail: bool) -> Self {
        Self { manager, dialect, shows_detail, started: Instant::now(), reported: None, is_cut_off: false }
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// Whether the search may go on.
    pub fn permission(&mut self) -> ControlFlow<()> {
        let dialect = self.dialect;
        let is_stopped = self.is_cut_off
            || (self.elapsed() >= LEAST_SEARCH && self.manager.has_sent(&|line| dialect.stops_search(line)));
        if is_stopped { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Reports each new result of a search of `game`, and says whether the search may go on.
    pub fn follow(&mut self, game: &Game, progress: &Progress) -> ControlFlow<()> {
        if let Some(result) = &progress.result
            && self.shows_detail
            && self.reported.as_ref() != Some(result)
        {
            self.report_result(game, result, progress);
            self.reported = Some(result.clone());
        }
        self.permission()
    }

    /// Reports the best moves of `game`, best first.
    pub fn report_moves(&mut self, game: &Game, moves: &[Explanation]) {
        for (rank, Explanation { value, plies, estimate, variation, .. }) in (1..).zip(moves) {
            let (value, line) = (verdict(*value, *plies, *estimate), self.line(game, variation));
            self.tell(&format!("move {rank} of {} | {value} | line {line}", moves.len()));
        }
        if let Some(best) = moves.first() {
            self.mark_best(game, &best.variation, best.value, best.estimate);
        }
    }

    fn report_result(&mut self, game: &Game, result: &SearchResult, progress: &Progress) {
        // The exact solver has no depth.
        let depth = if result.depth > 0 { format!("depth {} | ", result.depth) } else { String::new() };
        let estimate = result.score.map(|score| Estimate::of_score(score, game));
        self.tell(&format!(
            "{depth}{} | line {} | nodes {} | {} ms",
            verdict(result.value, result.distance, estimate),
            self.line(game, &result.variation),
            progress.nodes,
            progress.time.as_millis(),
        ));
        self.mark_best(game, &result.variation, result.value, estimate);
    }

    /// Yixin-Board keeps these out of its log. They mark the best move on its board, and answer its `bestline`.
    fn mark_best(&mut self, game: &Game, line: &[usize], value: Value, estimate: Option<Estimate>) {
        if self.dialect == Dialect::Yixin {
            let value = match value {
                Value::Win => YIXIN_WIN,
                Value::Lose => -YIXIN_WIN,
                Value::Draw => 0,
                Value::Unknown => estimate.map_or(0, |estimate| i32::from(estimate.percent()) - 50),
            };
            self.tell(&format!("REALTIME BEST {}", self.dialect.write(game.rules(), &line[..1])));
            self.tell(&format!("REALTIME VAL {value}"));
            self.tell(&format!("REALTIME PV {}", self.line(game, line)));
        }
    }

    /// Yixin-Board shows cells by name, and Gomocup's managers by their points.
    fn line(&self, game: &Game, cells: &[usize]) -> String {
        match self.dialect {
            Dialect::Gomocup => self.dialect.write(game.rules(), cells),
            Dialect::Yixin => cells.iter().map(|&cell| game.rules().name(cell)).collect::<Vec<_>>().join(" "),
        }
    }

    fn tell(&mut self, message: &str) {
        self.is_cut_off |= self.manager.tell(&format!("MESSAGE {message}")).is_err();
    }
}

/// A value for the engine's side, in words that tell a proof from an estimate.
fn verdict(value: Value, plies: Option<usize>, estimate: Option<Estimate>) -> String {
    let within = match plies {
        Some(1) => " in 1 ply".into(),
        Some(plies) => format!(" within {plies} plies"),
        None => String::new(),
    };
    match (value, estimate) {
        (Value::Win, _) => format!("proven win{within}"),
        (Value::Lose, _) => format!("proven loss{within}"),
        (Value::Draw, _) => "proven draw".into(),
        (Value::Unknown, Some(estimate)) => format!("estimate {}%", estimate.percent()),
        (Value::Unknown, None) => "not proven".into(),
    }
}
