//! A review in plain words.

use std::fmt::{self, Display, Formatter};
use std::time::Duration;

use tic_tac_toe::{
    ForbiddenBlock, Game, Lean, Mark, Mistake, MistakeKind, Reason, Remark, RemarkKind, Review, Value,
};

use super::reviewed::Reviewed;
use super::swap2;
use crate::look::Look;
use crate::{board, line, texts, title};

/// How much of an unproven line is shown. The further it goes, the less it can be trusted.
const UNPROVEN_PLIES: usize = 8;

const PRAISE: [(RemarkKind, &str); 5] = [
    (RemarkKind::FoundWin, "found the win"),
    (RemarkKind::Fork, "made a fork"),
    (RemarkKind::BlockIsForbidden, "made a four that Black may not block"),
    (RemarkKind::OnlyDefence, "found the only defence"),
    (RemarkKind::Block, "stopped a threat"),
];

/// A heading, and then paragraphs that each start with an empty line.
pub struct Report<'a> {
    reviewed: Reviewed<'a>,
    game: &'a Game,
    review: &'a Review,
    look: Look,
    /// After each move, if the game had a clock.
    times_left: Vec<Option<Duration>>,
}

impl Display for Report<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let review = self.review;
        self.write_heading(out)?;
        swap2::write(out, self.reviewed, self.look)?;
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

impl<'a> Report<'a> {
    pub fn new(reviewed: Reviewed<'a>, look: Look) -> Self {
        let Reviewed { contest, record, review, .. } = reviewed;
        Self { reviewed, game: contest.game(), review, look, times_left: record.times_left() }
    }

    fn write_heading(&self, out: &mut Formatter) -> fmt::Result {
        let Reviewed { contest, record, is_from_file, .. } = self.reviewed;
        if is_from_file {
            writeln!(out, "{}", title::title(record, self.look))?;
        }
        let standing = match contest.ending().and(record.result()) {
            Some(result) => title::result(&result, self.look),
            None => texts::standing(self.game),
        };
        writeln!(out, "{}  {standing}", self.game.position())?;
        record
            .time_control()
            .map_or(Ok(()), |control| writeln!(out, "Clock: {}", texts::time_control(control)))
    }

    fn write_mistake(&self, out: &mut Formatter, mistake: &Mistake) -> fmt::Result {
        let &Mistake { index, before, after, better, kind, plies, exact, reason, .. } = mistake;
        let (position, next) = (self.game.rewound(index), self.game.rewound(index + 1));
        let is_deciding = self.review.deciding == Some(index);
        let length = line::length(plies.unwrap_or_default(), exact);
        let fault = match kind {
            _ if let Some(foul) = mistake.foul => format!("is forbidden: it makes {foul}"),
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
        let estimate = self.review.explanations[index].as_ref().and_then(|line| line.estimate);
        if estimate.is_some_and(|estimate| estimate.lean() == Lean::MuchWorse) {
            write!(out, " It looks lost too, so the game may have turned earlier.")?;
        }
        let mut better_line = &mistake.better_line[..];
        if before == Value::Unknown {
            better_line = &better_line[..better_line.len().min(UNPROVEN_PLIES)];
        }
        writeln!(out, "\n  Better line: {}", line::moves(&position, better_line))?;
        // It belongs to the win that was missed, or else to the one that was allowed.
        self.write_forbidden_block(out, mistake.forbidden_block.filter(|_| before == Value::Win))?;

        let refutation = &mistake.refutation;
        if !refutation.is_empty() {
            writeln!(out, "  Refutation: {}", line::moves(&next, refutation))?;
            self.write_forbidden_block(out, mistake.forbidden_block.filter(|_| before != Value::Win))?;
            if is_deciding {
                write!(out, "\n{}", board::with_line(&next, refutation, self.look))?;
            }
        }
        Ok(())
    }

    /// Why the line just written ends as it does, if that is at a forbidden point.
    fn write_forbidden_block(&self, out: &mut Formatter, block: Option<ForbiddenBlock>) -> fmt::Result {
        block.map_or(Ok(()), |block| writeln!(out, "  {}", texts::forbidden_block(self.game.rules(), block)))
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
        let loser = self.look.name(loser);
        if self.review.choice.is_some_and(|choice| lost_since <= choice.stones) {
            writeln!(out, "\n{loser} was lost once the sides were chosen: no move could have saved the game.")
        } else if lost_since == 0 {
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
        writeln!(out, "  Better line: {}", line::moves(&self.game.rewound(index), &win.variation))?;
        self.write_forbidden_block(out, win.forbidden_block)
    }

    fn write_praise(&self, out: &mut Formatter, mark: Mark) -> fmt::Result {
        let mut heading = Some(format!("\nWhat {} did well:\n", self.look.name(mark)));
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

    /// Such as `Move 2: O's b1`, with the time that was left if the game had a clock.
    fn subject(&self, index: usize) -> String {
        let time = self.times_left.get(index).copied().flatten();
        let time = time.map(|time| format!(", with {} left,", texts::time(time))).unwrap_or_default();
        format!(
            "Move {}: {}'s {}{time}",
            index + 1,
            self.look.name(self.game.turn_at(index)),
            self.played(index)
        )
    }

    fn played(&self, index: usize) -> String {
        self.game.rules().move_name(self.game.history()[index])
    }
}
