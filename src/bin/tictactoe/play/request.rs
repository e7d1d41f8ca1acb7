//! What a player can type in `play`: a move or a letter, as in `puzzle`, and the words of a match.

use tic_tac_toe::{Action, Match, Stage};

use crate::input::Line;
use crate::typed::{self, BadMove};

pub enum Request {
    Act(Action),
    Draw,
    Undo,
    Hint,
    Help,
    Quit,
}

impl Request {
    pub fn read(line: Line, contest: &Match) -> Result<Self, BadMove> {
        let text = line?.to_ascii_lowercase();
        Ok(match (text.as_str(), contest.stage()) {
            ("resign", _) => Self::Act(Action::Resign),
            ("draw", _) => Self::Draw,
            ("b" | "black" | "x", Stage::ChooseOrPlaceTwo | Stage::Choose) => Self::Act(Action::TakeBlack),
            ("w" | "white" | "o", Stage::ChooseOrPlaceTwo | Stage::Choose) => Self::Act(Action::TakeWhite),
            ("t" | "two", Stage::ChooseOrPlaceTwo) => Self::Act(Action::PlaceTwo),
            _ => match typed::action(&text, contest.game())? {
                typed::Action::Move(cell) => Self::Act(Action::Place(cell)),
                typed::Action::Undo => Self::Undo,
                typed::Action::Hint => Self::Hint,
                typed::Action::Help => Self::Help,
                typed::Action::Quit => Self::Quit,
            },
        })
    }
}

/// Whether this answers an offer of a draw with yes.
pub fn is_yes(text: &str) -> bool {
    ["y", "yes", "draw"].iter().any(|word| word.eq_ignore_ascii_case(text))
}
