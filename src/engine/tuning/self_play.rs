//! Games of the engine against itself, from openings of its own making.

use super::model::logistic;
use super::sample::Sample;
use crate::engine::budget::Budget;
use crate::engine::cell::Cell;
use crate::engine::network::Network;
use crate::engine::network::layers::{SCORE_UNIT, Weights};
use crate::engine::patterns::ThreatStatus;
use crate::engine::search::move_picker::for_each_candidate;
use crate::engine::search::{BestLine, Purpose, Searcher};
use crate::engine::table::TranspositionTable;
use crate::engine::value::Value;
use crate::game::Rules;
use crate::random::Random;

const SIDE: usize = 15;
/// An opening is kept if its score is within this.
const BALANCE: i32 = 200;
/// A game stops at this many marks, by when it is usually a dead draw.
const MAX_MARKS: usize = 110;
/// One move in so many is random, since a search meets bad moves too.
const EXPLORATION_ODDS: u32 = 24;
/// How much of a position's expected result comes from the rest of the game, and not from its own search.
const LAMBDA: f32 = 0.7;

pub(super) struct SelfPlay {
    searcher: Searcher,
    table: TranspositionTable,
    nodes: u64,
}

/// What the search chose, and what was played.
type Turn = (BestLine, Cell);

impl SelfPlay {
    pub(super) fn new(weights: &Weights, nodes: u64) -> Self {
        let rules = Rules::new(SIDE, SIDE, 5).expect("15×15 is a board");
        Self {
            searcher: Searcher::new(rules, Network::from_weights(weights)),
            table: TranspositionTable::new(),
            nodes,
        }
    }

    /// The positions of one game, which depends on the seed alone.
    pub(super) fn game(&mut self, seed: u64) -> Vec<Sample> {
        let mut random = Random::new(Some(seed));
        self.table.clear();
        self.open(&mut random);
        let turns = self.play_out(&mut random);
        self.label(&turns)
    }

    fn search(&mut self, nodes: u64) -> BestLine {
        self.searcher.search(&mut self.table, &mut Budget::of_nodes(nodes), Purpose::Analysis)
    }

    /// Tries openings until neither side seems far ahead, allowing more each time.
    fn open(&mut self, random: &mut Random) {
        for balance in (BALANCE..).step_by(10) {
            self.scatter_marks(random);
            if [self.nodes / 16, self.nodes]
                .into_iter()
                .all(|nodes| self.search(nodes).score.abs() <= balance)
            {
                return;
            }
        }
    }

    /// Puts a few marks round a random cell of an empty board.
    fn scatter_marks(&mut self, random: &mut Random) {
        let board = &mut self.searcher.board;
        board.rewind(0);
        let centre = [(); 2].map(|()| 1 + random.below(SIDE as u32 - 2));
        let (marks, spread) = (2 + random.below(9) as usize, 2 + random.below(3));
        while board.marks() < marks && board.threat_status() == ThreatStatus::Quiet {
            let [row, column] =
                centre.map(|centre| (centre + random.below(2 * spread + 1)).wrapping_sub(spread) as usize);
            if row < SIDE && column < SIDE && board.is_empty(Cell::new(row, column)) {
                board.play(Cell::new(row, column));
            }
        }
    }

    fn play_out(&mut self, random: &mut Random) -> Vec<Turn> {
        let mut turns = Vec::new();
        while self.searcher.board.marks() < MAX_MARKS {
            let is_forced = match self.searcher.board.threat_status() {
                ThreatStatus::Win { .. } | ThreatStatus::Loss { .. } => break,
                status => matches!(status, ThreatStatus::MustBlock(_)),
            };
            let line = self.search(if is_forced { self.nodes / 4 } else { self.nodes });
            // Only a side that is not behind explores, which keeps games even for longer.
            let explores = !is_forced
                && line.value() != Value::Win
                && line.score > -100
                && random.below(EXPLORATION_ODDS) == 0;
            let played = if explores { self.near(line.best_move(), random) } else { line.best_move() };
            turns.push((line, played));
            self.searcher.board.play(played);
        }
        turns
    }

    fn near(&self, cell: Cell, random: &mut Random) -> Cell {
        let mut near = Vec::new();
        for_each_candidate(&self.searcher.board, |other| {
            near.extend((other.distance(cell) <= 2).then_some(other));
        });
        random.pick(&near).unwrap_or(cell)
    }

    /// Takes the game back move by move, blending each score with what came after: TD(λ).
    fn label(&mut self, turns: &[Turn]) -> Vec<Sample> {
        let (mut samples, mut later) = (Vec::new(), None);
        for (line, played) in turns.iter().rev() {
            self.searcher.board.undo();
            let mut expected = logistic((line.score as f32 / SCORE_UNIT).clamp(-20.0, 20.0));
            if let Some(later) = later
                && *played == line.best_move()
                && line.value() == Value::Unknown
            {
                expected += (1.0 - later - expected) * LAMBDA;
            }
            later = Some(expected);
            let best = (line.value() != Value::Lose).then(|| line.best_move());
            samples.extend(Sample::new(&self.searcher.board, best, expected));
        }
        samples
    }
}
