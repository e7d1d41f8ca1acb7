//! Games of the engine against itself, on mixed boards and under both rules, from openings of its own making.

use super::record::{Record, Turn, known_result};
use crate::engine::budget::Budget;
use crate::engine::cell::Cell;
use crate::engine::network::Network;
use crate::engine::network::weights::WeightsFile;
use crate::engine::patterns::{Board, ThreatStatus};
use crate::engine::search::best_line::BestLine;
use crate::engine::search::score::is_win;
use crate::engine::search::{Purpose, Searcher};
use crate::engine::table::TranspositionTable;
use crate::game::Rules;
use crate::random::Random;

/// An opening is kept if its score is within this.
const BALANCE: i32 = 200;
/// A game is called a draw after so many scores in a row within the margin, once it has so many marks.
/// Any sooner, the network would be taught its own opinion of games that can still be won.
const DRAWN_TURNS: usize = 8;
const DRAW_MARGIN: i32 = 50;
const MIN_DRAWN_MARKS: usize = 110;
/// It stops here in any case, and its last quarter has short searches.
const MAX_MARKS: usize = 160;
/// In an even game one move in so many strays, since a search meets bad moves too.
const STRAY_PERCENT: u32 = 4;

/// One game, which depends on the seed alone.
pub(super) fn play(weights: &WeightsFile, nodes: u64, seed: u64) -> Record {
    let mut random = Random::new(Some(seed));
    let rules = choose_rules(&mut random);
    // Against a careless player, the lesson is to attack directly. That takes little search.
    let is_careless = rules.has_long_lines() || random.below(16) == 0;
    let stray_percent = [(); 2].map(|()| if is_careless { 20 + random.below(81) } else { STRAY_PERCENT });
    let mut game = SelfPlay {
        searcher: Searcher::new(rules, Network::from_file(weights)),
        table: TranspositionTable::new(),
        nodes: if is_careless { nodes / 12 } else { nodes },
        random,
    };
    if is_careless {
        game.scatter_marks(1)
    } else {
        game.open_evenly()
    }
    let opening = game.searcher.board.moves_since(0).collect();
    Record { rules, opening, turns: game.play_out(stray_percent, is_careless) }
}

/// Mostly five in a row on 15×15, where strength matters the most.
pub(super) fn choose_rules(random: &mut Random) -> Rules {
    let (side, to_win) = match random.below(8) {
        0..6 => (15, 5),
        6 => (9 + random.below(12), 5),
        _ => {
            let to_win = 6 + random.below(5);
            (to_win + 5 + random.below(6), to_win)
        }
    };
    let rules = Rules::new(side as usize, side as usize, to_win as usize).expect("these are all boards");
    rules.with_exact(random.below(4) == 0)
}

struct SelfPlay {
    searcher: Searcher,
    table: TranspositionTable,
    nodes: u64,
    random: Random,
}

impl SelfPlay {
    fn search(&mut self, nodes: u64) -> BestLine {
        self.table.next_generation();
        self.searcher.search(&mut self.table, &mut Budget::of_nodes(nodes), Purpose::Tuning)
    }

    /// Tries openings until neither side seems far ahead, allowing more each time.
    fn open_evenly(&mut self) {
        for balance in (BALANCE..).step_by(10) {
            let marks = 2 + self.random.below(9);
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

    fn play_out(&mut self, stray_percent: [u32; 2], is_careless: bool) -> Vec<Turn> {
        let mut turns: Vec<Turn> = Vec::new();
        while !self.is_over(&turns, is_careless) {
            let board = &self.searcher.board;
            let (side, is_forced) = (board.side_to_move(), board.threat_status().forced_move().is_some());
            let is_brief = is_forced || board.marks() > MAX_MARKS * 3 / 4;
            let line = self.search(if is_brief { self.nodes / 4 } else { self.nodes });
            let (best, score) = (line.best_move(), line.score);
            // In an even game only a side that is not behind strays, which keeps it even for longer.
            let may_stray = !is_forced && !is_win(score) && (is_careless || score > -100);
            let strays = may_stray && self.random.below(100) < stray_percent[side as usize];
            let spread = if is_careless && self.random.below(2) == 0 { Cell::GRID_SIDE } else { 2 };
            let stray = strays.then(|| random_cell(&self.searcher.board, best, spread, &mut self.random));
            let played = stray.flatten().unwrap_or(best);
            self.searcher.board.play(played);
            turns.push(Turn { best, score, played });
        }
        turns
    }

    fn is_over(&self, turns: &[Turn], is_careless: bool) -> bool {
        let board = &self.searcher.board;
        let is_level = |last: &[Turn; DRAWN_TURNS]| last.iter().all(|turn| turn.score.abs() < DRAW_MARGIN);
        known_result(board).is_some()
            || board.marks()
                >= (board.rules().cells() * 3 / 4).min(if is_careless { MAX_MARKS / 3 } else { MAX_MARKS })
            || board.marks() > MIN_DRAWN_MARKS && turns.last_chunk().is_some_and(is_level)
    }
}

/// An empty cell within `spread` of a centre.
fn random_cell(board: &Board, centre: Cell, spread: usize, random: &mut Random) -> Option<Cell> {
    let mut near = Vec::new();
    board.for_each_empty(|cell| near.extend((cell.distance(centre) <= spread).then_some(cell)));
    random.pick(&near)
}
