//! `tictactoe play`: round after round against the computer or a second person.

use std::io::{self, StdinLock, Stdout, Write};
use std::str::FromStr;

use anstream::AutoStream;
use clap::builder::EnumValueParser;
use clap::value_parser;
use tic_tac_toe::{
    DEFAULT_TIME, Dice, Error, Game, GameState, Level, Mark, Opponent, Rules, Score, Toss, hint,
};

use crate::input::{Line, Lines};
use crate::output::stdout;
use crate::trimmed::Trimmed;
use crate::typed::{self, Action, BadMove};
use crate::{board, prompt, texts};

#[derive(clap::Args)]
pub struct Options {
    /// Rows, columns, and the marks in a line that win. With an e, as in 15x15x5e, a longer line does not
    #[arg(long, value_name = "ROWSxCOLUMNSxK", default_value_t, value_parser = Trimmed(Rules::from_str))]
    board: Rules,
    #[arg(long, value_parser = Trimmed(Level::from_str))]
    #[arg(help = format!("{} [default: classic on 3x3x3, else medium]", crate::texts::level_help()))]
    level: Option<Level>,
    /// Play against a second person at this keyboard
    #[arg(long, conflicts_with = "level")]
    two_players: bool,
    /// Your mark against the computer
    #[arg(long = "as", value_name = "x|o", default_value = "x", value_parser = Trimmed(Mark::from_str))]
    mark: Mark,
    /// Who starts each round
    #[arg(long, value_name = "WHO", value_enum, default_value_t = First::X, ignore_case = true)]
    #[arg(value_parser = Trimmed(EnumValueParser::<First>::new()))]
    first: First,
    /// A number from 0 to 4,294,967,295 that repeats the computer's moves and the dice
    #[arg(long, allow_negative_numbers = true, value_parser = Trimmed(value_parser!(u32)))]
    seed: Option<u32>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum First {
    X,
    O,
    /// X, then O, and so on
    Alternate,
    /// The higher total of two dice
    Dice,
}

pub fn run(options: &Options) -> io::Result<()> {
    let mut table = Table {
        options,
        lines: Lines::new(io::stdin().lock()),
        out: stdout(),
        dice: Dice::new(Dice::DEFAULT_COUNT, options.seed).map_err(io::Error::other)?,
        score: Score::default(),
    };
    match table.play_rounds() {
        Stop::Left => writeln!(table.out, "Goodbye."),
        Stop::Failed(error) => Err(error),
    }
}

impl Options {
    /// The computer's level, unless two people play.
    fn level(&self) -> Option<Level> {
        (!self.two_players).then(|| self.level.unwrap_or(Level::default_for(self.board)))
    }

    /// Each round has a seed of its own, so that a seeded run is not one game over and over.
    fn opponent(&self, round: u32) -> Option<Opponent> {
        let opponent = Opponent::new(self.level()?);
        Some(match self.seed {
            Some(seed) => opponent.with_seed(seed.wrapping_add(round - 1)),
            None => opponent,
        })
    }
}

/// Why play ends.
enum Stop {
    /// The player quit, or the input ended.
    Left,
    Failed(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(io::Error::other(error))
    }
}

struct Round {
    game: Game,
    /// It had an undo or a hint.
    assisted: bool,
}

/// What lasts from round to round.
struct Table<'a> {
    options: &'a Options,
    lines: Lines<StdinLock<'static>>,
    out: AutoStream<Stdout>,
    dice: Dice,
    /// The player's; with two people, X's.
    score: Score,
}

impl Table<'_> {
    fn play_rounds(&mut self) -> Stop {
        let rounds =
            self.welcome().and_then(|()| (1..=u32::MAX).try_for_each(|number| self.play_round(number)));
        rounds.err().unwrap_or(Stop::Left)
    }

    fn welcome(&mut self) -> Result<(), Stop> {
        writeln!(self.out, "{}", texts::rules(self.options.board))?;
        if let Some(level) = self.options.level() {
            let mark = self.options.mark;
            writeln!(self.out, "You are {mark}. The computer is {}, at level {level}.", mark.other())?;
            writeln!(self.out, "A win scores +2, a draw +1 and a loss -2.")?;
        }
        Ok(writeln!(self.out, "\n{}", texts::how_to_move(self.options.board))?)
    }

    fn play_round(&mut self, number: u32) -> Result<(), Stop> {
        writeln!(self.out)?;
        let (rules, first) = (self.options.board, self.starter(number)?);
        writeln!(self.out, "Round {number}: {first} starts.")?;
        let mut round = Round { game: Game::new(rules, first), assisted: false };
        let mut computer = self.options.opponent(number);
        let mut person_played = false;
        while round.game.state() == GameState::InProgress {
            if let Some(computer) = computer.as_mut().filter(|_| round.game.turn() != self.options.mark) {
                let cell = computer.choose(&round.game)?;
                writeln!(self.out, "{} plays {}.", round.game.turn(), texts::cell(rules, cell))?;
                self.play(&mut round.game, cell)?;
            } else {
                self.take_turn(&mut round)?;
                person_played = true;
            }
        }
        self.finish(&round)?;
        // Where one mark wins, the computer could otherwise play on alone for ever.
        if !person_played
            && self.ask("Press Enter for the next round:")?.is_ok_and(|text| typed::is_quit(&text))
        {
            return Err(Stop::Left);
        }
        Ok(())
    }

    fn starter(&mut self, round: u32) -> io::Result<Mark> {
        Ok(match self.options.first {
            First::Alternate if round.is_multiple_of(2) => Mark::O,
            First::X | First::Alternate => Mark::X,
            First::O => Mark::O,
            First::Dice => {
                let toss = Toss::roll(&mut self.dice);
                writeln!(self.out, "{}", texts::toss(&toss))?;
                toss.first
            }
        })
    }

    /// Shows the board, and asks until the person changes it.
    fn take_turn(&mut self, round: &mut Round) -> Result<(), Stop> {
        let rules = self.options.board;
        writeln!(self.out, "\n{}", board::live(&round.game))?;
        loop {
            let line = self.ask(&format!("{} to move:", round.game.turn()))?;
            match line.map_err(BadMove::from).and_then(|text| typed::action(&text, &round.game)) {
                Ok(Action::Move(cell)) => return self.play(&mut round.game, cell),
                Ok(Action::Undo) => {
                    // Against the computer, its reply goes back too.
                    let moves = if self.options.two_players { 1 } else { 2 };
                    if round.game.moves().len() >= moves {
                        (0..moves).try_for_each(|_| round.game.undo())?;
                        return Ok(self.assist(round)?);
                    }
                    writeln!(self.out, "Sorry, {}.", Error::NothingToUndo)?;
                }
                Ok(Action::Hint) => {
                    writeln!(self.out, "{}", texts::hint(&round.game, hint(&round.game, DEFAULT_TIME)?))?;
                    self.assist(round)?;
                }
                Ok(Action::Help) => writeln!(self.out, "\n{}\n", texts::how_to_move(rules))?,
                Ok(Action::Quit) => return Err(Stop::Left),
                Err(cause) => writeln!(self.out, "{}", texts::refusal(rules, cause))?,
            }
        }
    }

    fn play(&mut self, game: &mut Game, cell: usize) -> Result<(), Stop> {
        game.play(cell)?;
        if let Some(overline) = texts::overline(game) {
            writeln!(self.out, "{overline}")?;
        }
        Ok(())
    }

    fn assist(&mut self, round: &mut Round) -> io::Result<()> {
        if !std::mem::replace(&mut round.assisted, true) && !self.options.two_players {
            writeln!(self.out, "With an undo or a hint, this round counts for 0, or -2 if lost.")?;
        }
        Ok(())
    }

    fn finish(&mut self, Round { game, assisted }: &Round) -> io::Result<()> {
        let result = if self.options.two_players {
            self.score.record(game.result(Mark::X), *assisted);
            texts::result_of_two_players(game, self.score)
        } else {
            let outcome = game.result(self.options.mark);
            let points = self.score.record(outcome, *assisted);
            texts::result_against_computer(outcome, points, self.score)
        };
        writeln!(self.out, "\n{}\n{result}", board::live(game))
    }

    fn ask(&mut self, question: &str) -> Result<Line, Stop> {
        prompt::ask(&mut self.out, &mut self.lines, question)?.ok_or(Stop::Left)
    }
}
