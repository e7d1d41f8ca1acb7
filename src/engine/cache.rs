//! What the engine keeps from one search to the next.
//!
//! All of it is true of one set of rules only. The only way to it is with a game, and a game under other
//! rules drops it first, so nothing here can outlive the rules that filled it.

use super::network::Network;
use super::search::Searcher;
use super::solver::{LargeSolver, Pairings};
use super::table::TranspositionTable;
use crate::game::{Game, Rules};

pub struct Cache {
    max_bytes: usize,
    threads: usize,
    contents: Option<Contents>,
}

struct Contents {
    rules: Rules,
    table: TranspositionTable,
    pairings: Pairings,
    /// Made when first needed, since the solver alone starts much sooner.
    searcher: Option<Searcher>,
}

impl Cache {
    pub fn new() -> Self {
        Self { max_bytes: usize::MAX, threads: 1, contents: None }
    }

    pub fn set_memory(&mut self, bytes: usize) {
        self.max_bytes = bytes;
        if let Some(contents) = &mut self.contents {
            contents.table.set_memory(bytes);
        }
    }

    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads;
    }

    pub fn table(&mut self, game: &Game) -> &mut TranspositionTable {
        &mut self.contents_for(game.rules()).table
    }

    /// Forgets all that could change a later search.
    pub fn clear(&mut self, game: &Game) {
        let contents = self.contents_for(game.rules());
        contents.table.clear();
        contents.pairings = Pairings::default();
        contents.searcher.iter_mut().for_each(Searcher::forget);
    }

    pub fn large_solver(&mut self, game: &Game) -> LargeSolver<'_> {
        let Contents { table, pairings, .. } = self.contents_for(game.rules());
        LargeSolver { pairings, table }
    }

    /// The searcher, with its board at the game's position, and the table.
    pub fn searcher(&mut self, game: &Game) -> (&mut Searcher, &mut TranspositionTable) {
        let threads = self.threads;
        let Contents { rules, table, searcher, .. } = self.contents_for(game.rules());
        let searcher = searcher.get_or_insert_with(|| Searcher::new(*rules, Network::for_rules(*rules)));
        searcher.threads = threads;
        searcher.board.set_position(game);
        (searcher, table)
    }

    fn contents_for(&mut self, rules: Rules) -> &mut Contents {
        self.contents.take_if(|contents| contents.rules != rules);
        self.contents.get_or_insert_with(|| {
            let mut table = TranspositionTable::new();
            table.set_memory(self.max_bytes);
            Contents { rules, table, pairings: Pairings::default(), searcher: None }
        })
    }
}
