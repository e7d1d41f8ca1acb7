//! The playing search, for positions that are too large to solve.

mod deepening;
mod evaluator;
mod fours;
mod memo;
pub(super) mod network;
pub(super) mod order;
mod pruning;
pub(super) mod score;
mod search;

use evaluator::Evaluator;
use network::Network;
use order::{BIT, Moves};
pub(super) use search::Choice;
use search::Search;

use super::board::{Board, Point, Urgency};
use super::budget::Budget;
use super::table::Table;
use crate::game::Rules;
use crate::random::Random;

/// Play varies most in the opening, where many moves are about as good.
const OPENING_MARKS: usize = 4;
const OPENING_NOISE: i32 = 64;
const NOISE: i32 = 4;

/// A board, and the means to choose a move on it. The game on the board must be in progress.
pub(super) struct Player {
    pub(super) board: Box<Board>,
    evaluator: Evaluator,
}

impl Player {
    pub(super) fn new(rules: Rules, network: Box<Network>) -> Self {
        Self { board: Board::new(rules), evaluator: Evaluator::new(network) }
    }

    /// Each seed leads to slightly different play from the position on the board.
    pub(super) fn vary(&mut self, seed: u64) {
        self.evaluator.seed = seed;
        self.evaluator.noise = if self.board.marks() < OPENING_MARKS { OPENING_NOISE } else { NOISE };
    }

    /// The best move that the budget finds. A score that is a win or a loss is proven.
    pub(super) fn search(&mut self, table: &mut Table, budget: &mut Budget, polish: bool) -> Choice {
        let first = Choice { point: self.glance(&mut || 0), score: 0 };
        let Self { board, evaluator } = self;
        let root = board.ply();
        Search { board, evaluator, table, budget, root, root_choice: None, spare_moves: Vec::new() }
            .deepen(first, polish)
    }

    /// A move with no search: it sees fives and forks, and otherwise takes a likely move, give or take some `bits`.
    pub(super) fn hunch(&mut self, bits: u32, random: &mut Random) -> Point {
        self.glance(&mut || random.below(bits * BIT as u32) as i32)
    }

    /// The one move that does not lose to a fork, if there is just one.
    pub(super) fn only_defence(&self) -> Option<Point> {
        let mut defences = Vec::new();
        if self.board.urgency() == Urgency::Defend {
            self.board.defences(&mut |point| defences.push(point));
        }
        defences.pop().filter(|_| defences.is_empty())
    }

    fn glance(&mut self, whim: &mut dyn FnMut() -> i32) -> Point {
        let board = &*self.board;
        if let Urgency::Win(point, _) | Urgency::Lost(point) | Urgency::Block(point) = board.urgency() {
            return point;
        }
        let (hidden, mut moves) = (self.evaluator.guess(board).1, Moves::default());
        let mut pick = |moves: &mut Moves| {
            let ranked = std::iter::from_fn(|| moves.next());
            ranked.min_by_key(|(_, surprise)| surprise + whim()).map(|(point, _)| point)
        };
        moves.rank(board, self.evaluator.network(), &hidden);
        let likely = pick(&mut moves).or(board.rival().forks.first());
        moves.rank_quiet(board);
        likely.or_else(|| pick(&mut moves)).unwrap_or(Point::NOWHERE)
    }
}
