//! One round: its match, who sits where, and the time that passes.

use std::mem;
use std::time::{Duration, Instant};

use tic_tac_toe::{Error, Mark, Match, Seat, Stage};

use super::options::Options;
use super::players::Name;
use crate::look::Look;

pub struct Round<'a> {
    options: &'a Options,
    /// The player in the first seat.
    starter: Mark,
    /// When the clock was last charged. Setting the system's time does not move an `Instant`.
    charged_at: Instant,
    pub contest: Match,
    pub look: Look,
    /// It had an undo or a hint.
    pub assisted: bool,
    /// A person has done something in it.
    pub is_attended: bool,
}

impl<'a> Round<'a> {
    pub fn new(options: &'a Options, starter: Mark) -> Result<Self, Error> {
        Ok(Self {
            options,
            starter,
            charged_at: Instant::now(),
            contest: options.new_match(starter)?,
            look: options.look(),
            assisted: false,
            is_attended: false,
        })
    }

    pub fn seat(&self, player: Mark) -> Seat {
        if player == self.starter { Seat::First } else { Seat::Second }
    }

    pub fn name(&self, seat: Seat) -> Name {
        Name::of(if seat == Seat::First { self.starter } else { self.starter.other() }, self.options)
    }

    pub fn is_computer(&self, seat: Seat) -> bool {
        !self.options.two_players && seat != self.seat(self.options.mark)
    }

    pub fn is_over(&self) -> bool {
        self.contest.stage() == Stage::Over
    }

    /// Charges the player on turn for the time since the last call. That ends the round if the flag falls.
    pub fn charge_clock(&mut self) {
        let since = mem::replace(&mut self.charged_at, Instant::now());
        self.contest.spend(self.charged_at - since);
    }

    /// What the player on turn has left, if the clock is running.
    pub fn time_left(&self) -> Option<Duration> {
        let clock = self.contest.clock().filter(|_| self.contest.is_clock_running())?;
        Some(clock.left(self.contest.turn()))
    }

    /// Goes back to before the last thing that a person did. Against the computer, its reply goes back too.
    pub fn undo(&mut self) -> Result<(), Error> {
        let mut earlier = self.contest.clone();
        earlier.undo()?;
        while self.is_computer(earlier.turn()) {
            earlier.undo()?;
        }
        self.contest = earlier;
        Ok(())
    }
}
