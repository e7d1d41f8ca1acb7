//! The engine behind the protocol, held to the manager's limits.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use tic_tac_toe::{Action, Analyser, Error, Game, Level, Match, Opponent};

use super::dialect::Dialect;
use super::limits::Limits;
use super::refusal::Refusal;
use super::watch::Watch;

/// A few milliseconds. An empty board has no tactics to find, so the clock is better spent later.
const FIRST_MOVE_NODES: u64 = 4_000;
/// Yixin-Board's levels allow half an hour for a turn, and a step of Swap2 has no line to watch meanwhile.
const LONGEST_SWAP2_IN_YIXIN: Duration = Duration::from_secs(5);
/// The time for the first list of best moves. Each later one gets twice as much as the last.
const FIRST_RANKING: Duration = Duration::from_millis(250);

/// With less time than this, `best` may still take so long where its book ends.
const LEAST_TIME_TO_FIND_A_WIN: Duration = Duration::from_millis(20);

pub struct Brain {
    level: Level,
    seed: Option<u32>,
    /// Lasts a whole game, so that each search starts from what the last one found.
    opponent: Opponent,
    /// What `opponent` was last told that its tables may take.
    table_memory: usize,
    pub limits: Limits,
}

impl Brain {
    pub fn new(level: Level, seed: Option<u32>) -> Self {
        Self {
            level,
            seed,
            opponent: opponent(level, seed),
            table_memory: usize::MAX,
            limits: Limits::default(),
        }
    }

    /// Drops what earlier searches found.
    pub fn forget(&mut self) {
        (self.opponent, self.table_memory) = (opponent(self.level, self.seed), usize::MAX);
    }

    pub fn choose(&mut self, game: &Game, watch: &mut Watch) -> Result<usize, Refusal> {
        let mut search = self.limits.for_move(game)?;
        if game.marks() == 0 {
            search.nodes = Some(search.nodes.unwrap_or(u64::MAX).min(FIRST_MOVE_NODES));
        }
        self.prepare(search, watch)?;
        // Where its book ends, `best` would think on until it has found the win, and might lose on time.
        let latest =
            if self.level == Level::Best { search.time.max(LEAST_TIME_TO_FIND_A_WIN) } else { Duration::MAX };
        let cell = self.opponent.choose_reporting(game, |progress| {
            watch.follow(game, progress)?;
            if progress.time > latest { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        self.limits.spend(watch.elapsed());
        Ok(cell)
    }

    /// The engine's turn of Swap2.
    pub fn open(&mut self, contest: &Match, watch: &mut Watch) -> Result<Vec<Action>, Refusal> {
        let (game, is_yixin) = (contest.game(), watch.dialect == Dialect::Yixin);
        let mut search = self.limits.for_move(game)?;
        if is_yixin {
            search.time = search.time.min(LONGEST_SWAP2_IN_YIXIN);
        }
        self.prepare(search, watch)?;
        let actions = self.opponent.take_turn_reporting(contest, |progress| match progress.result {
            // It has taken White and begun on its move, which Yixin-Board asks for separately.
            Some(_) if is_yixin => ControlFlow::Break(()),
            _ => watch.follow(game, progress),
        })?;
        self.limits.spend(watch.elapsed());
        Ok(actions)
    }

    /// Reports the best `count` moves, and returns the best. The time may be unlimited and end with `YXSTOP`, so
    /// it makes the list over and over, each time from a longer search.
    pub fn rank(&mut self, game: &Game, count: usize, watch: &mut Watch) -> Result<usize, Refusal> {
        let (search, mut analyser) = (self.limits.for_move(game)?, Analyser::new());
        analyser.set_threads(self.limits.threads()?);
        let (mut best, mut round) = (None, FIRST_RANKING);
        loop {
            let (started, left) = (Instant::now(), search.time.saturating_sub(watch.elapsed()));
            let ranked =
                analyser.best_moves(game, count, search.with_time(round.min(left)), |_| watch.permission());
            let is_stopped = watch.permission().is_break();
            // A list that was cut short is worse than the last whole one.
            if !is_stopped || best.is_none() {
                watch.report_moves(game, &ranked.moves);
                best = ranked.verdict.variation.first().copied();
            }
            // With time to spare, it has proven all that it can, or has met another limit.
            if is_stopped || round >= left || started.elapsed() < round / 2 {
                break;
            }
            round *= 2;
        }
        Ok(best.ok_or(if game.must_pass() { Error::MustPass } else { Error::GameOver })?)
    }

    fn prepare(&mut self, search: tic_tac_toe::Limits, watch: &Watch) -> Result<(), Refusal> {
        let table_memory = self.limits.table_memory()?;
        if table_memory != std::mem::replace(&mut self.table_memory, table_memory) {
            self.opponent.set_memory(table_memory);
        }
        self.opponent.set_threads(self.limits.threads()?);
        self.opponent.set_limits(search.with_time(search.time.saturating_sub(watch.elapsed())));
        Ok(())
    }
}

fn opponent(level: Level, seed: Option<u32>) -> Opponent {
    seed.into_iter().fold(Opponent::new(level), Opponent::with_seed)
}
