//! Proves draws where too many cells matter for the [`Solver`](super::Solver).
//!
//! It shows that a side cannot win by showing that its opponent can block every window: that the opponent
//! wins the Maker-Breaker game. That holds for any rule under which a win must fill a window, and an extra
//! mark never harms a side that only blocks. Only the [`reduction`] gives it threats of its own, and says when.
//! In renju, Black's blocks are only on cells that cannot become forbidden. It proves no wins, and failing proves nothing.

mod lines;
mod pairing;
mod reduction;

use lines::Lines;
use pairing::Pairing;

use super::question::{Answer, Goal, Question};
use super::{Solution, potential};
use crate::engine::budget::Budget;
use crate::engine::cell::Cell;
use crate::engine::side::BySide;
use crate::engine::table::TranspositionTable;
use crate::engine::value::Value;
use crate::game::{Game, Mark};

/// The search for a pairing leaves the rest of a budget to the proof search, where that applies.
const PAIRING_SHARE: f64 = 0.2;

/// The latest pairing that stopped each side, from which the next search starts.
pub type Pairings = BySide<Pairing>;

/// Every game passed in must be in progress, with more than one empty cell and a legal move.
pub struct LargeSolver<'a> {
    pub pairings: &'a mut Pairings,
    pub table: &'a mut TranspositionTable,
}

impl LargeSolver<'_> {
    /// A draw, or else an unknown value with a move that is proven not to lose.
    pub fn solve(&mut self, game: &Game, budget: &mut Budget) -> Option<Solution> {
        if game.marks() == 0 && !game.rules().has_fouls() {
            // Both sides have the same sets, so what stops the first stops the second, whatever is played.
            self.cannot_win(game, budget).then_some(())?;
            let side = game.side_of(game.turn());
            self.pairings[!side] = self.pairings[side].clone();
            return Some(Solution { value: Value::Draw, cell: self.likeliest_defence(game)? });
        }
        let cell = self.safe_move(game, budget)?;
        Some(Solution {
            value: if self.cannot_win(game, budget) { Value::Draw } else { Value::Unknown },
            cell,
        })
    }

    /// Whether the side to move has a window left to fill.
    pub fn has_sets(game: &Game) -> bool {
        Lines::new(game, game.turn()).is_none_or(|lines| lines.sets().next().is_some())
    }

    /// A move that is proven not to lose. There is none if the side to move can win at once.
    pub fn safe_move(&mut self, game: &Game, budget: &mut Budget) -> Option<Cell> {
        let cell = self.likeliest_defence(game)?;
        self.cannot_win(&game.after(cell.number(game.rules())), budget).then_some(cell)
    }

    /// Whether it is proven that the side to move cannot force a win.
    pub fn cannot_win(&mut self, game: &Game, budget: &mut Budget) -> bool {
        let Some(lines) = Lines::new(game, game.turn()) else { return false };
        if potential::is_too_low(lines.potential()) {
            return true;
        }
        let share = if reduction::may_apply(&lines) { PAIRING_SHARE } else { 1.0 };
        let pairing = &mut self.pairings[game.side_of(game.turn())];
        if budget.with_share(share, |budget| pairing.adapt_to(&lines, budget)) == Ok(true) {
            return true;
        }
        let Some(position) = reduction::reduce(game, lines, budget) else { return false };
        Question::new(Goal::Win, &position).settle(&[], self.table, budget) == Answer::No
    }

    /// A pairing that stops the `attacker`, whoever is to move.
    pub fn pairing(&mut self, game: &Game, attacker: Mark, budget: &mut Budget) -> Option<Vec<[Cell; 2]>> {
        let (lines, pairing) = (Lines::new(game, attacker)?, &mut self.pairings[game.side_of(attacker)]);
        pairing.adapt_to(&lines, budget).ok()?.then(|| pairing.pairs_in(&lines))
    }

    /// A forced block, or the pairing's answer to the last move, or the cell with the most potential.
    fn likeliest_defence(&self, game: &Game) -> Option<Cell> {
        let (rules, opponent) = (game.rules(), game.turn().other());
        let cell = |number| Cell::from_number(rules, number);
        let by_cell = Lines::new(game, opponent)?.potential_by_cell();
        if game.winning_cells(game.turn()).next().is_some() {
            return None;
        }
        let pairing = &self.pairings[!game.side_of(game.turn())];
        let partner = game.moves().last().and_then(|&last| pairing.partner(cell(last)));
        (game.winning_cells(opponent).find(|&block| game.is_legal(block)).map(cell))
            .or(partner.filter(|partner| by_cell[partner.index()] > 0))
            .or_else(|| game.legal_moves().map(cell).max_by_key(|cell| by_cell[cell.index()]))
    }
}
