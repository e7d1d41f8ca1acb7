//! The computer as a player.

mod ladder;
mod level;
mod nearby;
mod scan;
mod simple;
mod strategy;
mod swap2;
mod timing;

use std::fmt;
use std::ops::ControlFlow;
use std::time::Duration;

pub use ladder::ladder;
pub use level::Level;
pub(crate) use simple::classic;
use strategy::Strategy;
use swap2::Opener;
pub use timing::share_of_clock;

use crate::contest::{Action, Match, Stage};
use crate::engine::{Budget, Engine, Limits, MAX_TIME, Progress};
use crate::error::Error;
use crate::game::{Game, Move};
use crate::random::Random;

/// The longest that `best` keeps a player waiting in a match with a clock, unless it is given a limit.
const LONGEST_ON_A_CLOCK: Duration = Duration::from_secs(3);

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
    /// Those that the caller has set.
    limits: Option<Limits>,
    engine: Engine,
}

impl Opponent {
    /// A player whose games differ from those of the next one made.
    pub fn new(level: Level) -> Self {
        let engine = if level == Level::Best { Engine::with_book() } else { Engine::new() };
        Self { level, seed: Random::new(None).bits(), limits: None, engine }
    }

    /// Makes its play repeatable: within a release, the same position, level and seed give the same move.
    /// `best` thinks by the clock, and promises this on 3×3 only.
    #[must_use]
    pub fn with_seed(self, seed: u32) -> Self {
        Self { seed: seed.into(), ..self }
    }

    /// How long `best` may think about a move, up to [`MAX_TIME`]. Other levels ignore it. Where its opening book
    /// ends, it takes the nodes that it needs to find the win, whatever this says. That is seldom more than 10,000.
    pub fn set_time(&mut self, time: Duration) {
        self.limits = Some(self.limits.unwrap_or_default().with_time(time));
    }

    /// Like [`set_time`](Self::set_time), with limits of nodes and depth too. It replaces all three.
    pub fn set_limits(&mut self, limits: Limits) {
        self.limits = Some(limits);
    }

    /// The most bytes that the tables of `best` may take. They never pass 192 MiB, or 48 MiB in wasm.
    pub fn set_memory(&mut self, bytes: usize) {
        // A smaller table would change the moves of the other levels, which a seed must repeat.
        if self.level == Level::Best {
            self.engine.set_memory(bytes);
        }
    }

    /// How many threads `best` searches with, from 1 to [`MAX_THREADS`](crate::MAX_THREADS). The default is one, and
    /// WebAssembly has no more. With more, a search to a limit of nodes no longer repeats exactly.
    pub fn set_threads(&mut self, threads: usize) {
        if self.level == Level::Best {
            self.engine.set_threads(threads);
        }
    }

    /// The cell that it plays for the side to move. Fails after the end, under an unknown rule, and if that side
    /// [must pass](Game::must_pass).
    pub fn choose(&mut self, game: &Game) -> Result<usize, Error> {
        self.choose_reporting(game, Progress::ignore)
    }

    /// Like [`choose`](Self::choose), and tells `on_progress` of each finished depth and each proof, and else every
    /// 10 ms with the same result. If that returns `Break`, the best move so far is returned at once. A move that
    /// takes no search, such as a forced block or any move of a level below `clever`, comes with no report.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use tic_tac_toe::{Game, Level, MAX_TIME, Opponent};
    ///
    /// let (game, mut opponent) = ("15x15:h8,i9".parse::<Game>()?, Opponent::new(Level::Best));
    /// opponent.set_time(MAX_TIME);
    /// let cell = opponent.choose_reporting(&game, |progress| match &progress.result {
    ///     Some(result) if result.depth >= 4 => ControlFlow::Break(()),
    ///     _ => ControlFlow::Continue(()),
    /// })?;
    /// assert!(game.is_legal(cell));
    /// # Ok::<(), tic_tac_toe::Error>(())
    /// ```
    pub fn choose_reporting(
        &mut self,
        game: &Game,
        mut on_progress: impl FnMut(&Progress) -> ControlFlow<()>,
    ) -> Result<usize, Error> {
        let mut budget = Budget::new(self.limits_within(None), game).reporting_often_to(&mut on_progress);
        self.choose_within(game, &mut budget)
    }

    /// All that it does on its turn in a match, in order. In Swap2 that is three stones, `TakeBlack`, `TakeWhite`
    /// and a move, or `PlaceTwo` and two stones. Fails after the end, and under an unknown rule.
    ///
    /// The limits of `best` are for the whole turn. If the match has a clock, no level takes more than
    /// [its share](share_of_clock), once 100 ms have been set aside for the caller on each move to come. `best` then
    /// thinks for up to three seconds, unless it has been given a limit. The caller [spends](Match::spend) the time.
    ///
    /// ```
    /// use tic_tac_toe::{Level, Match, Opening, Opponent, Seat, Stage};
    ///
    /// let mut contest = Match::new("15x15x5r:".parse()?, Opening::Swap2)?;
    /// for action in Opponent::new(Level::Hard).take_turn(&contest)? {
    ///     contest.act(Seat::First, action)?;
    /// }
    /// assert_eq!(contest.stage(), Stage::ChooseOrPlaceTwo);
    /// # Ok::<(), tic_tac_toe::Error>(())
    /// ```
    pub fn take_turn(&mut self, contest: &Match) -> Result<Vec<Action>, Error> {
        self.take_turn_reporting(contest, Progress::ignore)
    }

    /// Like [`take_turn`](Self::take_turn), with the reports of [`choose_reporting`](Self::choose_reporting). They
    /// have no result while it judges an opening. After `Break` it still returns a whole turn.
    pub fn take_turn_reporting(
        &mut self,
        contest: &Match,
        mut on_progress: impl FnMut(&Progress) -> ControlFlow<()>,
    ) -> Result<Vec<Action>, Error> {
        contest.game().require_searchable()?;
        let allowed = timing::thinking_time(contest);
        let limits = self.limits_within(allowed);
        let budget = Budget::new(limits, contest.game()).on_a_clock(allowed.is_some());
        let mut budget = budget.reporting_often_to(&mut on_progress);
        let (mut contest, seat, mut turn) = (contest.clone(), contest.turn(), Vec::new());
        loop {
            for action in self.next_actions(&contest, &mut budget)? {
                contest.act(seat, action)?;
                turn.push(action);
            }
            if contest.turn() != seat || contest.stage() == Stage::Over {
                return Ok(turn);
            }
            if contest.game().history().last() == Some(&Move::Pass) {
                // The opponent had to pass, so what follows is a new move.
                budget.renew(limits, contest.game());
            }
        }
    }

    /// The limits for a turn, to which a clock may allow only so much time.
    fn limits_within(&self, allowed: Option<Duration>) -> Limits {
        let own = match (Strategy::of(self.level), self.limits, allowed) {
            (Strategy::TimedSearch, Some(limits), _) => limits,
            (Strategy::TimedSearch, None, Some(_)) => Limits::default().with_time(LONGEST_ON_A_CLOCK),
            (Strategy::TimedSearch, None, None) => Limits::default(),
            _ => Limits::default().with_time(MAX_TIME),
        };
        own.with_time(own.time.min(allowed.unwrap_or(MAX_TIME)))
    }

    /// What one stage of a match asks for.
    fn next_actions(&mut self, contest: &Match, budget: &mut Budget) -> Result<Vec<Action>, Error> {
        let game = contest.game();
        Ok(match contest.stage() {
            Stage::PlaceThree | Stage::PlaceTwo => {
                let missing = contest.opening().stones() - game.ply();
                self.open(game, budget, |opener, budget| opener.place(game, missing, budget))
            }
            Stage::ChooseOrPlaceTwo => {
                self.open(game, budget, |opener, budget| opener.choose_or_place_two(game, budget))
            }
            Stage::Choose => self.open(game, budget, |opener, budget| opener.choose(game, budget)),
            Stage::Play if game.must_pass() => vec![Action::Pass],
            Stage::Play => vec![Action::Place(self.choose_within(game, budget)?)],
            Stage::Over => return Err(Error::GameOver),
        })
    }

    fn open(
        &mut self,
        game: &Game,
        budget: &mut Budget,
        step: impl FnOnce(&mut Opener, &mut Budget) -> Vec<Action>,
    ) -> Vec<Action> {
        self.prepare_table(game);
        let (effort, random) = (Strategy::of(self.level).effort_in_swap2(), self.random_for(game));
        let mut opener = Opener { engine: &mut self.engine, effort, random };
        budget.with_node_limit(effort.nodes, |budget| step(&mut opener, budget))
    }

    fn choose_within(&mut self, game: &Game, budget: &mut Budget) -> Result<usize, Error> {
        game.require_move()?;
        let mut random = self.random_for(game);
        match Strategy::of(self.level) {
            Strategy::Classic => classic(game),
            Strategy::Easy => simple::easy(game, &mut random),
            Strategy::Scan(attention) => scan::scan(game, attention, &mut random),
            Strategy::Policy { noise_bits } => Some(self.engine.sample_policy(game, noise_bits, &mut random)),
            Strategy::Search { nodes } => {
                Some(budget.with_node_limit(nodes.into(), |budget| self.search(game, budget, &mut random)))
            }
            Strategy::TimedSearch => Some(self.search(game, budget, &mut random)),
        }
        .ok_or(Error::GameOver)
    }

    fn search(&mut self, game: &Game, budget: &mut Budget, random: &mut Random) -> usize {
        let forced = game.forced_move().or_else(|| self.engine.only_defence(game));
        forced.unwrap_or_else(|| {
            self.prepare_table(game);
            let by_book = self.engine.choose_by_book(game, budget, random);
            by_book.unwrap_or_else(|| self.engine.choose_move(game, budget, random)).best_move()
        })
    }

    /// Only `best` builds on what it worked out before. That would change the other levels' seeded moves.
    fn prepare_table(&mut self, game: &Game) {
        if self.level != Level::Best {
            self.engine.clear_table(game);
        }
        self.engine.age_table(game);
    }

    /// Depends on the seed and the position alone, and not on what was asked before.
    fn random_for(&self, game: &Game) -> Random {
        let mix = |seed: u64, &cell: &usize| Random::new(Some(seed)).bits() ^ cell as u64;
        Random::new(Some(game.cells_in_order().iter().fold(self.seed, mix)))
    }
}

/// Whether a level asks the engine on its next turn in a match. Every level does to judge an opening.
#[cfg(target_arch = "wasm32")]
pub(crate) fn uses_engine(level: Level, contest: &Match) -> bool {
    contest.stage() != Stage::Play
        || !matches!(Strategy::of(level), Strategy::Classic | Strategy::Easy | Strategy::Scan(_))
}

impl fmt::Debug for Opponent {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Opponent")
            .field("level", &self.level)
            .field("limits", &self.limits)
            .finish_non_exhaustive()
    }
}
