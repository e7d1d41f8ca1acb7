//! Who played a set of games, and which side one of them had.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::name::Name;
use crate::error::excerpt;
use crate::game::Mark;

/// The most names that a message lists.
const LISTED: usize = 10;

/// Someone who is named in a set of games.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify, serde::Deserialize))]
#[non_exhaustive]
pub struct Player {
    /// The name as their first game has it.
    pub name: String,
    /// How many of the games name them.
    pub games: usize,
}

/// Why a typed name does not pick one player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayerError {
    /// No game has a player's name.
    #[error("the games do not name their players")]
    NoNames,
    /// It fits none of the players.
    #[error("no player is called \"{}\": the players are {}", excerpt(typed), list(candidates))]
    Unknown {
        /// The name that was asked for.
        typed: String,
        /// Every player, the most frequent first.
        candidates: Vec<String>,
    },
    /// It fits several.
    #[error("\"{}\" fits more than one player: {}", excerpt(typed), list(candidates))]
    Ambiguous {
        /// The name that was asked for.
        typed: String,
        /// The players that it fits, the most frequent first.
        candidates: Vec<String>,
    },
}

/// The distinct players of some games, each given as its two names. The most frequent come first, and otherwise the
/// earliest. Names are one player's if they differ only in letter case, spacing or the order `Surname, First`.
pub fn players<S: AsRef<str>>(games: impl IntoIterator<Item = [S; 2]>) -> Vec<Player> {
    let (mut players, mut places) = (Vec::new(), BTreeMap::new());
    for texts in games {
        let [x, o] = texts.each_ref().map(|text| Name::new(text.as_ref()));
        let o = o.filter(|o| Some(o) != x.as_ref());
        for (name, text) in [x, o].into_iter().zip(&texts) {
            let Some(name) = name else { continue };
            let place = *places.entry(name).or_insert_with(|| {
                players.push(Player { name: text.as_ref().trim().to_owned(), games: 0 });
                players.len() - 1
            });
            players[place].games += 1;
        }
    }
    players.sort_by_key(|player| Reverse(player.games));
    players
}

/// The one of the [`players`] that a typed name means. The first of these that fits anyone decides:
///
/// 1. The same name.
/// 2. The same words in any order, without accents or punctuation.
/// 3. Some of those words, such as the surname alone. Part of a word is never enough.
///
/// ```
/// use tic_tac_toe::{Mark, find_player, players, side_of};
///
/// let players = players([["Aino Mäki", "Ben"], ["Ben", "MÄKI, Aino"]]);
/// let player = find_player("maki", &players)?;
/// assert_eq!((player.name.as_str(), player.games), ("Aino Mäki", 2));
/// assert_eq!(side_of(&player.name, "Ben", "MÄKI, Aino"), Some(Mark::O));
/// # Ok::<(), tic_tac_toe::PlayerError>(())
/// ```
pub fn find_player<'a>(typed: &str, players: &'a [Player]) -> Result<&'a Player, PlayerError> {
    let wanted = Name::new(typed);
    let fit = |player: &Player| Fit::of(wanted.as_ref()?, &Name::new(&player.name)?);
    let best = players.iter().filter_map(fit).min();
    let candidates: Vec<_> = players.iter().filter(|player| fit(player) == best).collect();
    let (typed, names) = (typed.trim().to_owned(), candidates.iter().map(|player| player.name.clone()));
    match (best, &candidates[..]) {
        (_, []) => Err(PlayerError::NoNames),
        (None, _) => Err(PlayerError::Unknown { typed, candidates: names.collect() }),
        (_, [player]) => Ok(player),
        _ => Err(PlayerError::Ambiguous { typed, candidates: names.collect() }),
    }
}

/// The side that one of the [`players`] had in a game between `x` and `o`. There is none if the player had neither
/// side, or both. A name that somebody typed goes through [`find_player`] first.
pub fn side_of(player: &str, x: &str, o: &str) -> Option<Mark> {
    let player = Name::new(player)?;
    match [x, o].map(|name| Name::new(name).as_ref() == Some(&player)) {
        [true, false] => Some(Mark::X),
        [false, true] => Some(Mark::O),
        _ => None,
    }
}

/// How well a typed name fits a player's, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Same,
    SameWords,
    SomeWords,
}

impl Fit {
    fn of(typed: &Name, name: &Name) -> Option<Self> {
        if typed == name {
            return Some(Self::Same);
        }
        let (typed, words) = (typed.plain_words(), name.plain_words());
        let is_among = !typed.is_empty() && typed.iter().all(|word| words.contains(word));
        is_among.then_some(if typed == words { Self::SameWords } else { Self::SomeWords })
    }
}

fn list(names: &[String]) -> String {
    let quoted: Vec<_> = names.iter().take(LISTED).map(|name| format!("\"{}\"", excerpt(name))).collect();
    match names.len() - quoted.len() {
        0 => quoted.join(", "),
        rest => format!("{} and {rest} more", quoted.join(", ")),
    }
}
