//! Orders moves by how much the network would be surprised if they were best. This is a heuristic.

use super::network::{Hidden, Network, PREFERENCE_UNIT, nearness};
use crate::engine::board::{Board, Point};

/// The surprise of a move that is half as likely.
pub(super) const BIT: i32 = 64;
const QUIET_SURPRISE: i32 = 10 * BIT;
const MOST_SURPRISE: i32 = 30 * BIT;

/// Calls `visit` with each move worth a look: the defences under threat, else the cells that marks bear on.
#[inline(always)]
pub(in crate::engine) fn candidates(board: &Board, mut visit: impl FnMut(Point)) {
    if board.rival().forks.is_empty() {
        board.for_each_empty(|point| {
            if !board.shapes(point).is_quiet() {
                visit(point);
            }
        });
    } else {
        board.defences(&mut visit);
    }
}

/// The moves of one position, likeliest first. They are picked as needed, since few are.
#[derive(Default)]
pub(super) struct Moves {
    /// Each is how far it falls short of the likeliest, above its point.
    keys: Vec<i32>,
    least_surprise: i32,
    least_key: i32,
}

impl Moves {
    pub(super) fn rank(&mut self, board: &Board, network: &Network, hidden: &Hidden) {
        let (query, side, recent) = (network.query(hidden), board.side(), [board.recent(0), board.recent(1)]);
        self.keys.clear();
        candidates(board, |point| {
            let features = network.features(side, board.shapes(point));
            let preference =
                network.preference(&query, &features, recent.map(|earlier| nearness(point, earlier)));
            self.keys
                .push(key(-(preference >> (PREFERENCE_UNIT / BIT).ilog2()).clamp(-1 << 18, 1 << 18), point));
        });
        let likeliest = self.keys.iter().fold(i32::MAX, |least, &key| least.min(key)) >> Point::BITS;
        let mut total = 0_u32;
        for key in &mut self.keys {
            *key -= likeliest << Point::BITS;
            total += halve((*key >> Point::BITS).min(MOST_SURPRISE));
        }
        (self.least_surprise, self.least_key) = (bits_above_one(total), 0);
    }

    /// Replaces the candidates with the quiet cells, central ones first.
    pub(super) fn rank_quiet(&mut self, board: &Board) {
        (self.least_surprise, self.least_key) = (if self.keys.is_empty() { BIT } else { QUIET_SURPRISE }, 0);
        self.keys.clear();
        let centre = Point::new(board.rules().rows() / 2, board.rules().columns() / 2);
        board.for_each_empty(|point| {
            if board.shapes(point).is_quiet() {
                let (rows, columns) = point.offset(centre);
                self.keys.push(key(rows.max(columns) as i32 * BIT, point));
            }
        });
    }

    /// The next move, and its surprise.
    pub(super) fn next(&mut self) -> Option<(Point, i32)> {
        // Keys already given wrap round to the top.
        let ahead =
            self.keys.iter().fold(u32::MAX, |least, &key| least.min((key - self.least_key) as u32)) as i32;
        (ahead >= 0).then(|| {
            let key = self.least_key + ahead;
            self.least_key = key + 1;
            (Point::unpack(key as u32), (self.least_surprise + (key >> Point::BITS)).min(MOST_SURPRISE))
        })
    }
}

fn key(shortfall: i32, point: Point) -> i32 {
    shortfall << Point::BITS | point.index() as i32
}

// The bits of a float are nearly its logarithm, and are the same everywhere, as `exp` and `ln` are not.
const ONE: f32 = 65_536.0;
const MANTISSA_STEP: i32 = (1 << 23) / BIT;

fn halve(surprise: i32) -> u32 {
    f32::from_bits((ONE.to_bits() as i32 - surprise * MANTISSA_STEP) as u32) as u32
}

fn bits_above_one(total: u32) -> i32 {
    ((total as f32).to_bits() as i32 - ONE.to_bits() as i32) / MANTISSA_STEP
}
