//! Games of the engine against itself, on mixed boards and under every rule, from openings of its own making.
//!
//! Short searches decide most games early, while strong players often fill half of the board. So a decided game is
//! taken back to where it was last even, and played on from there by an engine that remembers how it was lost.

use super::branches;
use super::returns::{self, Turn};
use super::sample::{Sample, known_result};
use crate::engine::budget::Budget;
use crate::engine::cell::Cell;
use crate::engine::network::Network;
use crate::engine::network::weights::Weights;
use crate::engine::patterns::{Board, ThreatStatus};
use crate::engine::search::best_line::BestLine;
use crate::engine::search::score::is_win;
use crate::engine::search::{Purpose, Searcher};
use crate::engine::table::TranspositionTable;
use crate::game::{Rules, Variant};
use crate::random::Random;

/// A position is even enough to play from if its score is within this.
const BALANCE: i32 = 200;
/// With a larger score it is decided, and so are its branches.
const DECIDED: i32 = 800;
/// A game is called a draw after so many scores in a row within the margin, once half of the board is full.
/// Any sooner, the network would be taught its own opinion of games that can still be won.
const DRAWN_TURNS: usize = 8;
const DRAW_MARGIN: i32 = 40;
/// It stops here in any case, and a careless game much sooner.
const MAX_MARKS: usize = 170;
const MAX_CARELESS_MARKS: usize = 54;
/// In an even game one move in so many strays, since a search meets bad moves too.
const STRAY_PERCENT: u32 = 4;
const MAX_TAKEBACKS: usize = 2;
/// A branch's search is so many times shorter than a move's.
const BRANCH_DIVISOR: u64 = 7;

/// The samples of one opening's games. They depend on nothing but the arguments.
pub fn play(weights: &Weights, nodes: u64, seed: u64) -> Vec<Sample> {
    let mut random = Random::new(Some(seed));
    let rules = choose_rules(&mut random);
    // Lines of another length than five give no even games. Against a careless player, the lesson is to attack
    // directly, and that takes little search.
    let is_careless = rules.to_win() != 5 || random.below(16) == 0;
    let mut game = SelfPlay {
        searcher: Searcher::new(rules, Network::new(weights, rules)),
        table: TranspositionTable::new(),
        nodes: if is_careless { nodes / 8 } else { nodes },
        stray_percent: [(); 2].map(|()| if is_careless { 20 + random.below(81) } else { STRAY_PERCENT }),
        is_careless,
        random,
        samples: Vec::new(),
    };
    if is_careless {
        game.scatter_marks(1);
    } else {
        game.open_evenly();
    }
    for _ in 0..=if is_careless { 0 } else { MAX_TAKEBACKS } {
        let turns = game.play_out();
        game.samples.extend(returns::samples(&mut game.searcher.board, &turns));
        let last_even = turns.iter().rposition(|turn| turn.score.abs() <= BALANCE / 2);
        let Some(last_even) = last_even.filter(|&index| index + 1 < turns.len()) else { break };
        turns[..last_even].iter().for_each(|turn| game.searcher.board.play(turn.played));
    }
    game.samples
}

/// Mostly five in a row on 15×15, where strength matters the most.
pub(super) fn choose_rules(random: &mut Random) -> Rules {
    let (side, to_win) = match random.below(20) {
        0..12 => (15, 5),
        12..15 => (7 + random.below(14), 5),
        15..18 => (4 + random.below(4), 4),
        _ => {
            let to_win = 6 + random.below(5);
            (to_win + 5 + random.below(6), to_win)
        }
    };
    let variant = match random.below(32) {
        0..19 => Variant::Freestyle,
        19..24 => Variant::Exact,
        24..30 => Variant::Renju,
        30 => Variant::Caro,
        _ => Variant::ExactCaro,
    };
    let rules = Rules::new(side as usize, side as usize, to_win as usize).expect("these are all boards");
    // Renju and caro are played only with five in a row.
    rules.with_variant(variant).unwrap_or(rules)
}

struct SelfPlay {
    searcher: Searcher,
    table: TranspositionTable,
    nodes: u64,
    is_careless: bool,
    /// For each side.
    stray_percent: [u32; 2],
    random: Random,
    samples: Vec<Sample>,
}

impl SelfPlay {
    fn search(&mut self, nodes: u64) -> BestLine {
        self.table.next_generation();
        self.searcher.search(&mut self.table, &mut Budget::of_nodes(nodes), Purpose::Training)
    }

    /// Tries openings until neither side seems far ahead, allowing more each time.
    fn open_evenly(&mut self) {
        for balance in (BALANCE..).step_by(10) {
            let marks = 1 + self.random.below(10);
            self.scatter_marks(marks as usize);
            if [self.nodes / 16, self.nodes]
                .into_iter()
                .all(|nodes| self.search(nodes).score.abs() <= balance)
            {
                return;
            }
        }
    }

    /// Puts marks round a random cell of an empty board.
    fn scatter_marks(&mut self, marks: usize) {
        let Self { searcher: Searcher { board, .. }, random, .. } = self;
        board.rewind(0);
        let [row, column] = [(); 2].map(|()| 1 + random.below(board.rules().rows() as u32 - 2) as usize);
        let spread = 2 + random.below(3) as usize;
        while board.marks() < marks && board.threat_status() == ThreatStatus::Quiet {
            let cell = random_cell(board, Cell::new(row, column), spread, random);
            board.play(cell.expect("the marks have room"));
        }
    }

    /// Plays to the end, with a branch from each position that is not decided.
    fn play_out(&mut self) -> Vec<Turn> {
        let mut turns: Vec<Turn> = Vec::new();
        while !self.is_over(&turns) {
            let is_forced = self.searcher.board.threat_status().forced_move().is_some();
            let line = self.search(if is_forced { self.nodes / 4 } else { self.nodes });
            let (best, score) = (line.best_move(), line.score);
            let played = if is_forced { best } else { self.stray(best, score).unwrap_or(best) };
            if score.abs() <= DECIDED && !self.is_careless {
                let Self { searcher, table, nodes, random, samples, .. } = self;
                for _ in 0..2 {
                    samples.extend(branches::sample(searcher, table, *nodes / BRANCH_DIVISOR, random));
                }
            }
            self.searcher.board.play(played);
            turns.push(Turn { best, score, played });
        }
        turns
    }

    /// Now and then, a random move in place of the best.
    fn stray(&mut self, best: Cell, score: i32) -> Option<Cell> {
        let Self { searcher: Searcher { board, .. }, random, is_careless, .. } = self;
        // In an even game only a side that is not behind strays, which keeps it even for longer.
        let may_stray = !is_win(score) && (*is_careless || score > -100);
        let strays = may_stray && random.below(100) < self.stray_percent[board.side_to_move() as usize];
        let spread = if *is_careless && random.below(2) == 0 { Cell::GRID_SIDE } else { 2 };
        strays.then(|| random_cell(board, best, spread, random))?
    }

    fn is_over(&self, turns: &[Turn]) -> bool {
        let board = &self.searcher.board;
        let (marks, cells) = (board.marks(), board.rules().cells());
        let is_level = |last: &[Turn; DRAWN_TURNS]| last.iter().all(|turn| turn.score.abs() < DRAW_MARGIN);
        known_result(board).is_some()
            || marks >= (cells * 4 / 5).min(if self.is_careless { MAX_CARELESS_MARKS } else { MAX_MARKS })
            || 2 * marks > cells.min(MAX_MARKS * 3 / 2) && turns.last_chunk().is_some_and(is_level)
    }
}

/// A legal cell within `spread` of a centre.
fn random_cell(board: &Board, centre: Cell, spread: usize, random: &mut Random) -> Option<Cell> {
    let mut near = Vec::new();
    let is_near = |cell: Cell| cell.distance(centre) <= spread && !board.is_forbidden(cell);
    board.for_each_empty(|cell| near.extend(is_near(cell).then_some(cell)));
    random.pick(&near)
}
