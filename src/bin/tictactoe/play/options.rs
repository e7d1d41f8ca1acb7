//! The flags of `play`, and the match and the opponent that they ask for.

use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{EnumValueParser, PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use tic_tac_toe::{Error, Game, Level, Mark, Match, Opening, Opponent, Rules, TimeControl, Variant};

use crate::look::Look;
use crate::threads::Threads;
use crate::trimmed::Trimmed;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, value_name = "ROWSxCOLUMNSxK", default_value_t, value_parser = Trimmed(Rules::from_str))]
    #[arg(help = crate::texts::BOARD_HELP)]
    pub(super) board: Rules,
    #[arg(long, value_parser = Trimmed(Level::from_str))]
    #[arg(help = format!("{} [default: classic on 3x3x3, else medium]", crate::texts::level_help()))]
    level: Option<Level>,
    /// Play against a second person at this keyboard
    #[arg(long, conflicts_with = "level")]
    pub(super) two_players: bool,
    /// Your mark against the computer. black and white are other names for x and o
    #[arg(long = "as", value_name = "x|o", default_value = "x", value_parser = Trimmed(mark_or_colour))]
    pub(super) mark: Mark,
    /// Who starts each round
    #[arg(long, value_name = "WHO", value_enum, default_value_t = First::X, ignore_case = true)]
    #[arg(value_parser = Trimmed(EnumValueParser::<First>::new()))]
    pub(super) first: First,
    /// How a round of five in a row opens. In swap2 one player places three stones, and the other picks a side
    #[arg(long, default_value = "none", ignore_case = true, value_parser = Trimmed(openings()))]
    pub(super) opening: Opening,
    /// Each player's minutes for a round, and the seconds that each move adds, such as 5+3
    #[arg(long, value_name = "MINUTES+SECONDS", allow_hyphen_values = true)]
    #[arg(value_parser = Trimmed(TimeControl::from_str))]
    pub(super) clock: Option<TimeControl>,
    /// Add each round to this SGF file, with its opening, its times and its result
    #[arg(long, value_name = "FILE")]
    pub(super) save: Option<PathBuf>,
    /// A number from 0 to 4,294,967,295 that repeats the computer's moves and the dice
    #[arg(long, allow_negative_numbers = true, value_parser = Trimmed(value_parser!(u32)))]
    pub(super) seed: Option<u32>,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum First {
    X,
    O,
    /// X, then O, and so on
    Alternate,
    /// The higher total of two dice
    Dice,
}

fn mark_or_colour(text: &str) -> Result<Mark, Error> {
    match text.to_ascii_lowercase().as_str() {
        "black" => Ok(Mark::X),
        "white" => Ok(Mark::O),
        _ => text.parse(),
    }
}

fn openings() -> impl TypedValueParser<Value = Opening> {
    PossibleValuesParser::new(["none", "swap2"]).try_map(|name| Opening::from_str(&name))
}

impl Options {
    /// Why the flags do not go together, if they do not.
    pub fn conflict(&self) -> Option<String> {
        let error = self.new_match(Mark::X).err()?;
        Some(format!("{error}: add a board such as --board 15x15x5e"))
    }

    /// The computer's level, unless two people play.
    pub(super) fn level(&self) -> Option<Level> {
        (!self.two_players).then(|| self.level.unwrap_or(Level::default_for(self.board)))
    }

    /// Each round has a seed of its own, so that a seeded run is not one game over and over.
    pub(super) fn opponent(&self, round: u32) -> Option<Opponent> {
        let mut opponent = Opponent::new(self.level()?);
        opponent.set_threads(self.threads.count);
        Some(match self.seed {
            Some(seed) => opponent.with_seed(seed.wrapping_add(round - 1)),
            None => opponent,
        })
    }

    /// Whether each player keeps one mark from round to round. In renju and under Swap2 X is Black, who always
    /// moves first, so the players change marks.
    pub(super) fn has_fixed_marks(&self) -> bool {
        self.opening == Opening::None && self.board.variant() != Variant::Renju
    }

    pub(super) fn new_match(&self, starter: Mark) -> Result<Match, Error> {
        let first = if self.has_fixed_marks() { starter } else { Mark::X };
        let contest = Match::new(Game::new(self.board, first), self.opening)?;
        match self.clock {
            Some(control) => contest.with_clock(control),
            None => Ok(contest),
        }
    }

    /// Swap2 is a choice between Black and White, except in caro, which is played with X and O.
    pub(super) fn look(&self) -> Look {
        let game = Game::new(self.board, Mark::X);
        let is_caro = matches!(self.board.variant(), Variant::Caro | Variant::ExactCaro);
        if self.opening == Opening::None || is_caro { Look::of(&game) } else { Look::of_club(&game) }
    }
}
