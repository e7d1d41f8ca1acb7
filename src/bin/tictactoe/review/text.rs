//! A review in plain words.

use std::fmt::{self, Display, Formatter};
use std::time::Duration;

use tic_tac_toe::{ForbiddenBlock, Game, GameSummary, Mark, Mistake, Remark, Review, Value};

use super::reviewed::Reviewed;
use super::{swap2, words};
use crate::look::Look;
use crate::{board, line, texts, title};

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
        self.write_player(out)?;
        swap2::write(out, self.reviewed, self.look)?;
        let is_shown = |index| self.is_told(self.game.turn_at(index));
        for mistake in &review.mistakes {
            if is_shown(mistake.index) || review.deciding == Some(mistake.index) {
                self.write_mistake(out, mistake)?;
            }
        }
        self.write_conclusion(out)?;
        for remark in review.remarks.iter().filter(|remark| !remark.praise && is_shown(remark.index)) {
            self.write_gentle_remark(out, remark)?;
        }
        let mut sides = [Mark::X, Mark::O].into_iter().filter(|&mark| self.is_told(mark));
        sides.try_for_each(|mark| self.write_praise(out, mark))
    }
}

impl<'a> Report<'a> {
    pub fn new(reviewed: Reviewed<'a>, look: Look) -> Self {
        let Reviewed { contest, record, review, .. } = reviewed;
        Self { reviewed, game: contest.game(), review, look, times_left: record.times_left() }
    }

    /// With a player, the opponent's moves are left out, apart from the one that decided the game.
    fn is_told(&self, mark: Mark) -> bool {
        self.reviewed.side.is_none_or(|side| side == mark)
    }

    /// How the game went for the player, if one was asked for.
    fn write_player(&self, out: &mut Formatter) -> fmt::Result {
        let Reviewed { record, review, side: Some(side), .. } = self.reviewed else { return Ok(()) };
        let summary = GameSummary::new(record, side, review);
        let mistakes = summary.mistakes.iter().map(|kind| kind.count).sum();
        writeln!(
            out,
            "{} had {}: {}, with {} found.",
            title::player(record, side).unwrap_or_default(),
            self.look.name(side),
            words::result(&summary),
            line::counted(mistakes, "mistake", "mistakes"),
        )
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
        let (index, (missed_block, allowed_block)) = (mistake.index, words::forbidden_blocks(mistake));
        let (position, next) = (self.game.rewound(index), self.game.rewound(index + 1));
        let is_deciding = self.review.deciding == Some(index);
        writeln!(out, "\n{} {}", self.subject(index), words::fault(mistake, self.review))?;
        writeln!(out, "  {}", words::advice(mistake, self.review, self.game.rules()))?;
        writeln!(out, "  Better line: {}", line::moves(&position, words::better_line(mistake)))?;
        self.write_forbidden_block(out, missed_block)?;

        let refutation = &mistake.refutation;
        if !refutation.is_empty() {
            writeln!(out, "  Refutation: {}", line::moves(&next, refutation))?;
            self.write_forbidden_block(out, allowed_block)?;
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
        writeln!(out, "\n{} {}", self.subject(index), words::gentle_note(kind, win))?;
        writeln!(out, "  Better line: {}", line::moves(&self.game.rewound(index), &win.variation))?;
        self.write_forbidden_block(out, win.forbidden_block)
    }

    fn write_praise(&self, out: &mut Formatter, mark: Mark) -> fmt::Result {
        let mut heading = Some(format!("\nWhat {} did well:\n", self.look.name(mark)));
        for (kind, words) in words::PRAISE {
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
