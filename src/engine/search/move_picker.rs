//! Move generation, and move ordering by the network's policy. The order is a heuristic.
//!
//! The softmax of the policy's logits gives each move a probability p. The search is told the move's
//! *surprisal*, −log₂ p: nothing for a certain move, and one bit more each time p halves.

use crate::engine::cell::Cell;
use crate::engine::network::layers::{Hidden, LOGIT_UNIT};
use crate::engine::network::{LastMoves, Network};
use crate::engine::patterns::Board;

/// Surprisals are in fixed point, with this for one bit.
pub const ONE_BIT: i32 = 64;
/// The network does not rate isolated cells. Beside a candidate, they are taken to be this unlikely.
const ISOLATED_SURPRISAL: i32 = 10 * ONE_BIT;
const MAX_SURPRISAL: i32 = 30 * ONE_BIT;
/// This leaves room in a sort key for a cell, and for the difference of two keys.
const MAX_LOGIT: i32 = 1 << 18;

/// A move with its surprisal.
pub type RatedMove = (Cell, i32);

/// Calls `visit` with each candidate move: the defences against a fork, or else the cells that marks bear on.
#[inline(always)]
pub fn for_each_candidate(board: &Board, mut visit: impl FnMut(Cell)) {
    if board.opponent_threats().forks.is_empty() {
        board.for_each_empty(|cell| {
            if !board.patterns(cell).is_isolated() {
                visit(cell);
            }
        });
    } else {
        board.for_each_defence(&mut visit);
    }
}

/// Yields moves with their surprisals, likeliest first. Most nodes cut off after a move or two, so it
/// selects each one when asked, and never sorts.
#[derive(Default)]
pub struct MovePicker {
    /// A [`sort_key`] for each move.
    keys: Vec<i32>,
    /// The surprisal of the likeliest move.
    least_surprisal: i32,
    /// The keys below this have been yielded.
    next_key: i32,
}

impl MovePicker {
    /// Starts on the candidate moves.
    pub fn load_candidates(&mut self, board: &Board, network: &Network, hidden: &Hidden) {
        let (query, side, last_moves) = (network.query(hidden), board.side_to_move(), LastMoves::of(board));
        self.keys.clear();
        for_each_candidate(board, |cell| {
            let features = network.features(side, board.patterns(cell));
            let logit = network.logit(&query, &features, last_moves.offsets(cell));
            let in_bits = logit >> (LOGIT_UNIT / ONE_BIT).ilog2();
            self.keys.push(sort_key(-in_bits.clamp(-MAX_LOGIT, MAX_LOGIT), cell));
        });
        // The softmax. Measured against the likeliest move, which weighs 1, each weighs 2^−(its extra
        // surprisal). So the likeliest has probability 1 / total, and surprisal log₂ total.
        let likeliest = self.keys.iter().fold(i32::MAX, |least, &key| least.min(key)) >> Cell::BITS;
        let mut total = 0;
        for key in &mut self.keys {
            *key -= likeliest << Cell::BITS;
            total += approximate_exp2(-(*key >> Cell::BITS).min(MAX_SURPRISAL));
        }
        (self.least_surprisal, self.next_key) = (approximate_log2(total), 0);
    }

    /// Leaves out some of the moves that are loaded. The others keep their surprisals.
    pub fn retain(&mut self, keep: impl Fn(Cell) -> bool) {
        self.keys.retain(|&key| keep(Cell::unpack(key as u32)));
    }

    /// Goes on from the candidates to the isolated cells, central ones first.
    pub fn load_isolated(&mut self, board: &Board) {
        let had_candidates = !self.keys.is_empty();
        (self.least_surprisal, self.next_key) =
            (if had_candidates { ISOLATED_SURPRISAL } else { ONE_BIT }, 0);
        self.keys.clear();
        let centre = Cell::new(board.rules().rows() / 2, board.rules().columns() / 2);
        board.for_each_empty(|cell| {
            if board.patterns(cell).is_isolated() {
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

// Read as an integer, a float is a piecewise linear logarithm of its value. That is near enough, and gives
// the same bits on every platform, which `exp2` and `log2` do not.

/// The softmax's weights are in fixed point, with this for 1.
const UNIT_WEIGHT: f32 = 65_536.0;
/// A float doubles when its exponent, above 23 bits of mantissa, goes up by one.
const FLOAT_STEP: i32 = (1 << 23) / ONE_BIT;

fn approximate_exp2(bits: i32) -> u32 {
    f32::from_bits((UNIT_WEIGHT.to_bits() as i32 + bits * FLOAT_STEP) as u32) as u32
}

fn approximate_log2(weight: u32) -> i32 {
    ((weight as f32).to_bits() as i32 - UNIT_WEIGHT.to_bits() as i32) / FLOAT_STEP
}
