//! What the engine keeps from one search to the next.
//!
//! All of it is true of one set of rules only. The only way to it is with a game, and a game under other
//! rules empties it first, so nothing here can outlive the rules that filled it.

use super::network::Network;
use super::search::Searcher;
use super::table::TranspositionTable;
use crate::game::{Game, Rules};

pub struct Cache {
    rules: Rules,
    table: TranspositionTable,
    /// Made when first needed, since the solver alone starts much sooner.
    searcher: Option<Searcher>,
}

impl Cache {
    pub fn new() -> Self {
        Self { rules: Rules::default(), table: TranspositionTable::new(), searcher: None }
    }

    pub fn set_memory(&mut self, bytes: usize) {
        self.table.set_memory(bytes);
    }

    pub fn table(&mut self, game: &Game) -> &mut TranspositionTable {
        self.switch_to(game.rules());
        &mut self.table
    }

    /// The searcher, with its board at the game's position, and the table.
    pub fn searcher(&mut self, game: &Game) -> (&mut Searcher, &mut TranspositionTable) {
        self.switch_to(game.rules());
        let searcher = self.searcher.get_or_insert_with(|| Searcher::new(game.rules(), Network::tuned()));
        searcher.board.set_position(game);
        (searcher, &mut self.table)
    }

    fn switch_to(&mut self, rules: Rules) {
        if rules != self.rules {
            self.table.clear();
            (self.rules, self.searcher) = (rules, None);
        }
    }
}
