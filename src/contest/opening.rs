//! Swap2: who places which stone, and who chooses a colour.

use std::fmt;
use std::str::FromStr;

use super::{Action, Seat};
use crate::error::Error;

/// The stones that the first seat places.
pub(super) const THREE: usize = 3;
/// The stones on the board once the second seat has added two.
pub(super) const FIVE: usize = 5;

/// How a match opens, and how far that has come.
///
/// It displays as, and parses from, `none`, `swap2`, `two` or [a choice](Choice).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opening {
    /// Each player keeps one mark from the first move on.
    #[default]
    None,
    /// Swap2, with nothing chosen yet. The first seat places black, white and black. The second then takes a
    /// colour, or places white and black and lets the first seat take one.
    Swap2,
    /// Swap2, in which the second seat has chosen to place two more stones.
    PlacingTwo,
    /// Swap2, which this choice has ended.
    Chosen(Choice),
}

/// The choice of colour that ends Swap2. It says who placed each stone too.
///
/// It displays as the number of stones and the colour taken: `3b`, `3w`, `5b` or `5w`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Choice {
    /// The second seat chooses after three stones, and the first seat after five.
    pub chooser: Seat,
    /// Whether the chooser took Black. White moves next either way.
    pub takes_black: bool,
}

/// What a match waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Stage {
    /// The first seat places Swap2's first three stones.
    PlaceThree,
    /// The second seat takes a colour, or chooses to place two more stones.
    ChooseOrPlaceTwo,
    /// The second seat places those two.
    PlaceTwo,
    /// The first seat takes a colour.
    Choose,
    /// The side to move plays.
    Play,
    /// Nothing: the match has ended.
    Over,
}

impl Opening {
    /// The choice of colour, once it has been made.
    pub fn choice(self) -> Option<Choice> {
        if let Self::Chosen(choice) = self { Some(choice) } else { None }
    }

    /// How many of a game's first moves are the opening's stones, and not one side's own moves.
    pub fn stones(self) -> usize {
        match self {
            Self::None => 0,
            Self::Swap2 => THREE,
            Self::PlacingTwo => FIVE,
            Self::Chosen(choice) => choice.stones(),
        }
    }

    /// The seat that places the stone with this index, if that is one of the opening's [stones](Self::stones).
    pub fn placer(self, index: usize) -> Option<Seat> {
        (index < self.stones()).then_some(if index < THREE { Seat::First } else { Seat::Second })
    }

    /// The stage after `ply` moves of a game that goes on.
    pub(super) fn stage(self, ply: usize) -> Stage {
        match self {
            Self::Swap2 if ply < THREE => Stage::PlaceThree,
            Self::Swap2 => Stage::ChooseOrPlaceTwo,
            Self::PlacingTwo if ply < FIVE => Stage::PlaceTwo,
            Self::PlacingTwo => Stage::Choose,
            Self::None | Self::Chosen(_) => Stage::Play,
        }
    }

    /// What was decided with this many stones on the board, and by whom.
    pub(super) fn decision_after(self, stones: usize) -> Option<(Seat, Action)> {
        match self.choice() {
            Some(Choice { chooser, takes_black }) if stones == self.stones() => {
                Some((chooser, if takes_black { Action::TakeBlack } else { Action::TakeWhite }))
            }
            _ => (stones == THREE && self.stones() == FIVE).then_some((Seat::Second, Action::PlaceTwo)),
        }
    }

    /// Whether the opening can stand like this after `ply` moves.
    pub(super) fn fits(self, ply: usize) -> bool {
        match self {
            Self::None => true,
            Self::Swap2 => ply <= THREE,
            Self::PlacingTwo => (THREE..=FIVE).contains(&ply),
            Self::Chosen(choice) => ply >= choice.stones(),
        }
    }

    /// The opening as it stood before its last decision.
    pub(super) fn before(self) -> Self {
        match self {
            Self::None => Self::None,
            Self::Chosen(Choice { chooser: Seat::First, .. }) => Self::PlacingTwo,
            Self::Swap2 | Self::PlacingTwo | Self::Chosen(_) => Self::Swap2,
        }
    }
}

impl Choice {
    /// The stones that were on the board at the choice.
    pub fn stones(self) -> usize {
        if self.chooser == Seat::Second { THREE } else { FIVE }
    }

    /// The seat that plays Black from then on.
    pub fn black(self) -> Seat {
        if self.takes_black { self.chooser } else { self.chooser.other() }
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", self.stones(), if self.takes_black { 'b' } else { 'w' })
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::None => out.write_str("none"),
            Self::Swap2 => out.write_str("swap2"),
            Self::PlacingTwo => out.write_str("two"),
            Self::Chosen(choice) => choice.fmt(out),
        }
    }
}

impl FromStr for Opening {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let choices = Seat::BOTH.into_iter().flat_map(|chooser| {
            [true, false].map(|takes_black| Self::Chosen(Choice { chooser, takes_black }))
        });
        let mut all = [Self::None, Self::Swap2, Self::PlacingTwo].into_iter().chain(choices);
        all.find(|opening| opening.to_string().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| Error::must_be("an opening", "none, swap2, two, 3b, 3w, 5b or 5w"))
    }
}
