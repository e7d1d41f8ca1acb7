//! Move generation, and move ordering by the network's policy. The order is a heuristic.

use super::history::{History, Situation};
use super::surprisal::{ONE_BIT, RatedMove, probability, surprisal};
use crate::engine::cell::Cell;
use crate::engine::network::{LOGIT_UNIT, Network};
use crate::engine::patterns::Board;

/// The network does not rate isolated cells. Beside a candidate, they are taken to be this unlikely.
const ISOLATED_SURPRISAL: i32 = 10 * ONE_BIT;
const MAX_SURPRISAL: i32 = 30 * ONE_BIT;
/// From the network's logits to the unit of surprisals.
const LOGIT_SHIFT: u32 = (LOGIT_UNIT / ONE_BIT).ilog2();
/// This leaves room in a sort key for a cell, and for the difference of two keys.
const MAX_LOGIT: i32 = 1 << 18;

/// Fills `cells` with the candidate moves: the defences against a fork, or else the legal cells that marks bear on.
pub fn list_candidates(board: &Board, cells: &mut Vec<Cell>) {
    if board.opponent_threats().forks.is_empty() {
        board.list_active(cells);
        if board.is_restricted() {
            cells.retain(|&cell| !board.is_forbidden(cell));
        }
    } else {
        cells.clear();
        board.for_each_defence(&mut |cell| cells.push(cell));
    }
}

/// Yields moves with their surprisals, likeliest first. Most nodes cut off after a move or two, so it
/// selects each one when asked, and never sorts.
#[derive(Default)]
pub struct MovePicker {
    candidates: Vec<Cell>,
    /// A [`sort_key`] for each move.
    keys: Vec<i32>,
    /// The surprisal of the likeliest move.
    least_surprisal: i32,
    /// The keys below this have been yielded.
    next_key: i32,
}

impl MovePicker {
    /// Starts on the candidate moves.
    pub fn load_candidates(&mut self, board: &Board, network: &mut Network, history: Option<&History>) {
        let Self { candidates, keys, .. } = self;
        list_candidates(board, candidates);
        keys.clear();
        let situation = Situation::of(board);
        let bonus = |&cell: &Cell| history.map_or(0, |history| history.bonus(board, situation, cell));
        keys.extend(candidates.iter().map(|cell| bonus(cell) << LOGIT_SHIFT));
        network.add_logits(board, candidates, keys);
        for (key, &cell) in keys.iter_mut().zip(&*candidates) {
            *key = sort_key(-(*key >> LOGIT_SHIFT).clamp(-MAX_LOGIT, MAX_LOGIT), cell);
        }
        // The softmax. Measured against the likeliest move, which weighs 1, each weighs 2^−(its extra
        // surprisal). So the likeliest has probability 1 / total, and surprisal log₂ total.
        let likeliest = self.keys.iter().fold(i32::MAX, |least, &key| least.min(key)) >> Cell::BITS;
        let mut total = 0;
        for key in &mut self.keys {
            *key -= likeliest << Cell::BITS;
            total += probability((*key >> Cell::BITS).min(MAX_SURPRISAL));
        }
        (self.least_surprisal, self.next_key) = (-surprisal(total), 0);
    }

    /// Starts on moves that the policy does not rate, and takes them all to be certain.
    pub fn load_unrated(&mut self, cells: &[Cell]) {
        (self.least_surprisal, self.next_key) = (0, 0);
        self.keys.clear();
        self.keys.extend(cells.iter().map(|&cell| sort_key(0, cell)));
    }

    /// Leaves out some of the moves that are loaded. The others keep their surprisals.
    pub fn retain(&mut self, keep: impl Fn(Cell) -> bool) {
        self.keys.retain(|&key| keep(Cell::unpack(key as u32)));
    }

    /// Puts some of the moves that are loaded before all others. Their surprisals then mean nothing.
    pub fn promote(&mut self, is_first: impl Fn(Cell) -> bool) {
        for key in self.keys.iter_mut().filter(|key| !is_first(Cell::unpack(**key as u32))) {
            *key += MAX_SURPRISAL << Cell::BITS;
        }
    }

    /// Goes on from the candidates to the isolated cells, central ones first.
    pub fn load_isolated(&mut self, board: &Board) {
        let had_candidates = !self.keys.is_empty();
        (self.least_surprisal, self.next_key) =
            (if had_candidates { ISOLATED_SURPRISAL } else { ONE_BIT }, 0);
        self.keys.clear();
        let centre = Cell::new(board.rules().rows() / 2, board.rules().columns() / 2);
        board.for_each_empty(|cell| {
            if board.patterns(cell).is_isolated() && !board.is_forbidden(cell) {
                self.keys.push(sort_key(cell.distance(centre) as i32 * ONE_BIT, cell));
            }
        });
    }
}

impl Iterator for MovePicker {
    type Item = RatedMove;

    fn next(&mut self) -> Option<Self::Item> {
        // A key that was yielded gives a negative difference, which is huge when unsigned. So a plain
        // minimum, which vectorises, finds the next key, and comes out negative only when none is left.
        let differences = self.keys.iter().map(|&key| (key - self.next_key) as u32);
        let ahead = differences.fold(u32::MAX, u32::min) as i32;
        (ahead >= 0).then(|| {
            let key = self.next_key + ahead;
            self.next_key = key + 1;
            (Cell::unpack(key as u32), (self.least_surprisal + (key >> Cell::BITS)).min(MAX_SURPRISAL))
        })
    }
}

/// One integer that orders moves by their surprisal over the likeliest's, and then by cell.
fn sort_key(extra_surprisal: i32, cell: Cell) -> i32 {
    extra_surprisal << Cell::BITS | cell.index() as i32
}
