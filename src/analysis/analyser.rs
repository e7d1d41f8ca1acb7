//! The analyser. Each of its questions has a file of its own.

use std::fmt;

use crate::engine::{Budget, Engine, Limits, OnProgress};
use crate::game::Game;

/// Values positions, gives hints and reviews games, and keeps what it has learned from one call to the next.
/// A game on another board makes it start afresh.
///
/// Each call stops at its [`Limits`], and tells a callback of its [`Progress`](crate::Progress). If that
/// returns `Break`, the call ends at once with what it has found. Reports do not change the search.
///
/// ```
/// use tic_tac_toe::{Analyser, Game, Limits, Progress, Value};
///
/// let (mut analyser, game) = (Analyser::new(), "5x5x4".parse::<Game>()?);
/// let first = analyser.analyse(&game, Limits::default(), Progress::ignore);
/// let again = analyser.analyse(&game, Limits::default(), Progress::ignore);
/// assert_eq!((first.value, again.value), (Value::Draw, Value::Draw));
/// assert!(again.nodes < first.nodes / 10);
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
pub struct Analyser {
    pub(super) engine: Engine,
}

impl Analyser {
    /// One that knows nothing yet. Its table grows with use, to at most 192 MiB, or 48 MiB in wasm.
    pub fn new() -> Self {
        Self { engine: Engine::with_book() }
    }

    /// How many threads it searches with, from 1 to [`MAX_THREADS`](crate::MAX_THREADS). The default is one, and
    /// WebAssembly has no more. With more, a search to a limit of nodes no longer repeats exactly.
    pub fn set_threads(&mut self, threads: usize) {
        self.engine.set_threads(threads);
    }

    /// Begins a call, and returns its budget.
    pub(super) fn begin<'a>(
        &mut self,
        game: &Game,
        limits: Limits,
        on_progress: OnProgress<'a>,
    ) -> Budget<'a> {
        let budget = Budget::new(limits, game).reporting_to(on_progress);
        self.engine.age_table(game);
        budget
    }
}

impl Default for Analyser {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Analyser {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Analyser").finish_non_exhaustive()
    }
}
