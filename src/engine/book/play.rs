//! How the engine plays and explains a position that the book has.

use super::{Book, Entry, NODES};
use crate::engine::Engine;
use crate::engine::budget::Budget;
use crate::engine::line::DecisiveLine;
use crate::engine::result::SearchResult;
use crate::engine::value::Value;
use crate::game::{Game, GameState};
use crate::random::Random;

/// The most nodes for a win that the book has left to the engine. A page serves positions with more marks than its own,
/// and one of those in thousands takes far more than [`NODES`].
const CERTAIN_WIN_NODES: u64 = 20_000_000;
/// Later the win may have been thrown away. It then gets fewer, and only while the position has this score.
const LIKELY_WIN_NODES: u64 = 1_000_000;
const WINNING_SCORE: i32 = 350;
/// A win that is this short needs no search after its first move, so it is safe to leave the book for.
const SHORT_WIN_PLIES: usize = 5;

impl Engine {
    /// As [`choose_move`](Self::choose_move), for the first player in a game that has followed the book. It keeps the
    /// win however small the budget is, unless the caller stops it or a clock runs out.
    pub(crate) fn choose_by_book(
        &mut self,
        game: &Game,
        budget: &mut Budget,
        random: &mut Random,
    ) -> Option<SearchResult> {
        let result = match self.look_up(game)? {
            Entry::Lost { .. } => return None,
            Entry::Moves { cells, plies } => match self.glance(game, budget) {
                Ok(short @ SearchResult { distance: Some(..=SHORT_WIN_PLIES), .. }) => short,
                _ => result_of(game, Value::Win, random.pick(&cells)?, plies),
            },
            entry => {
                // What is left of the budget goes on a quicker win.
                let found = self.find_win_again(game, entry == Entry::End, budget);
                let chosen = (!budget.is_exhausted()).then(|| self.choose_move(game, budget, random));
                chosen
                    .filter(|chosen| chosen.value == Value::Win || found.value != Value::Win)
                    .unwrap_or(found)
            }
        };
        budget.report(|| result.clone());
        Some(result)
    }

    /// Searches for a win that the book has left to the engine, beyond the budget if need be.
    fn find_win_again(&mut self, game: &Game, is_certain: bool, budget: &mut Budget) -> SearchResult {
        let mut search = |nodes| budget.extend(nodes, |budget| self.analyse_by_search(game, budget));
        match search(NODES) {
            SearchResult { value: Value::Unknown, .. } if is_certain => search(CERTAIN_WIN_NODES),
            SearchResult { score: Some(WINNING_SCORE..), .. } => search(LIKELY_WIN_NODES),
            result => result,
        }
    }

    pub(crate) fn is_lost_by_book(&self, game: &Game) -> bool {
        matches!(self.look_up(game), Some(Entry::Lost { .. }))
    }

    /// The value of a position that has a page, or that follows a page's move.
    pub(in crate::engine) fn analyse_by_book(
        &mut self,
        game: &Game,
        budget: &mut Budget,
    ) -> Option<SearchResult> {
        Some(match self.look_up(game)? {
            Entry::End | Entry::Beyond => return None,
            Entry::Moves { cells, plies } => {
                self.glance(game, budget).unwrap_or_else(|_| result_of(game, Value::Win, cells[0], plies))
            }
            Entry::Lost { plies } => {
                self.glance(game, budget).unwrap_or_else(|guess| result_of(game, Value::Lose, guess, plies))
            }
        })
    }

    /// As [`decisive_line`](Self::decisive_line), where the result may rest on the book.
    pub(in crate::engine) fn book_line(
        &mut self,
        game: &Game,
        moves: &[usize],
        result: &SearchResult,
        budget: &mut Budget,
    ) -> Option<DecisiveLine> {
        let bound = match self.look_up(game)? {
            Entry::Moves { cells, plies } if cells.contains(&result.best_move()) => plies,
            Entry::Lost { plies } => plies,
            Entry::Moves { .. } | Entry::End | Entry::Beyond => return None,
        };
        if let Some(own) = self.glance(game, budget).ok().filter(|own| moves.contains(&own.best_move())) {
            return Some(self.searched_line(game, moves, &own, budget));
        }
        let mut end = game.after(result.best_move());
        while end.state() == GameState::InProgress {
            end = match self.look_up(&end) {
                Some(Entry::Moves { cells, .. }) => end.after(cells[0]),
                Some(Entry::Lost { .. }) => end.after(self.longest_reply(&end)),
                // The certificate shows that the win is there, and the book that it is easy.
                Some(Entry::End | Entry::Beyond) | None => {
                    let search = |budget: &mut Budget| {
                        budget.without_results(|budget| self.analyse_by_search(&end, budget))
                    };
                    end.after_line(&budget.until_done(search).variation)
                }
            };
        }
        let variation = end.moves()[game.ply()..].to_vec();
        Some(DecisiveLine { plies: bound.max(variation.len()), is_exact: false, variation })
    }

    fn look_up(&self, game: &Game) -> Option<Entry> {
        (self.has_book && game.rules().uses_book()).then(Book::built_in)??.look_up(game)
    }

    /// The engine's own proof, or else the move that it guesses. A page serves many positions, and some of them have a
    /// quicker win than the page's.
    fn glance(&mut self, game: &Game, budget: &mut Budget) -> Result<SearchResult, usize> {
        let result = budget.with_node_limit(NODES, |budget| {
            budget.without_results(|budget| self.analyse_by_search(game, budget))
        });
        if result.value == Value::Unknown { Err(result.best_move()) } else { Ok(result) }
    }

    /// The most natural of the replies that keep the game in the book for longest.
    fn longest_reply(&mut self, game: &Game) -> usize {
        let replies =
            self.cache.searcher(game).0.ranked_moves().into_iter().map(|(cell, _)| cell.number(game.rules()));
        let plies_after = |&reply: &usize| match self.look_up(&game.after(reply)) {
            Some(Entry::Moves { plies, .. }) => plies,
            _ => 0,
        };
        replies.rev().max_by_key(plies_after).expect("a game in progress has a move")
    }
}

fn result_of(game: &Game, value: Value, cell: usize, plies: usize) -> SearchResult {
    SearchResult { distance: Some(plies), ..SearchResult::of_move(game, value, cell) }
}
