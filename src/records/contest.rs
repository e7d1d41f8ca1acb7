//! What a record keeps of a match besides its moves: the opening, the clock and the ending.

use super::record::Record;
use super::result::{GameResult, WinReason};
use super::{info, times};
use crate::contest::{Ending, Match, Opening};
use crate::game::{Mark, Tree};

impl From<&Match> for Record {
    /// The match's game, with its opening, its times and its result. An offer of a draw is not kept.
    ///
    /// ```
    /// use tic_tac_toe::{Match, Record};
    ///
    /// let contest: Match = "15x15x5e:h8,i9,j8&opening=3b&end=resign1".parse()?;
    /// let record = Record::from(&contest);
    /// assert_eq!(record.opening(), contest.opening());
    /// assert_eq!(record.result().unwrap().to_string(), "X won by resignation");
    /// # Ok::<(), tic_tac_toe::Error>(())
    /// ```
    fn from(contest: &Match) -> Self {
        let mut record = Self::from(contest.game().clone());
        if contest.opening() != Opening::None {
            record.set_info(info::OPENING, &contest.opening().to_string());
        }
        if let Some(clock) = contest.clock() {
            times::write(&mut record, clock);
        }
        if let Some(result) = result_of(contest) {
            record.set_info(info::RESULT, &result.text);
        }
        if contest.ending() == Some(Ending::Agreement) {
            record.set_info(info::DRAW, info::AGREED);
        }
        record
    }
}

impl Record {
    /// The Swap2 with which the game began, which says who placed each of its stones and who chose a colour. It
    /// is [`Opening::None`] if the record has none, or if the main line does not fit it.
    pub fn opening(&self) -> Opening {
        let stated = self.tree.notes(Tree::ROOT).property(info::OPENING).and_then(|text| text.parse().ok());
        stated.filter(|&opening| Match::new(self.game(), opening).is_ok()).unwrap_or_default()
    }
}

fn result_of(contest: &Match) -> Option<GameResult> {
    let (loser, reason) = match contest.ending() {
        None => return GameResult::on_board(contest.game()),
        Some(Ending::Agreement) => return Some(GameResult::draw()),
        Some(Ending::Resignation(loser)) => (loser, WinReason::Resignation),
        Some(Ending::Time(loser)) => (loser, WinReason::Time),
    };
    let winner = if contest.seat_of(Mark::X) == loser { Mark::O } else { Mark::X };
    Some(GameResult::win(winner, Some(reason)))
}
