//! The computer as a player.

mod ladder;
mod level;
mod nearby;
mod scan;
mod simple;
mod strategy;

use std::fmt;
use std::time::Duration;

pub use ladder::ladder;
pub use level::Level;
pub(crate) use simple::classic;
use strategy::Strategy;

use crate::contest::{Action, Match, Stage};
use crate::engine::{Budget, Engine, Limits};
use crate::error::Error;
use crate::game::Game;
use crate::random::Random;

/// The computer player. Keep one for a whole game: `best` reuses what it has worked out.
///
/// ```
/// use std::time::Duration;
/// use tic_tac_toe::{Game, Level, Opponent};
///
/// let game: Game = "3x3x3:a1,b1,c1,b2,a3".parse()?;
/// let mut opponent = Opponent::new(Level::Best).with_seed(7);
/// opponent.set_time(Duration::from_millis(200));
/// opponent.set_memory(8 << 20);
/// assert_eq!(opponent.choose(&game)?, 7);
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
pub struct Opponent {
    level: Level,
    seed: u64,
    limits: Limits,
    engine: Engine,
}

impl Opponent {
    /// A player whose games differ from those of the next one made.
    pub fn new(level: Level) -> Self {
        Self { level, seed: Random::new(None).bits(), limits: Limits::default(), engine: Engine::new() }
    }

    /// Makes its play repeatable: within a release, the same position, level and seed give the same move.
    /// `best` thinks by the clock, and promises this on 3×3 only.
    #[must_use]
    pub fn with_seed(self, seed: u32) -> Self {
        Self { seed: seed.into(), ..self }
    }

    /// How long `best` may think about a move, up to [`MAX_TIME`](crate::MAX_TIME). Other levels ignore it.
    pub fn set_time(&mut self, time: Duration) {
        self.limits.time = time;
    }

    /// Like [`set_time`](Self::set_time), with limits of nodes and depth too. It replaces all three.
    pub fn set_limits(&mut self, limits: Limits) {
        self.limits = limits;
    }

    /// The most bytes that the tables of `best` may take. They never pass 192 MiB, or 48 MiB in wasm.
    pub fn set_memory(&mut self, bytes: usize) {
        // A smaller table would change the moves of the other levels, which a seed must repeat.
        if self.level == Level::Best {
            self.engine.set_memory(bytes);
        }
    }

    /// The cell that it plays for the side to move. Fails after the end, and under an unknown rule.
    pub fn choose(&mut self, game: &Game) -> Result<usize, Error> {
        game.require_searchable()?;
        if game.must_pass() {
            return Err(Error::MustPass);
        }
        let mut random = self.random_for(game);
        match Strategy::of(self.level) {
            Strategy::Classic => classic(game),
            Strategy::Easy => simple::easy(game, &mut random),
            Strategy::Scan(attention) => scan::scan(game, attention, &mut random),
            Strategy::Policy { noise_bits } => Some(self.engine.sample_policy(game, noise_bits, &mut random)),
            Strategy::Search { nodes } => {
                // What it worked out for an earlier move must not change this one.
                self.engine.clear_table(game);
                Some(self.search(game, Budget::of_nodes(nodes.into()), &mut random))
            }
            Strategy::TimedSearch => Some(self.search(game, Budget::new(self.limits, game), &mut random)),
        }
        .ok_or(Error::GameOver)
    }

    /// All that it does on its turn in a match, in order. Fails after the end, and under an unknown rule.
    pub fn take_turn(&mut self, contest: &Match) -> Result<Vec<Action>, Error> {
        let (mut contest, seat, mut actions) = (contest.clone(), contest.turn(), Vec::new());
        while actions.is_empty() || (contest.turn() == seat && contest.stage() != Stage::Over) {
            let action = match contest.stage() {
                Stage::ChooseOrPlaceTwo | Stage::Choose => Action::TakeBlack,
                _ if contest.game().must_pass() => Action::Pass,
                _ => Action::Place(self.choose(contest.game())?),
            };
            contest.act(seat, action)?;
            actions.push(action);
        }
        Ok(actions)
    }

    fn search(&mut self, game: &Game, mut budget: Budget, random: &mut Random) -> usize {
        let forced = game.win_or_block().or_else(|| self.engine.only_defence(game));
        forced.unwrap_or_else(|| {
            self.engine.age_table(game);
            self.engine.choose_move(game, &mut budget, random).best_move()
        })
    }

    /// Depends on the seed and the position alone, and not on what was asked before.
    fn random_for(&self, game: &Game) -> Random {
        let mix = |seed: u64, &cell: &usize| Random::new(Some(seed)).bits() ^ cell as u64;
        Random::new(Some(game.cells_in_order().iter().fold(self.seed, mix)))
    }
}

impl fmt::Debug for Opponent {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Opponent")
            .field("level", &self.level)
            .field("limits", &self.limits)
            .finish_non_exhaustive()
    }
}
