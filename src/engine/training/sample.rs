//! A position with what the network should say of it, and its line in a file of samples.

use std::fmt;

use crate::engine::cell::Cell;
use crate::engine::network::heads::SCORE_UNIT;
use crate::engine::patterns::{Board, ThreatStatus};
use crate::game::Rules;

/// It is written as `15x15x5:h8,i9 j8 0.612 game`, with `-` for no best move.
#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    pub(super) rules: Rules,
    pub(super) moves: Vec<Cell>,
    /// The move that the search chose, if that is worth learning.
    pub(super) best: Option<Cell>,
    /// The mover's expected result, from 0 to 1.
    pub(super) expected: f32,
    pub(super) source: Source,
}

/// Where a sample is from.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Source {
    Game,
    Branch,
}

impl Sample {
    /// There is none where the move is forced, since the search does not ask the network there.
    pub(super) fn new(board: &Board, best: Option<Cell>, expected: f32, source: Source) -> Option<Self> {
        let is_forced = !matches!(board.threat_status(), ThreatStatus::Quiet | ThreatStatus::MustDefend);
        (!is_forced).then(|| Self {
            rules: board.rules(),
            moves: board.moves_since(0).collect(),
            best,
            expected,
            source,
        })
    }

    /// Brings a board with its rules to its position, keeping the moves that they share.
    pub(super) fn set_up(&self, board: &mut Board) {
        board.take_steps(&Vec::from_iter(self.moves.iter().copied().map(Some)));
    }

    /// The index of the best move.
    pub(super) fn best_among(&self, candidates: &[Cell]) -> Option<usize> {
        candidates.iter().position(|&cell| Some(cell) == self.best)
    }

    /// How much the best move counts. A branch's short search often just echoes the policy.
    pub(super) fn policy_weight(&self) -> f32 {
        if self.source == Source::Game { 1.0 } else { 0.4 }
    }

    /// Reads its line.
    pub fn parse(line: &str) -> Option<Self> {
        let [position, best, expected, source] = line.split(' ').collect::<Vec<_>>().try_into().ok()?;
        let (rules, moves) = position.split_once(':')?;
        let rules: Rules = rules.parse().ok()?;
        let cell = |name| Some(Cell::from_number(rules, rules.cell_named(name).ok()?));
        Some(Self {
            rules,
            moves: moves.split_terminator(',').map(cell).collect::<Option<_>>()?,
            best: if best == "-" { None } else { Some(cell(best)?) },
            expected: expected.parse().ok()?,
            source: source.parse().ok()?,
        })
    }
}

impl fmt::Display for Sample {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { rules, moves, best, expected, source } = self;
        let name = |cell: &Cell| rules.name(cell.number(*rules));
        let moves: Vec<String> = moves.iter().map(name).collect();
        write!(
            formatter,
            "{rules}:{} {} {expected:.3} {source}",
            moves.join(","),
            best.as_ref().map_or("-".into(), name)
        )
    }
}

/// From 0 to 1, for the side to move.
pub(super) fn expected_result(score: i32) -> f32 {
    1.0 / (1.0 + (-score as f32 / SCORE_UNIT as f32).exp())
}

/// The same, where it takes no search.
pub(super) fn known_result(board: &Board) -> Option<f32> {
    match board.threat_status() {
        ThreatStatus::Win { .. } => Some(1.0),
        ThreatStatus::Loss { .. } => Some(0.0),
        _ => (board.is_full() || board.must_pass()).then_some(0.5),
    }
}
