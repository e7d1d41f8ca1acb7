//! Lazy SMP: helper threads search the same position as the main one, and share nothing but the table.
//!
//! What one has finished, the others find there and skip, so they soon drift apart and each does different work.
//! A helper's wins and losses are proofs like any other, since it runs the same search.

use std::thread;

use super::best_line::BestLine;
use super::score::is_win;
use crate::engine::budget::Budget;
use crate::engine::table::TranspositionTable;

/// A shorter search is not worth starting a thread for.
pub const LEAST_SHARED_NODES: u64 = 5_000;
/// About one node in so many stores an entry.
const NODES_PER_ENTRY: u64 = 2;

/// Runs `search` for the `main` searcher on this thread, and for each helper on another, until the main one returns.
/// A thread that the system refuses is left out.
pub fn search_together<T: Send>(
    main: &mut T,
    helpers: &mut [T],
    table: &mut TranspositionTable,
    budget: &mut Budget,
    search: impl Fn(&mut T, &mut TranspositionTable, &mut Budget) -> BestLine + Sync,
) -> BestLine {
    let (search, entries) = (&search, (budget.expected_nodes() / NODES_PER_ENTRY) as usize);
    table.reserve(entries.saturating_mul(helpers.len() + 1));
    budget.with_crew(|budget, crew| {
        thread::scope(|scope| {
            let start = |helper| {
                let (mut table, crew) = (table.share(), crew.clone());
                thread::Builder::new().spawn_scoped(scope, move || {
                    let line = search(helper, &mut table, &mut Budget::of_helper(crew.clone()));
                    // A helper that has finished knows as much as the main search could find.
                    crew.dismiss();
                    (line, table)
                })
            };
            let threads: Vec<_> = helpers.iter_mut().flat_map(start).collect();
            let dismissal = crew.dismiss_on_drop();
            let line = search(main, table, budget);
            drop(dismissal);
            threads.into_iter().fold(line, |best, thread| {
                let (line, share) = thread.join().expect("a search does not panic");
                table.absorb(share);
                if merit(&line) > merit(&best) { line } else { best }
            })
        })
    })
}

/// The quickest win, or else a proven loss, or else the deepest search.
fn merit(line: &BestLine) -> (Option<i32>, bool, u32) {
    (is_win(line.score).then_some(line.score), line.distance.is_some(), line.depth)
}
