//! A review in plain words.

use std::fmt::{self, Display, Formatter};

use tic_tac_toe::{
    Game, GameState, Mark, Mistake, MistakeKind, Reason, Record, Remark, RemarkKind, Review, Value,
};

use crate::board::FirstRow;
use crate::{board, line, texts};

/// How much of an unproven line is shown. The further it goes, the less it can be trusted.
const UNPROVEN_PLIES: usize = 8;

const PRAISE: [(RemarkKind, &str); 4] = [
    (RemarkKind::FoundWin, "found the win"),
    (RemarkKind::Fork, "made a fork"),
    (RemarkKind::OnlyDefence, "found the only defence"),
    (RemarkKind::Block, "stopped a threat"),
];

/// `Game 2: Ada (X), Ben (O), 2021-03-05, O won by resignation`, with as much as the record has.
pub fn title(record: &Record) -> String {
    let result = record.result().map(|result| result.to_string()).unwrap_or_default();
    let facts = [(record.x(), " (X)"), (record.o(), " (O)"), (record.date(), ""), (result, "")];
    let known: Vec<_> = facts
        .iter()
        .filter(|(text, _)| !text.is_empty())
        .map(|(text, side)| format!("{text}{side}"))
        .collect();
    let colon = if known.is_empty() { "" } else { ": " };
    format!("Game {}{colon}{}", record.number, known.join(", "))
}

/// A heading, and then paragraphs that each start with an empty line.
pub struct Report<'a> {
    pub game: &'a Game,
    pub review: &'a Review,
    pub first_row: FirstRow,
}

impl Display for Report<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let Self { game, review, .. } = *self;
        match game.state() {
            GameState::InProgress => writeln!(out, "{}  {} to move", game.position(), game.turn())?,
            GameState::Draw => writeln!(out, "{}  drawn", game.position())?,
            _ => writeln!(out, "{}  {} has won", game.position(), game.turn().other())?,
        }
        for mistake in &review.mistakes {
            self.write_mistake(out, mistake)?;
        }
        self.write_conclusion(out)?;
        for remark in review.remarks.iter().filter(|remark| !remark.praise) {
            self.write_gentle_remark(out, remark)?;
        }
        [Mark::X, Mark::O].into_iter().try_for_each(|mark| self.write_praise(out, mark))
    }
}

impl Report<'_> {
    fn write_mistake(&self, out: &mut Formatter, mistake: &Mistake) -> fmt::Result {
        let &Mistake { index, before, after, better, kind, plies, exact, reason, .. } = mistake;
        let (position, next) = (self.game.rewound(index), self.game.rewound(index + 1));
        let is_deciding = self.review.deciding == Some(index);
        let length = line::length(plies.unwrap_or_default(), exact);
        let fault = match kind {
            MistakeKind::MissedWin if after == Value::Lose => format!("missed a win {length}, and loses"),
            MistakeKind::MissedWin => format!("missed a win {length}"),
            MistakeKind::MissedBlock => "missed a block".into(),
            MistakeKind::AllowedFork => "allowed a fork".into(),
            _ => format!("allowed a win {length}"),
        };
        let decided = if is_deciding { " This decided the game." } else { "" };
        writeln!(out, "\n{} {fault}.{decided}", self.subject(index))?;

        let caveat = if before == Value::Unknown { ", as far as the search saw" } else { "" };
        write!(out, "  Better{caveat}: {}.", position.rules().name(better))?;
        if reason != Reason::BestGuess {
            write!(out, " {}", texts::reason(reason))?;
        }
        let mut better_line = &mistake.better_line[..];
        if before == Value::Unknown {
            better_line = &better_line[..better_line.len().min(UNPROVEN_PLIES)];
        }
        writeln!(out, "\n  Better line: {}", line::moves(&position, better_line))?;

        let refutation = &mistake.refutation;
        if !refutation.is_empty() {
            writeln!(out, "  Refutation: {}", line::moves(&next, refutation))?;
            if is_deciding {
                write!(out, "\n{}", board::with_line(&next, refutation, self.first_row))?;
            }
        }
        Ok(())
    }

    /// Says from when the game was lost, since the moves after that are not listed as mistakes.
    fn write_conclusion(&self, out: &mut Formatter) -> fmt::Result {
        let Review { values, mistakes, deciding, .. } = self.review;
        let Some(lost_since) = self.review.lost_since() else {
            return match (mistakes.is_empty(), values.contains(&Value::Unknown)) {
                (false, _) => Ok(()),
                (true, true) => writeln!(out, "\nNo mistake was found."),
                (true, false) => writeln!(out, "\nNeither side made a mistake."),
            };
        };
        let loser = self.game.turn_at(lost_since + usize::from(values[lost_since] == Value::Win));
        if lost_since == 0 {
            writeln!(out, "\n{loser} was lost from the start: no move could have saved the game.")
        } else if deciding.is_none() {
            writeln!(
                out,
                "\n{loser} was lost after move {lost_since}, and perhaps earlier. No move was found to hold there."
            )
        } else if lost_since + 1 < self.game.ply() {
            writeln!(
                out,
                "\n{loser}'s later moves could not have saved the game: it was lost after move {lost_since}."
            )
        } else {
            Ok(())
        }
    }

    fn write_gentle_remark(&self, out: &mut Formatter, &Remark { index, kind, .. }: &Remark) -> fmt::Result {
        let Some(win) = &self.review.explanations[index] else { return Ok(()) };
        let length = line::length(win.plies.unwrap_or_default(), win.exact);
        let note = if kind == RemarkKind::SlowWin { "still wins, but" } else { "is not proven to win, and" };
        writeln!(out, "\n{} {note} there was a win {length}.", self.subject(index))?;
        writeln!(out, "  Better line: {}", line::moves(&self.game.rewound(index), &win.variation))
    }

    fn write_praise(&self, out: &mut Formatter, mark: Mark) -> fmt::Result {
        let mut heading = Some(format!("\nWhat {mark} did well:\n"));
        for (kind, words) in PRAISE {
            let moves: Vec<String> = (self.review.remarks.iter())
                .filter(|remark| remark.kind == kind && self.game.turn_at(remark.index) == mark)
                .map(|remark| format!("{} (move {})", self.played(remark.index), remark.index + 1))
                .collect();
            if !moves.is_empty() {
                writeln!(out, "{}  {words}: {}", heading.take().unwrap_or_default(), moves.join(", "))?;
            }
        }
        Ok(())
    }

    /// Such as `Move 2: O's b1`.
    fn subject(&self, index: usize) -> String {
        format!("Move {}: {}'s {}", index + 1, self.game.turn_at(index), self.played(index))
    }

    fn played(&self, index: usize) -> String {
        self.game.rules().move_name(self.game.history()[index])
    }
}
