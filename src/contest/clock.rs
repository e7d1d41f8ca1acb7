//! A game clock with an increment, as in chess.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use super::Seat;
use crate::error::Error;

const MOST_INITIAL: Duration = Duration::from_secs(180 * 60);
const MOST_INCREMENT: Duration = Duration::from_secs(180);

/// Each player's time for the whole game, and what each finished turn adds to it.
///
/// It displays as, and parses from, minutes and seconds with a plus between them.
///
/// ```
/// use tic_tac_toe::TimeControl;
///
/// let control: TimeControl = "2.5+3".parse()?;
/// assert_eq!((control.initial().as_secs(), control.increment().as_secs()), (150, 3));
/// assert_eq!("5".parse::<TimeControl>()?.to_string(), "5+0");
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TimeControl {
    initial: Duration,
    increment: Duration,
}

impl TimeControl {
    /// Both are in seconds. Fails unless `initial` is from a second to 180 minutes, and `increment` at most 180.
    pub fn new(initial: u64, increment: u64) -> Result<Self, Error> {
        let (initial, increment) = (Duration::from_secs(initial), Duration::from_secs(increment));
        if initial.is_zero() || initial > MOST_INITIAL || increment > MOST_INCREMENT {
            return Err(Self::refusal());
        }
        Ok(Self { initial, increment })
    }

    /// The time that each player starts with.
    pub fn initial(self) -> Duration {
        self.initial
    }

    /// The time that a player gains when the turn goes to the opponent.
    pub fn increment(self) -> Duration {
        self.increment
    }

    fn refusal() -> Error {
        Error::must_be("a clock", "up to 180 minutes, plus up to 180 seconds for each move, such as 5+3")
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        // Two decimals of a minute tell whole seconds apart.
        let hundredths = (self.initial.as_secs() * 100 + 30) / 60;
        let minutes = format!("{}.{:02}", hundredths / 100, hundredths % 100);
        write!(out, "{}+{}", minutes.trim_end_matches('0').trim_end_matches('.'), self.increment.as_secs())
    }
}

impl FromStr for TimeControl {
    type Err = Error;

    /// The increment may be left out, and the minutes may have a decimal point or comma.
    fn from_str(text: &str) -> Result<Self, Error> {
        let (minutes, increment) = text.split_once('+').unwrap_or((text, "0"));
        let (whole, decimals) = minutes.trim().split_once(['.', ',']).unwrap_or((minutes.trim(), "0"));
        let read = || {
            let scale = 10_u64.checked_pow(decimals.len().try_into().ok()?)?;
            let part = (number(decimals)?.checked_mul(60)?.checked_add(scale / 2)?) / scale;
            Some((number(whole)?.checked_mul(60)?.checked_add(part)?, number(increment.trim())?))
        };
        let (initial, increment) = read().ok_or_else(Self::refusal)?;
        Self::new(initial, increment)
    }
}

fn number(digits: &str) -> Option<u64> {
    crate::game::number(digits).map(|number| number as u64)
}

/// The two players' time. It counts whole milliseconds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    pub(super) control: TimeControl,
    pub(super) left: [Duration; 2],
    pub(super) after_moves: Vec<Duration>,
}

impl Clock {
    pub(super) fn new(control: TimeControl) -> Self {
        Self { control, left: [control.initial; 2], after_moves: Vec::new() }
    }

    /// The time that the game began with, and its increment.
    pub fn control(&self) -> TimeControl {
        self.control
    }

    /// The time that a player has left.
    pub fn left(&self, seat: Seat) -> Duration {
        self.left[seat as usize]
    }

    /// For each move of the game's history, the time that its player had left after it.
    pub fn after_moves(&self) -> &[Duration] {
        &self.after_moves
    }

    /// Takes time from a player, and returns whether any is left.
    pub(super) fn charge(&mut self, seat: Seat, time: Duration) -> bool {
        let whole = Duration::from_millis(time.as_millis().try_into().unwrap_or(u64::MAX));
        self.left[seat as usize] = self.left(seat).saturating_sub(whole);
        !self.left(seat).is_zero()
    }

    pub(super) fn add_increment(&mut self, seat: Seat) {
        self.left[seat as usize] += self.control.increment;
    }

    /// It leaves a millisecond, since only spent time makes a flag fall.
    pub(super) fn remove_increment(&mut self, seat: Seat) {
        let left = self.left(seat).saturating_sub(self.control.increment);
        self.left[seat as usize] = left.max(Duration::from_millis(1));
    }
}
