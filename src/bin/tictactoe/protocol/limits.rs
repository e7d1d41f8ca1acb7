//! What `INFO` has said of the rule, the clock and the memory, and what a move may spend of them.

use std::time::Duration;

use tic_tac_toe::DEFAULT_TIME;

use super::refusal::Refusal;

/// A move's share of the match clock assumes at most this many more moves.
const MOVES_TO_PLAN_FOR: usize = 20;
/// The engine stops on time, so the reserve covers only the reply's way to the manager.
const RESERVE_DIVISOR: u32 = 50;
const LEAST_RESERVE: Duration = Duration::from_millis(2);
/// For the program itself: its code, its stack, and all that is not a table.
const MEMORY_BESIDE_TABLES: usize = 7 << 20;
const LEAST_MEMORY: usize = 8 << 20;

/// A number that the manager may not have sent. `INFO` has no reply, so an unreadable one is kept,
/// and refuses each move until it is replaced.
type Setting = Option<Result<u64, Refusal>>;

#[derive(Default)]
pub struct Limits {
    other_rule: bool,
    timeout_turn: Setting,
    timeout_match: Setting,
    time_left: Setting,
    max_memory: Setting,
    /// Since the game began, or since `time_left` was last sent.
    spent: Duration,
}

impl Limits {
    pub fn set(&mut self, key: &str, value: &str) {
        // Only `time_left` is ever negative: the clock has run out.
        let number = value.parse::<i128>().map(|number| number.clamp(0, u64::MAX.into()) as u64);
        let setting = |key| Some(number.clone().map_err(|_| Refusal::Setting(key)));
        match key {
            "rule" => self.other_rule = value.parse() != Ok(0),
            "timeout_turn" => self.timeout_turn = setting("timeout_turn"),
            "timeout_match" => self.timeout_match = setting("timeout_match"),
            "time_left" => (self.time_left, self.spent) = (setting("time_left"), Duration::ZERO),
            "max_memory" => self.max_memory = setting("max_memory"),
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

    pub fn require_freestyle(&self) -> Result<(), Refusal> {
        if self.other_rule { Err(Refusal::Rule) } else { Ok(()) }
    }

    /// How long to think about a move on a board with this many empty cells.
    pub fn move_time(&self, empty_cells: usize) -> Result<Duration, Refusal> {
        let time =
            |setting: &Setting| Ok::<_, Refusal>(setting.clone().transpose()?.map(Duration::from_millis));
        let mut allowed = time(&self.timeout_turn)?.unwrap_or(DEFAULT_TIME);
        let clock = match time(&self.timeout_match)? {
            Some(Duration::ZERO) => None,
            whole_match => time(&self.time_left)?.or(whole_match),
        };
        if let Some(clock) = clock {
            let moves = (empty_cells / 2 + 1).min(MOVES_TO_PLAN_FOR);
            allowed = allowed.min(clock.saturating_sub(self.spent) / moves as u32);
        }
        Ok(allowed.saturating_sub((allowed / RESERVE_DIVISOR).max(LEAST_RESERVE)))
    }

    /// The most bytes for the engine's tables.
    pub fn table_memory(&self) -> Result<usize, Refusal> {
        match self.max_memory.clone().transpose()?.map(|bytes| usize::try_from(bytes).unwrap_or(usize::MAX)) {
            None | Some(0) => Ok(usize::MAX),
            Some(..LEAST_MEMORY) => Err(Refusal::Memory(LEAST_MEMORY)),
            Some(bytes) => Ok(bytes - MEMORY_BESIDE_TABLES),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limits(info: &[(&str, &str)]) -> Limits {
        let mut limits = Limits::default();
        info.iter().for_each(|(key, value)| limits.set(key, value));
        limits
    }

    fn ms(limits: &Limits) -> u128 {
        limits.move_time(200).unwrap().as_millis()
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
            limits.spend(limits.move_time(empty_cells).unwrap());
        }
        assert!((1_900..2_000).contains(&limits.spent.as_millis()), "{:?}", limits.spent);
        limits.start_game();
        assert_eq!(ms(&limits), 490);
    }

    #[test]
    fn the_tables_leave_room_for_the_program() {
        assert_eq!(limits(&[("max_memory", "83886080")]).table_memory().unwrap(), 73 << 20);
        assert_eq!(limits(&[("max_memory", "0")]).table_memory().unwrap(), usize::MAX);
    }
}
