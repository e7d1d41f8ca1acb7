//! What `INFO` has said of the rule, the clock, the search, the threads and the memory, and what a move may spend of them.

use std::time::Duration;

use tic_tac_toe::{DEFAULT_TIME, Game, MAX_THREADS, MAX_TIME, Variant, share_of_clock};

use super::dialect::Dialect;
use super::refusal::Refusal;

/// The engine stops on time, so the reserve covers only the reply's way to the manager.
const RESERVE_DIVISOR: u32 = 50;
const LEAST_RESERVE: Duration = Duration::from_millis(2);
/// For the program itself: its code, its stack, and all that is not a table.
const MEMORY_BESIDE_TABLES: usize = 7 << 20;
/// For each thread but the first.
const MEMORY_PER_HELPER: usize = 3 << 20;
const LEAST_MEMORY: usize = 8 << 20;

/// A number that the manager may not have sent. `INFO` has no reply, so an unreadable one is kept,
/// and refuses each move until it is replaced.
type Setting = Option<Result<u64, Refusal>>;

#[derive(Default)]
pub struct Limits {
    rule: Setting,
    timeout_turn: Setting,
    timeout_match: Setting,
    time_left: Setting,
    time_increment: Setting,
    max_node: Setting,
    max_depth: Setting,
    max_memory: Setting,
    hash_size: Setting,
    thread_num: Setting,
    show_detail: Setting,
    /// Since the game began, or since `time_left` was last sent.
    spent: Duration,
}

impl Limits {
    pub fn set(&mut self, key: &str, value: &str) {
        // A negative number means what 0 does: a clock that has run out, or no limit.
        let number = value.parse::<i128>().map(|number| number.clamp(0, u64::MAX.into()) as u64);
        let setting = |key| Some(number.clone().map_err(|_| Refusal::Setting(key)));
        match key {
            "rule" => self.rule = Some(value.parse().map_err(|_| Refusal::Setting("rule"))),
            "timeout_turn" => self.timeout_turn = setting("timeout_turn"),
            "timeout_match" => self.timeout_match = setting("timeout_match"),
            "time_left" => (self.time_left, self.spent) = (setting("time_left"), Duration::ZERO),
            "time_increment" => self.time_increment = setting("time_increment"),
            "max_node" => self.max_node = setting("max_node"),
            "max_depth" => self.max_depth = setting("max_depth"),
            "max_memory" => self.max_memory = setting("max_memory"),
            "hash_size" => self.hash_size = setting("hash_size"),
            "thread_num" => self.thread_num = setting("thread_num"),
            "show_detail" => self.show_detail = setting("show_detail"),
            _ => {}
        }
    }

    /// Forgets the clock of a game that was played. One that was sent ahead of `START` stands.
    pub fn start_game(&mut self) {
        if !self.spent.is_zero() {
            (self.time_left, self.spent) = (None, Duration::ZERO);
        }
    }

    pub fn spend(&mut self, time: Duration) {
        self.spent += time;
    }

    pub fn variant(&self, dialect: Dialect) -> Result<Variant, Refusal> {
        self.rule.clone().transpose()?.map_or(Ok(Variant::Freestyle), |code| dialect.variant(code))
    }

    /// When the search for a move must stop.
    pub fn for_move(&self, game: &Game) -> Result<tic_tac_toe::Limits, Refusal> {
        let mut limits = tic_tac_toe::Limits::default();
        limits.nodes = limit(&self.max_node)?;
        limits.depth = limit(&self.max_depth)?.map(|depth| depth.try_into().unwrap_or(u32::MAX));
        // A match by nodes or by depth comes with no time for a turn, and a default must not cut it short.
        let default_turn =
            if limits.nodes.is_some() || limits.depth.is_some() { MAX_TIME } else { DEFAULT_TIME };
        limits.time = self.move_time(default_turn, game.turns_left())?;
        Ok(limits)
    }

    /// How long to think about a move on a board with this many empty cells.
    fn move_time(&self, default_turn: Duration, empty_cells: usize) -> Result<Duration, Refusal> {
        let time =
            |setting: &Setting| Ok::<_, Refusal>(setting.clone().transpose()?.map(Duration::from_millis));
        let mut allowed = time(&self.timeout_turn)?.unwrap_or(default_turn);
        let clock = match time(&self.timeout_match)? {
            Some(Duration::ZERO) => None,
            whole_match => time(&self.time_left)?.or(whole_match),
        };
        if let Some(clock) = clock {
            let increment = time(&self.time_increment)?.unwrap_or_default();
            allowed = allowed.min(share_of_clock(clock.saturating_sub(self.spent), increment, empty_cells));
        }
        Ok(allowed.saturating_sub((allowed / RESERVE_DIVISOR).max(LEAST_RESERVE)))
    }

    /// As many as were asked for, if half of the memory that is spare holds them.
    pub fn threads(&self) -> Result<usize, Refusal> {
        let asked = limit(&self.thread_num)?.unwrap_or(1).min(MAX_THREADS as u64) as usize;
        Ok(asked.min(1 + self.spare_memory()? / 2 / MEMORY_PER_HELPER))
    }

    /// What the manager allows beside the program itself.
    fn spare_memory(&self) -> Result<usize, Refusal> {
        match limit(&self.max_memory)?.map(size) {
            None => Ok(usize::MAX),
            Some(..LEAST_MEMORY) => Err(Refusal::Memory(LEAST_MEMORY)),
            Some(bytes) => Ok(bytes - MEMORY_BESIDE_TABLES),
        }
    }

    /// The most bytes for the engine's tables.
    pub fn table_memory(&self) -> Result<usize, Refusal> {
        let beside_program = self.spare_memory()? - (self.threads()? - 1) * MEMORY_PER_HELPER;
        let kilobytes = self.hash_size.clone().transpose()?.unwrap_or(u64::MAX);
        Ok(beside_program.min(size(kilobytes.saturating_mul(1_024)).max(LEAST_MEMORY - MEMORY_BESIDE_TABLES)))
    }

    /// Whether a search reports in `MESSAGE`s. A tournament's log has no use for them unless it asks.
    pub fn shows_detail(&self, dialect: Dialect) -> bool {
        self.show_detail.as_ref().map_or(dialect == Dialect::Yixin, |level| !matches!(level, Ok(0)))
    }
}

fn size(bytes: u64) -> usize {
    usize::try_from(bytes).unwrap_or(usize::MAX)
}

/// The value of a setting for which 0 means no limit.
fn limit(setting: &Setting) -> Result<Option<u64>, Refusal> {
    Ok(setting.clone().transpose()?.filter(|&limit| limit != 0))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limits(info: &[(&str, &str)]) -> Limits {
        let mut limits = Limits::default();
        info.iter().for_each(|(key, value)| limits.set(key, value));
        limits
    }

    fn search(limits: &Limits, position: &str) -> tic_tac_toe::Limits {
        limits.for_move(&position.parse().unwrap()).unwrap()
    }

    fn ms(limits: &Limits) -> u128 {
        search(limits, "15x15:h8").time.as_millis()
    }

    #[test]
    fn a_move_takes_its_turn_less_a_reserve() {
        assert_eq!(ms(&limits(&[])), 980);
        for (turn, thinking) in [("5000", 4_900), ("100", 98), ("10", 8), ("1", 0), ("0", 0)] {
            assert_eq!(ms(&limits(&[("timeout_turn", turn), ("time_left", "2147483647")])), thinking);
        }
    }

    #[test]
    fn a_move_takes_no_more_than_its_share_of_the_clock() {
        assert_eq!(ms(&limits(&[("timeout_match", "10000")])), 490);
        assert_eq!(ms(&limits(&[("timeout_match", "10000"), ("time_left", "2000")])), 98);
        assert_eq!(ms(&limits(&[("time_left", "-5")])), 0);
        assert_eq!(ms(&limits(&[("timeout_match", "0"), ("time_left", "0")])), 980);
    }

    #[test]
    fn the_clock_lasts_the_longest_game_and_restarts_with_the_next() {
        let mut limits = limits(&[("timeout_match", "10000"), ("time_left", "2000")]);
        limits.start_game();
        for empty_cells in (1..=676).rev().step_by(2) {
            limits.spend(limits.move_time(DEFAULT_TIME, empty_cells).unwrap());
        }
        assert!((1_900..2_000).contains(&limits.spent.as_millis()), "{:?}", limits.spent);
        limits.start_game();
        assert_eq!(ms(&limits), 490);
    }

    #[test]
    fn nodes_and_depth_are_limited_only_by_a_positive_number() {
        for (value, expected) in [("7", Some(7)), ("0", None), ("-1", None)] {
            let search = search(&limits(&[("max_node", value), ("max_depth", value)]), "15x15:h8");
            assert_eq!((search.nodes, search.depth.map(u64::from)), (expected, expected));
        }
    }

    #[test]
    fn nodes_or_depth_replace_the_default_time_but_not_the_managers() {
        for key in ["max_node", "max_depth"] {
            assert_eq!(ms(&limits(&[(key, "7"), ("timeout_match", "0")])), 3_528_000);
            assert_eq!(ms(&limits(&[(key, "7"), ("timeout_turn", "100")])), 98);
            assert_eq!(ms(&limits(&[(key, "7"), ("time_left", "2000")])), 98);
        }
    }

    #[test]
    fn an_increment_adds_to_the_share() {
        assert_eq!(ms(&limits(&[("time_left", "10000"), ("time_increment", "200")])), 676);
    }

    #[test]
    fn threads_are_held_to_their_range_and_to_the_memory() {
        for (value, threads) in [("4", 4), ("0", 1), ("-3", 1), ("100000", 64)] {
            assert_eq!(limits(&[("thread_num", value)]).threads().unwrap(), threads);
        }
        assert!(matches!(limits(&[("thread_num", "many")]).threads(), Err(Refusal::Setting("thread_num"))));
        let tight = limits(&[("thread_num", "8"), ("max_memory", "20971520")]);
        assert_eq!((tight.threads().unwrap(), tight.table_memory().unwrap()), (3, 7 << 20));
    }

    #[test]
    fn the_tables_leave_room_for_the_program() {
        assert_eq!(limits(&[("max_memory", "83886080")]).table_memory().unwrap(), 73 << 20);
        assert_eq!(limits(&[("max_memory", "0")]).table_memory().unwrap(), usize::MAX);
        for (kilobytes, bytes) in [("0", 1 << 20), ("4096", 4 << 20), ("524288", 73 << 20)] {
            assert_eq!(
                limits(&[("max_memory", "83886080"), ("hash_size", kilobytes)]).table_memory().unwrap(),
                bytes
            );
        }
    }
}
