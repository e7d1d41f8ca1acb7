//! The puzzle of the day.

use std::ops::RangeInclusive;

use super::{Puzzle, puzzles};
use crate::error::Error;

/// The wins that are neither trivial nor the longest.
const DAILY_MOVES: RangeInclusive<usize> = 3..=6;
/// How far each day steps through them. It is a prime above their number, so all come up before any repeats.
const STRIDE: usize = 379;

/// The puzzle for a date: a freestyle win in three to six moves, the same for everyone who has this release.
/// Months and days count from 1. Fails unless it is a date in the years 1 to 9999.
///
/// ```
/// use tic_tac_toe::puzzle_of_the_day;
///
/// assert_ne!(puzzle_of_the_day(2028, 2, 29)?, puzzle_of_the_day(2028, 3, 1)?);
/// assert!(puzzle_of_the_day(2027, 2, 29).is_err());
/// # Ok::<(), tic_tac_toe::Error>(())
/// ```
pub fn puzzle_of_the_day(year: usize, month: usize, day: usize) -> Result<Puzzle, Error> {
    let day = day_number(year, month, day)
        .ok_or_else(|| Error::must_be("the date", "a day in the years 1 to 9999"))?;
    let mut pool = puzzles();
    // A theme needs a rule that not every player knows.
    pool.retain(|puzzle| DAILY_MOVES.contains(&puzzle.moves) && puzzle.theme.is_none());
    Ok(pool.swap_remove(day * STRIDE % pool.len()))
}

/// The date's place in the Gregorian calendar, where 1 January of the year 1 is day 1.
fn day_number(year: usize, month: usize, day: usize) -> Option<usize> {
    let past_years = year.checked_sub(1).filter(|&past| past < 9999)?;
    let leap_days = |years: usize| years / 4 - years / 100 + years / 400;
    let february = 28 + leap_days(year) - leap_days(past_years);
    let months = [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    let (&length, past_months) = months.get(..month)?.split_last()?;
    let days_before = 365 * past_years + leap_days(past_years) + past_months.iter().sum::<usize>();
    (1..=length).contains(&day).then(|| days_before + day)
}
