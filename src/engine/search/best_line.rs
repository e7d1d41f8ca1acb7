//! What the playing search finds.

use super::score::{is_loss, is_win};
use crate::engine::cell::Cell;
use crate::engine::result::SearchResult;
use crate::engine::value::Value;
use crate::game::Rules;

#[derive(Clone, Debug)]
pub struct BestLine {
    /// The iterations that were finished.
    pub depth: u32,
    /// A win or a loss is proven. There is no estimate yet at depth 0.
    pub score: i32,
    /// For a win or a loss, the most plies that the winner needs.
    pub distance: Option<usize>,
    /// The principal variation. It is legal, and has at least the move to play.
    pub variation: Vec<Cell>,
}

impl BestLine {
    pub fn best_move(&self) -> Cell {
        self.variation[0]
    }

    pub fn value(&self) -> Value {
        match self.score {
            score if is_win(score) => Value::Win,
            score if is_loss(score) => Value::Lose,
            _ => Value::Unknown,
        }
    }

    /// In the terms of the public API, for a search that began after `ply` moves.
    pub fn to_result(&self, rules: Rules, ply: usize) -> SearchResult {
        SearchResult {
            ply,
            value: self.value(),
            depth: self.depth,
            score: (self.depth > 0 && self.distance.is_none()).then_some(self.score),
            distance: self.distance,
            variation: self.variation.iter().map(|cell| cell.number(rules)).collect(),
            is_safe: false,
        }
    }
}
