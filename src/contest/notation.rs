//! A match as one line: its game's position, and then `&key=value` for each thing that a position cannot say.
//!
//! So a match with no opening, clock or early end is written as its position, and the text fits into a link.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use super::{Clock, Ending, Match, Opening, Seat, Stage};
use crate::error::{Error, excerpt};

/// Room for the longest position, and for a time after each of its moves.
const MAX_BYTES: usize = 32_768;

const ENDINGS: [(&str, Ending); 5] = [
    ("resign1", Ending::Resignation(Seat::First)),
    ("resign2", Ending::Resignation(Seat::Second)),
    ("time1", Ending::Time(Seat::First)),
    ("time2", Ending::Time(Seat::Second)),
    ("draw", Ending::Agreement),
];
const SEATS: [(&str, Seat); 2] = [("1", Seat::First), ("2", Seat::Second)];

impl Match {
    /// The keys that may follow the position in a match's text, in the order in which they are written.
    pub const KEYS: [&str; 6] = ["opening", "clock", "left", "times", "offer", "end"];
}

impl fmt::Display for Match {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let clock = self.clock();
        let begun = clock.filter(|&clock| *clock != Clock::new(clock.control));
        let values = [
            (self.opening() != Opening::None).then(|| self.opening().to_string()),
            clock.map(|clock| clock.control.to_string()),
            begun.map(|clock| write_times(&clock.left)),
            begun.map(|clock| write_times(&clock.after_moves)),
            self.draw_offer.and_then(|seat| name_of(&SEATS, seat)),
            self.ending.and_then(|ending| name_of(&ENDINGS, ending)),
        ];
        out.write_str(&self.game().position())?;
        for (key, value) in Self::KEYS.iter().zip(values) {
            value.map_or(Ok(()), |value| write!(out, "&{key}={value}"))?;
        }
        Ok(())
    }
}

impl FromStr for Match {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if text.len() > MAX_BYTES {
            return Err(Error::must_be("a match", "at most 32,768 bytes long"));
        }
        let mut parts = text.split('&');
        let game = parts.next().unwrap_or_default().parse()?;
        let mut values = [None; Self::KEYS.len()];
        for part in parts {
            let (key, value) = part.split_once('=').unwrap_or((part, ""));
            let place = Self::KEYS.iter().position(|known| known.eq_ignore_ascii_case(key.trim()));
            let unknown = || Error::InvalidArgument(format!("\"{}\" is not a part of a match", excerpt(key)));
            values[place.ok_or_else(unknown)?] = Some(value.trim());
        }
        let [opening, control, left, times, offer, end] = values;

        let mut contest = Self::new(game, opening.map(str::parse).transpose()?.unwrap_or_default())?;
        contest.clock = read_clock(control, left, times, contest.game().ply())?;
        if contest.stage() == Stage::Over && (offer.is_some() || end.is_some()) {
            return Err(Error::GameOver);
        }
        contest.ending = end.map(|name| named(&ENDINGS, name, "a match's end")).transpose()?;
        let offer = offer.map(|name| named(&SEATS, name, "the seat that offers a draw")).transpose()?;
        contest.draw_offer = offer.filter(|_| contest.ending.is_none());
        Ok(contest)
    }
}

fn read_clock(
    control: Option<&str>,
    left: Option<&str>,
    times: Option<&str>,
    ply: usize,
) -> Result<Option<Clock>, Error> {
    let refusal =
        || Error::must_be("a match's times", "a clock's, in milliseconds for each seat and each move");
    let Some(control) = control else {
        return if left.or(times).is_none() { Ok(None) } else { Err(refusal()) };
    };
    let mut clock = Clock::new(control.parse()?);
    if let Some(left) = left {
        clock.left = read_times(left).and_then(|left| left.try_into().ok()).ok_or_else(refusal)?;
    }
    let after_moves = read_times(times.unwrap_or_default()).filter(|times| times.len() == ply);
    clock.after_moves = after_moves.ok_or_else(refusal)?;
    Ok(Some(clock))
}

fn write_times(times: &[Duration]) -> String {
    times.iter().map(|time| time.as_millis().to_string()).collect::<Vec<_>>().join(",")
}

fn read_times(list: &str) -> Option<Vec<Duration>> {
    let read = |ms: &str| ms.trim().parse::<u32>().ok().map(|ms| Duration::from_millis(ms.into()));
    list.split_terminator(',').map(read).collect()
}

fn name_of<T: PartialEq>(names: &[(&str, T)], value: T) -> Option<String> {
    names.iter().find(|(_, known)| *known == value).map(|&(name, _)| name.to_owned())
}

fn named<T: Copy>(names: &[(&str, T)], name: &str, what: &str) -> Result<T, Error> {
    let found = names.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    found.map(|&(_, value)| value).ok_or_else(|| {
        let all: Vec<_> = names.iter().map(|&(name, _)| name).collect();
        Error::must_be(what, &format!("one of {}", all.join(", ")))
    })
}
