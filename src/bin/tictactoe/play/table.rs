//! The conversation of `play`. The library's `Match` has every rule: this only asks, shows and keeps the score.

use std::io::{self, Stdout, Write};

use anstream::AutoStream;
use tic_tac_toe::{Action, DEFAULT_TIME, Dice, Error, Level, Mark, Opponent, Score, Stage, Toss, hint};

use super::options::{First, Options};
use super::request::{self, Request};
use super::round::Round;
use super::saving::SaveFile;
use super::texts;
use crate::inbox::{Arrival, Inbox};
use crate::input::Line;
use crate::output::stdout;
use crate::{board, prompt, typed};

pub fn run(options: &Options) -> io::Result<()> {
    let mut table = Table {
        options,
        save_file: options.save.as_deref().map(SaveFile::open).transpose()?,
        inbox: Inbox::of_standard_input()?,
        out: stdout(),
        dice: Dice::new(Dice::DEFAULT_COUNT, options.seed).map_err(io::Error::other)?,
        score: Score::default(),
    };
    writeln!(table.out, "{}", texts::welcome(options))?;
    match (1..=u32::MAX).try_for_each(|number| table.play_round(number)) {
        Ok(()) | Err(Stop::Left) => writeln!(table.out, "Goodbye."),
        Err(Stop::Failed(error)) => Err(error),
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

/// What lasts from round to round.
struct Table<'a> {
    options: &'a Options,
    save_file: Option<SaveFile>,
    inbox: Inbox,
    out: AutoStream<Stdout>,
    dice: Dice,
    /// The player's; with two people, that of X, who is also Player 1.
    score: Score,
}

impl Table<'_> {
    fn play_round(&mut self, number: u32) -> Result<(), Stop> {
        writeln!(self.out)?;
        let mut round = Round::new(self.options, self.starter(number)?)?;
        writeln!(self.out, "{}", texts::start(number, &round))?;
        let played = self.play_to_the_end(&mut round, self.options.opponent(number));
        // A round that was left half way is saved too.
        if let Some(file) = self.save_file.as_mut().filter(|_| round.is_attended || round.is_over()) {
            file.add(&round, self.options.level())?;
        }
        played?;
        self.finish(&round)?;
        // Where one mark wins, the computer could otherwise play on alone for ever. Under a clock the next round
        // could start to cost time unseen, or get a move that came too late for this one.
        if !round.is_attended || self.options.clock.is_some() {
            self.wait_for_enter()?;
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
                writeln!(self.out, "{}", texts::toss(&toss, self.options))?;
                toss.first
            }
        })
    }

    fn play_to_the_end(&mut self, round: &mut Round, mut computer: Option<Opponent>) -> Result<(), Stop> {
        while !round.is_over() {
            match computer.as_mut().filter(|_| round.is_computer(round.contest.turn())) {
                Some(computer) => self.let_computer_act(round, computer)?,
                None => self.let_person_act(round)?,
            }
        }
        Ok(())
    }

    fn let_computer_act(&mut self, round: &mut Round, computer: &mut Opponent) -> Result<(), Stop> {
        let actions = computer.take_turn(&round.contest)?;
        round.charge_clock();
        if round.is_over() {
            return Ok(());
        }
        actions.into_iter().try_for_each(|action| self.act(round, action))
    }

    /// Shows the board, and asks until the person changes the round or the flag falls.
    fn let_person_act(&mut self, round: &mut Round) -> Result<(), Stop> {
        writeln!(self.out, "\n{}", board::live(round.contest.game(), round.look))?;
        for note in [texts::clocks(round), texts::step_of_opening(round)].into_iter().flatten() {
            writeln!(self.out, "{note}")?;
        }
        while let Some(line) = self.ask(round, &texts::prompt(round))? {
            let is_choosing = matches!(round.contest.stage(), Stage::ChooseOrPlaceTwo | Stage::Choose);
            match Request::read(line, &round.contest) {
                Ok(Request::Act(Action::Place(_))) | Err(_) if is_choosing => {
                    writeln!(self.out, "Sorry, that is not one of the choices. {}", texts::choices(round))?;
                }
                Ok(Request::Act(action)) => {
                    round.is_attended = true;
                    return self.act(round, action);
                }
                Ok(Request::Draw) => self.offer_draw(round)?,
                Ok(Request::Undo) => match round.undo() {
                    Ok(()) => return Ok(self.assist(round)?),
                    Err(error) => writeln!(self.out, "Sorry, {error}.")?,
                },
                Ok(Request::Hint) => self.give_hint(round)?,
                Ok(Request::Help) => writeln!(self.out, "\n{}\n", texts::how_to_play(self.options))?,
                Ok(Request::Quit) => return Err(Stop::Left),
                Err(cause) => writeln!(self.out, "{}", crate::texts::refusal(round.contest.game(), &cause))?,
            }
        }
        Ok(())
    }

    /// Does something for the player on turn, and tells what came of it.
    fn act(&mut self, round: &mut Round, action: Action) -> Result<(), Stop> {
        let (seat, ply) = (round.contest.turn(), round.contest.game().ply());
        let announcement = texts::announcement(round, action);
        round.contest.act(seat, action)?;
        for note in announcement.into_iter().chain(texts::consequences(round, action, ply)) {
            writeln!(self.out, "{note}")?;
        }
        Ok(())
    }

    fn offer_draw(&mut self, round: &mut Round) -> Result<(), Stop> {
        let seat = round.contest.turn();
        if round.is_computer(seat.other()) {
            return Ok(writeln!(self.out, "Sorry, a draw can be agreed only between two people.")?);
        }
        match self.ask(round, &texts::offer_of_draw(round))? {
            Some(Ok(answer)) if request::is_yes(&answer) => {
                round.is_attended = true;
                round.contest.act(seat, Action::OfferDraw)?;
                round.contest.act(seat.other(), Action::AcceptDraw)?;
            }
            Some(Ok(answer)) if typed::is_quit(&answer) => return Err(Stop::Left),
            Some(_) => writeln!(self.out, "The round goes on.")?,
            None => {}
        }
        Ok(())
    }

    fn give_hint(&mut self, round: &mut Round) -> Result<(), Stop> {
        let game = round.contest.game();
        // The hint is worked out on the player's time, and must not use it up.
        let time = round.time_left().map_or(DEFAULT_TIME, |left| DEFAULT_TIME.min(left / 10));
        let advice = if round.contest.stage() == Stage::Play {
            crate::texts::hint(game, hint(game, time)?)
        } else {
            let mut adviser = Opponent::new(Level::Best);
            adviser.set_time(time);
            texts::hint_in_opening(round, &adviser.take_turn(&round.contest)?)
        };
        writeln!(self.out, "{advice}")?;
        Ok(self.assist(round)?)
    }

    fn assist(&mut self, round: &mut Round) -> io::Result<()> {
        if !std::mem::replace(&mut round.assisted, true) && !self.options.two_players {
            writeln!(self.out, "With an undo or a hint, this round counts for 0, or -2 if lost.")?;
        }
        Ok(())
    }

    fn finish(&mut self, round: &Round) -> io::Result<()> {
        let scorer = round.seat(if self.options.two_players { Mark::X } else { self.options.mark });
        let outcome = round.contest.result(scorer);
        let points = self.score.record(outcome, round.assisted);
        let result = if self.options.two_players {
            texts::result_of_two_players(outcome, self.score, self.options)
        } else {
            texts::result_against_computer(outcome, points, self.score)
        };
        writeln!(self.out, "\n{}", board::live(round.contest.game(), round.look))?;
        for note in [texts::clocks(round), texts::ending(round), Some(result)].into_iter().flatten() {
            writeln!(self.out, "{note}")?;
        }
        Ok(())
    }

    /// Asks on the time of the player on turn. There is no answer once the round is over, as when the flag falls.
    fn ask(&mut self, round: &mut Round, question: &str) -> Result<Option<Line>, Stop> {
        round.charge_clock();
        while !round.is_over() {
            let arrival = prompt::ask(&mut self.out, &mut self.inbox, question, round.time_left())?;
            round.charge_clock();
            match arrival {
                Arrival::Line(line) if !round.is_over() => return Ok(Some(line)),
                Arrival::Line(_) | Arrival::Timeout => {}
                Arrival::EndOfInput => return Err(Stop::Left),
            }
        }
        Ok(None)
    }

    fn wait_for_enter(&mut self) -> Result<(), Stop> {
        match prompt::ask(&mut self.out, &mut self.inbox, "Press Enter for the next round:", None)? {
            Arrival::Line(line) if !line.as_deref().is_ok_and(typed::is_quit) => Ok(()),
            _ => Err(Stop::Left),
        }
    }
}
