//! `tictactoe puzzle`: the collection, one puzzle after another.

use std::error::Error;
use std::io::{self, Stdout, Write};

use anstream::AutoStream;
use clap::builder::RangedI64ValueParser;
use tic_tac_toe::{Game, Judgement, Puzzle, Variant, judge_move, puzzle_of_the_day, puzzles, solution};

use crate::inbox::{Arrival, Inbox};
use crate::input::Line;
use crate::look::Look;
use crate::output::stdout;
use crate::trimmed::Trimmed;
use crate::typed::{self, Action, BadMove};
use crate::{board, prompt, puzzle_texts, texts};

#[derive(clap::Args)]
pub struct Options {
    /// The number of the puzzle to start from. The easiest come first
    #[arg(default_value_t = 1, allow_negative_numbers = true)]
    #[arg(value_parser = Trimmed(RangedI64ValueParser::<usize>::new().range(1..=puzzles().len() as i64)))]
    number: usize,
    /// Play the puzzle of the day, by the local date
    #[arg(long, conflicts_with = "number")]
    daily: bool,
    /// Play only the renju puzzles
    #[arg(long, conflicts_with = "daily")]
    renju: bool,
}

/// Reading or writing can fail. The library cannot, since it is given only its own puzzles and legal moves.
type Fallible<T> = Result<T, Box<dyn Error + Send + Sync>>;

pub fn run(options: &Options) -> io::Result<()> {
    let mut desk = Desk { inbox: Inbox::of_standard_input()?, out: stdout() };
    desk.play_all(options).map_err(|error| error.downcast().map_or_else(io::Error::other, |error| *error))
}

fn todays_puzzle() -> Fallible<Puzzle> {
    let today = jiff::ZonedDateTime::now().date();
    Ok(puzzle_of_the_day(today.year().try_into()?, today.month().try_into()?, today.day().try_into()?)?)
}

fn is_renju(puzzle: &Puzzle) -> bool {
    puzzle.game().is_ok_and(|game| game.rules().variant() == Variant::Renju)
}

/// What a player can type: a move or a letter, as in `play`, and two words more.
enum Request {
    Common(Action),
    Solution,
    Next,
}

impl Request {
    fn read(line: Line, game: &Game) -> Result<Self, BadMove> {
        match line?.to_ascii_lowercase().as_str() {
            "s" | "solution" => Ok(Self::Solution),
            "n" | "next" => Ok(Self::Next),
            text => typed::action(text, game).map(Self::Common),
        }
    }
}

/// What ends a turn.
enum Turn {
    Move(usize),
    Undo,
    Leave(Leave),
}

/// Where a player goes from a puzzle.
#[derive(PartialEq, Eq)]
enum Leave {
    ToNext,
    /// The player quit, or the input ended.
    ForGood,
}

struct Desk {
    inbox: Inbox,
    out: AutoStream<Stdout>,
}

impl Desk {
    fn play_all(&mut self, options: &Options) -> Fallible<()> {
        let (all, daily) = (puzzles(), options.daily.then(todays_puzzle).transpose()?);
        let chosen = (1..).zip(&all).filter(|&(number, puzzle)| match &daily {
            Some(daily) => puzzle == daily,
            None => number >= options.number && (!options.renju || is_renju(puzzle)),
        });
        for (index, (number, puzzle)) in chosen.enumerate() {
            let game = puzzle.game()?;
            if index == 0 {
                writeln!(self.out, "{}", puzzle_texts::help(&game))?;
            }
            writeln!(self.out, "\n{}", puzzle_texts::title(number, all.len(), puzzle, &game))?;
            if self.play(puzzle)? == Leave::ForGood {
                break;
            }
            if number == all.len() {
                writeln!(self.out, "That was the last puzzle.")?;
            }
        }
        Ok(writeln!(self.out, "Goodbye.")?)
    }

    fn play(&mut self, puzzle: &Puzzle) -> Fallible<Leave> {
        let (mut step, mut earlier) = (puzzle.clone(), Vec::new());
        loop {
            let mut game = step.game()?;
            let cell = match self.take_turn(&step, &game)? {
                Turn::Move(cell) => cell,
                Turn::Undo => {
                    match earlier.pop() {
                        Some(before) => step = before,
                        None => writeln!(self.out, "Sorry, {}.", tic_tac_toe::Error::NothingToUndo)?,
                    }
                    continue;
                }
                Turn::Leave(leave) => return Ok(leave),
            };
            let judgement = judge_move(&step, cell)?;
            game.play(cell)?;
            writeln!(self.out, "{}", puzzle_texts::judgement(step.goal, &game, &judgement))?;
            match judgement {
                Judgement::Solved => return Ok(Leave::ToNext),
                Judgement::Wins { next, .. } => earlier.push(std::mem::replace(&mut step, next)),
                _ => {}
            }
        }
    }

    /// Shows the board, and asks until the player changes it or leaves it.
    fn take_turn(&mut self, step: &Puzzle, game: &Game) -> Fallible<Turn> {
        let look = Look::of(game);
        let question = format!("{} to move:", look.name(game.turn()));
        writeln!(self.out, "\n{}", board::live(game, look))?;
        while let Arrival::Line(line) = prompt::ask(&mut self.out, &mut self.inbox, &question, None)? {
            let answer = match Request::read(line, game) {
                Ok(Request::Common(Action::Move(cell))) => return Ok(Turn::Move(cell)),
                Ok(Request::Common(Action::Undo)) => return Ok(Turn::Undo),
                Ok(Request::Common(Action::Quit)) => break,
                Ok(Request::Next) => return Ok(Turn::Leave(Leave::ToNext)),
                Ok(Request::Common(Action::Help)) => format!("\n{}\n", puzzle_texts::help(game)),
                Ok(Request::Common(Action::Hint)) => puzzle_texts::hint(game, &solution(step)?),
                Ok(Request::Solution) => puzzle_texts::solution(game, &solution(step)?),
                Err(cause) => texts::refusal(game, &cause),
            };
            writeln!(self.out, "{answer}")?;
        }
        Ok(Turn::Leave(Leave::ForGood))
    }
}
