//! The searches behind every answer about a puzzle.
//!
//! Each is bounded by nodes, and each answer starts from an empty table. So it depends on the puzzle alone,
//! and a solution agrees with the judge although neither remembers the other.

use crate::engine::{Budget, DecisiveLine, Engine, Exhausted, SearchResult, Value};
use crate::game::Game;

/// The nodes for a mate search within a known distance.
const MATE_NODES: u64 = 80_000;
/// The nodes for a win that the mate search has missed. It is more than a move gets, so that a win which was
/// accepted is found again a move later.
const WIN_NODES: u64 = 400_000;
/// The nodes to shorten a line, or to draw out a drawn one.
const LINE_NODES: u64 = 20_000;
/// On lines of more than five a node takes up to this many times as long, so an analysis gets fewer.
const LONG_LINE_COST: u64 = 4;

pub(super) struct Referee<'a> {
    pub(super) engine: Engine,
    /// It has no limit of its own. It counts the nodes, and carries any reports.
    pub(super) budget: Budget<'a>,
}

impl Referee<'_> {
    pub(super) fn new() -> Self {
        Self { engine: Engine::new(), budget: Budget::of_nodes(u64::MAX) }
    }

    /// A win for the side to move, from an empty table. It is within `plies` if such a win is found.
    pub(super) fn find_win(&mut self, game: &Game, plies: usize) -> Option<DecisiveLine> {
        self.engine.clear_table(game);
        let moves: Vec<_> = game.legal_moves().collect();
        let result = match self.win_within(game, &moves, plies) {
            Ok(Some(win)) => win,
            _ => self.analyse(game, WIN_NODES),
        };
        (result.value == Value::Win).then(|| self.line(game, &moves, result))
    }

    /// The opponent's answer to a defence, from an empty table.
    pub(super) fn reply(&mut self, after: &Game, nodes: u64) -> SearchResult {
        self.engine.clear_table(after);
        self.analyse(after, nodes)
    }

    /// That answer, if it wins.
    pub(super) fn refute(&mut self, after: &Game, nodes: u64) -> Option<SearchResult> {
        Some(self.reply(after, nodes)).filter(|reply| reply.value == Value::Win)
    }

    /// A win within `plies` that starts with one of `moves`, or none if there is proven to be none.
    pub(super) fn win_within(
        &mut self,
        game: &Game,
        moves: &[usize],
        plies: usize,
    ) -> Result<Option<SearchResult>, Exhausted> {
        self.budget.with_node_limit(MATE_NODES, |budget| self.engine.win_within(game, moves, plies, budget))
    }

    pub(super) fn analyse(&mut self, game: &Game, nodes: u64) -> SearchResult {
        let nodes = if game.rules().has_long_lines() { nodes / LONG_LINE_COST } else { nodes };
        self.budget.with_node_limit(nodes, |budget| self.engine.analyse(game, budget))
    }

    /// The line of a win or a loss, for a side that may play only `moves`.
    pub(super) fn line(&mut self, game: &Game, moves: &[usize], result: SearchResult) -> DecisiveLine {
        self.budget.with_node_limit(LINE_NODES, |budget| self.engine.brief_line(game, moves, result, budget))
    }

    pub(super) fn drawn_line(&mut self, game: &Game, result: &SearchResult) -> Vec<usize> {
        self.budget.with_node_limit(LINE_NODES, |budget| self.engine.drawn_line(game, result, budget))
    }
}
