//! Gathers games, picks the player's, and prints their reviews in the form that was asked for.

use std::io::{self, Write};
use std::mem;

use tic_tac_toe::{find_player, players};

use super::entry::Entry;
use super::summary::Summary;
use super::workers::Workers;
use super::{json, sgf, text};
use crate::line::counted;
use crate::output::{print_json, stdout};

/// The most games that wait in memory, where a review can be printed without the games after it.
const MOST_WAITING: usize = 1_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Text,
    Json,
    Sgf,
    SummaryText,
    SummaryJson,
}

pub struct Batch<'a> {
    form: Form,
    /// The player's name as it was typed.
    typed: Option<&'a str>,
    workers: &'a Workers,
    waiting: Vec<Entry>,
}

impl<'a> Batch<'a> {
    pub fn new(form: Form, typed: Option<&'a str>, workers: &'a Workers) -> Self {
        Self { form, typed, workers, waiting: Vec::new() }
    }

    pub fn add(&mut self, entry: Entry) -> io::Result<()> {
        self.waiting.push(entry);
        if self.waiting.len() < MOST_WAITING { Ok(()) } else { self.flush() }
    }

    /// Prints the reviews of the games so far, unless a summary or the search for a name needs all the games first.
    pub fn flush(&mut self) -> io::Result<()> {
        if self.typed.is_some() || self.is_summary() {
            return Ok(());
        }
        let entries = mem::take(&mut self.waiting);
        self.print(&entries, None, 0)
    }

    /// Prints all that is left. Fails before any search if the name does not pick one player.
    pub fn finish(mut self) -> io::Result<()> {
        if self.waiting.is_empty() {
            return Ok(());
        }
        let (player, games) = (self.player()?, self.waiting.len());
        if let Some(player) = &player {
            self.waiting.retain(|entry| entry.side_of(player).is_some());
            if self.waiting.is_empty() {
                return Err(io::Error::other(format!("{player} has both sides in each of their games")));
            }
        }
        self.print(&self.waiting, player.as_deref(), games - self.waiting.len())
    }

    fn is_summary(&self) -> bool {
        matches!(self.form, Form::SummaryText | Form::SummaryJson)
    }

    /// The one who was named. A summary is otherwise of the player who is in every game, if there is just one such.
    fn player(&self) -> io::Result<Option<String>> {
        let players = players(self.waiting.iter().map(Entry::names));
        if let Some(typed) = self.typed {
            return Ok(Some(find_player(typed, &players).map_err(io::Error::other)?.name.clone()));
        }
        let is_in_all = |name: &String| self.waiting.iter().all(|entry| entry.side_of(name).is_some());
        let mut regulars = players.into_iter().map(|player| player.name).take_while(is_in_all);
        Ok(regulars.next().filter(|_| self.is_summary() && regulars.next().is_none()))
    }

    /// `left_out` is the number of games without the player.
    fn print(&self, entries: &[Entry], player: Option<&str>, left_out: usize) -> io::Result<()> {
        let mut summary = Summary::new(player);
        self.workers.review(entries, |entry, review| {
            let reviewed = entry.with(review, player);
            match self.form {
                Form::Text => writeln!(stdout(), "{}", text::Report::new(reviewed, entry.look()))?,
                Form::Json => print_json(&json::NamedReview::new(reviewed))?,
                Form::Sgf => sgf::print(reviewed)?,
                Form::SummaryText | Form::SummaryJson => summary.add(entry, review),
            }
            Ok(())
        })?;
        match self.form {
            Form::SummaryText => summary.print_text()?,
            Form::SummaryJson => return summary.print_json(left_out),
            Form::Text | Form::Json | Form::Sgf => {}
        }
        player.filter(|_| left_out > 0).map_or(Ok(()), |player| self.tell_of_others(player, left_out))
    }

    /// Where standard output is for programs, this goes to standard error.
    fn tell_of_others(&self, player: &str, games: usize) -> io::Result<()> {
        let others = format!("{} that {player} did not play", counted(games, "game", "games"));
        match self.form {
            Form::Text => writeln!(stdout(), "Left out: {others}."),
            Form::SummaryText => writeln!(stdout(), "\nLeft out: {others}."),
            _ => writeln!(io::stderr(), "notice: the output leaves out {others}"),
        }
    }
}
